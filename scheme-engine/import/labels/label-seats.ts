import { facingOf } from '../../edit/facing.ts';
import { boxOfPoints, growBox, type SectorDraft } from '../../model/index.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import { arrangeSeats } from '../layout/arrange.ts';
import type { LabelRules } from '../mapping.ts';
import type { LabelSource } from '../plan.ts';
import { type Problem, problemOf } from '../problem.ts';
import { groupBy } from '../statistics.ts';
import { rowLabelOf } from '../words.ts';
import type { DrawnSeat, Reader, Seating } from './seating.ts';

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
  if (guessSector && guessRow) {
    return { sectors: blockSectors(seating, rules), source: 'guessed', problems: [] };
  }
  statedLabels(seating, rules, seats);
  if (guessSector || rules.sector.from === 'nearby-text') numberBlocks(seating);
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
  const zoneOf = zoneReader(seating, rules);
  for (let i = 0; i < seats.length; i++) {
    const seat = seats[i];
    seat.sector = sectorOf(seat);
    seat.row = rowLabelOf(rowOf(seat));
    seat.label = labelOf(seat);
    seat.zone = zoneOf(seat);
  }
}

function zoneReader(seating: Seating, { zone = { from: 'none' } }: LabelRules): Reader {
  const read = seating.readerOf(zone, 'zone');
  return (seat) => read(seat) || ONLY_ZONE;
}

/** Each block is a sector, and its rows are counted from the front. */
function blockSectors(seating: Seating, rules: LabelRules): SectorDraft[] {
  const labelOf = rules.seat.from === 'geometry' ? undefined : seating.readerOf(rules.seat, 'seat');
  const zoneOf = zoneReader(seating, rules);
  return seating.layout.blocks.map((block, i) => ({
    name: String(i + 1),
    rows: block.map((seats, number) => {
      const label = String(number + 1);
      labelRow(seats, String(i + 1), label, labelOf, zoneOf);
      return { label, isTable: seats[0].isAtTable, seats };
    }),
  }));
}

function labelRow(
  seats: readonly DrawnSeat[],
  sector: string,
  row: string,
  labelOf: Reader | undefined,
  zoneOf: Reader,
): void {
  for (let i = 0; i < seats.length; i++) {
    const seat = seats[i];
    seat.sector = sector;
    seat.row = row;
    seat.label = labelOf ? labelOf(seat) : String(i + 1);
    seat.zone = zoneOf(seat);
  }
}

function numberBlocks({ layout }: Seating): void {
  for (const [i, block] of layout.blocks.entries()) {
    const name = String(i + 1);
    for (const row of block) for (const seat of row) seat.sector ||= name;
  }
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
      for (const seat of row) seat.row = String(i + 1);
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
