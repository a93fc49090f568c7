import { facingOf } from '../../edit/facing.ts';
import { boxOfPoints, growBox, type RowDraft, type SectorDraft } from '../../model/index.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import { arrangeSeats } from '../layout/arrange.ts';
import type { LabelRules } from '../mapping.ts';
import type { LabelSource } from '../plan.ts';
import { type Problem, problemOf } from '../problem.ts';
import { groupBy } from '../statistics.ts';
import { rowLabelOf } from '../words.ts';
import type { DrawnSeat, Seating } from './seating.ts';

export interface Labelled {
  readonly sectors: readonly SectorDraft[];
  readonly source: LabelSource;
  readonly problems: readonly Problem[];
}

/** Labels every seat by the rules: first what the drawing states, then what geometry must supply. */
export function labelSeats(seating: Seating, rules: LabelRules): Labelled {
  const { seats, stage } = seating.facts;
  const [guessSector, guessRow, guessSeat] = [rules.sector, rules.row, rules.seat].map(
    ({ from }) => from === 'geometry',
  );
  statedLabels(seating, rules, seats);
  if (guessSector || rules.sector.from === 'nearby-text') numberBlocks(seating);
  if (guessSector && guessRow) {
    const sectors = seating.layout.blocks.map((block, i) => ({
      name: String(i + 1),
      rows: block.map((row, number) => blockRow(row, number + 1, guessSeat)),
    }));
    return { sectors, source: 'guessed', problems: [] };
  }
  if (guessRow) numberRows(seating);
  const sectors = arrangeSeats(seats).map((sector) => {
    if (!guessSeat) return sector;
    const { leftToRight } = facingOf(sector.rows, stage);
    const rows = sector.rows.map((row) => ({
      ...row,
      seats: row.isTable ? row.seats : leftToRight(row.seats),
    }));
    for (const row of rows) numberSeats(row.seats as readonly DrawnSeat[]);
    return { ...sector, rows };
  });
  return guessRow || guessSeat
    ? { sectors, source: 'guessed', problems: [] }
    : { sectors, source: 'proposed', problems: misprints(seating) };
}

export function statedLabels(
  seating: Seating,
  rules: LabelRules,
  seats: readonly DrawnSeat[],
): void {
  const sectorOf = seating.readerOf(rules.sector, 'sector');
  const rowOf = seating.readerOf(rules.row, 'row');
  const labelOf = seating.readerOf(rules.seat, 'seat');
  const zoneOf = seating.readerOf(rules.zone ?? { from: 'none' }, 'zone');
  for (let i = 0; i < seats.length; i++) {
    const seat = seats[i];
    seat.sector = sectorOf(seat);
    seat.row = rowLabelOf(rowOf(seat));
    seat.label = labelOf(seat);
    seat.zone = zoneOf(seat) || ONLY_ZONE;
  }
}

function numberBlocks({ layout }: Seating): void {
  for (const [i, block] of layout.blocks.entries()) {
    const name = String(i + 1);
    for (const row of block) nameSector(row, name);
  }
}

function nameSector(seats: readonly DrawnSeat[], name: string): void {
  for (const seat of seats) seat.sector ||= name;
}

function blockRow(seats: readonly DrawnSeat[], number: number, guessSeat: boolean): RowDraft {
  const label = String(number);
  for (const seat of seats) seat.row = label;
  if (guessSeat) numberSeats(seats);
  return { label, isTable: seats[0].isAtTable, seats };
}

function numberSeats(seats: readonly DrawnSeat[]): void {
  for (let i = 0; i < seats.length; i++) seats[i].label = String(i + 1);
}

/** In a named sector, rows run on across aisles and are counted from the front; tables follow. */
function numberRows(seating: Seating): void {
  const pieces = seating.layout.blocks
    .flat()
    .flatMap((row) => [...groupBy(row, ({ sector }) => sector).values()]);
  for (const inSector of groupBy(pieces, ([{ sector }]) => sector).values()) {
    const tables = inSector.filter(([seat]) => seat.isAtTable);
    const lines = seating.joined(inSector.filter(([seat]) => !seat.isAtTable));
    for (const [i, row] of [...frontToBack(lines, seating), ...tables].entries())
      blockRow(row, i + 1, false);
  }
}

function frontToBack(
  lines: (readonly DrawnSeat[])[],
  { facts }: Seating,
): (readonly DrawnSeat[])[] {
  if (lines.length === 0) return lines;
  const rows = lines.map((seats) => ({ label: '', seats }));
  const { depthOf } = facingOf(rows, facts.stage);
  return rows
    .map((row) => ({ row, depth: depthOf(row) }))
    .sort((a, b) => a.depth - b.depth)
    .map(({ row }) => row.seats);
}

function misprints({ facts: { seats, printed, spacing } }: Seating): Problem[] {
  if (printed.size === 0) return [];
  const wrong = seats.filter(({ figure, row, label }) => {
    const text = printed.get(figure) ?? label;
    if (text === label || Number(text) === Number(label)) return false;
    return text.replace(/[ -]/, '') !== row + label;
  });
  const describe = ({ sector, row, label, figure }: DrawnSeat): string =>
    `sector "${sector}", row "${row}", seat "${label}" shows "${printed.get(figure)}"`;
  const boxes = wrong.map((seat) => growBox(boxOfPoints([seat]), spacing.usual));
  return problemOf('printed-differs', wrong, describe, { boxes });
}
