import type { RowDraft, SeatDraft, SectorDraft } from '../../model/index.ts';
import { alongRow } from './along-row.ts';

/** A row, or a part of one, with its seats in any order. */
export interface LabelledRow extends RowDraft {
  readonly sector: string;
}

const collator = new Intl.Collator('en', { numeric: true });

/** 2 before 10 before 10A. Most labels are plain numbers, which need not wait for the collator. */
const compareLabels = (a: string, b: string): number =>
  Number(a) - Number(b) || collator.compare(a, b);

/** Joins the parts of each row, sorts sectors and rows by label, and puts seats in walking order. */
export function arrangeSeats(parts: readonly LabelledRow[]): SectorDraft[] {
  const sectors = new Map<string, Map<string, SeatDraft[]>>();
  for (const { sector, label, seats } of parts) {
    const rows = sectors.get(sector) ?? new Map<string, SeatDraft[]>();
    const row = rows.get(label) ?? [];
    sectors.set(sector, rows.set(label, row));
    for (const seat of seats) row.push(seat);
  }
  return sortedByKey(sectors).map(([name, rows]) => ({
    name,
    rows: sortedByKey(rows).map(([label, seats]) => ({
      label,
      seats: alongRow(seats.sort((a, b) => compareLabels(a.label, b.label))),
    })),
  }));
}

function sortedByKey<Value>(map: ReadonlyMap<string, Value>): [string, Value][] {
  return [...map].sort(([a], [b]) => compareLabels(a, b));
}
