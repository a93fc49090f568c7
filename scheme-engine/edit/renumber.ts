import type { Box, RowDraft, SeatDraft, SectorDraft } from '../model/index.ts';
import type { EditOf } from './edit.ts';
import { facingOf } from './facing.ts';
import { labelsFrom, type Sequence } from './sequence.ts';
import { changeSeats, splitSector } from './where.ts';

export type RowNumbering = Omit<EditOf<'number-rows'>, 'do' | 'where'>;
export type SeatNumbering = Omit<EditOf<'number-seats'>, 'do' | 'where'>;

/** The rows under new labels, front row first. */
export function numberRows(
  rows: readonly RowDraft[],
  numbering: RowNumbering,
  stage: Box | undefined,
): RowDraft[] {
  const { depthOf } = facingOf(rows, stage);
  const labels = rowLabels(numbering, rows.length);
  return rows
    .map((row) => ({ row, depth: depthOf(row) }))
    .sort((a, b) => a.depth - b.depth)
    .map(({ row }, i) => ({ ...row, label: labels[i] }));
}

/** The labels of `count` rows from the front to the back. */
export function rowLabels(numbering: RowNumbering, count: number): string[] {
  const labels = labelsFrom(numbering, count);
  return numbering.order === 'from-back' ? labels.reverse() : labels;
}

/** The labels of a row of `count` seats from left to right. */
export function seatLabels(numbering: SeatNumbering, count: number): string[] {
  return laidOut(labelsFrom(sequenceOf(numbering), count), numbering);
}

/** Counting outwards takes every number, and deals them to the two sides. */
const sequenceOf = (numbering: SeatNumbering): Sequence =>
  numbering.order.startsWith('odd') ? { ...numbering, step: 1 } : numbering;

function laidOut(labels: string[], { order }: SeatNumbering): string[] {
  if (order === 'from-left') return labels;
  if (order === 'from-right') return labels.toReversed();
  // A skipped number must not send the odd ones after it to the even side.
  const isOdd = (label: string, i: number): boolean =>
    Number.isNaN(Number(label)) ? i % 2 === 0 : Number(label) % 2 === 1;
  const oddLeft = [...labels.filter(isOdd).reverse(), ...labels.filter((l, i) => !isOdd(l, i))];
  return order === 'odd-left' ? oddLeft : oddLeft.reverse();
}

export function numberSeats(
  sector: SectorDraft,
  edit: Omit<EditOf<'number-seats'>, 'do'>,
  stage: Box | undefined,
): SectorDraft {
  const { chosen } = splitSector(edit.where, sector);
  if (chosen.length === 0) return sector;
  const { leftToRight } = facingOf(
    sector.rows.filter((row) => row.seats.length > 0),
    stage,
  );
  const total = chosen.reduce((sum, row) => sum + row.seats.length, 0);
  const sequence = labelsFrom(sequenceOf(edit), total);

  const labelOf = new Map<SeatDraft, string>();
  for (const { seats } of chosen) {
    const used = edit.runOn ? labelOf.size : 0;
    const labels = laidOut(sequence.slice(used, used + seats.length), edit);
    for (const [i, seat] of leftToRight(seats).entries()) labelOf.set(seat, labels[i]);
  }
  return changeSeats(sector, edit.where, (seat) => ({ ...seat, label: labelOf.get(seat) ?? '' }));
}
