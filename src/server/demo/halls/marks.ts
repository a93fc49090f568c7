import { type RowDraft, SEAT_MARKS } from '../../../../scheme-engine/model/index.ts';

const { wheelchair, companion, restricted } = SEAT_MARKS;

/** From the aisle inwards: a space, and three seats for those who come with its user. */
const WHEELCHAIR_BAY = [wheelchair, companion, companion, companion];

/** Puts a wheelchair bay at the start of the first row. */
export const withWheelchairBay = (rows: readonly RowDraft[]): RowDraft[] =>
  rows.map((row, i) => (i === 0 ? marked(row, (seat) => WHEELCHAIR_BAY[seat] ?? 0) : row));

export const withRestrictedView = (row: RowDraft): RowDraft => marked(row, () => restricted);

function marked(row: RowDraft, marksOf: (seat: number) => number): RowDraft {
  return { ...row, seats: row.seats.map((seat, i) => ({ ...seat, marks: marksOf(i) })) };
}
