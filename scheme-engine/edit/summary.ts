import { type Hall, rowOf, sectorOf, standingAreaOf } from '../model/index.ts';
import type { Selection } from './selection.ts';

/** What a selection holds. A label is given only if all its places share it. */
export interface Summary {
  readonly seatCount: number;
  readonly areaCount: number;
  readonly rowCount: number;
  /** Of sectors with seats. */
  readonly sectorCount: number;
  /** The most seats selected in one row, and the most rows in one sector. */
  readonly longestRow: number;
  readonly deepestSector: number;
  readonly sector?: string;
  readonly row?: string;
  readonly seat?: string;
  readonly zone?: string;
  readonly floor?: string;
  readonly capacity?: number;
  /** Sums of `SEAT_MARKS`. */
  readonly marksOnAll: number;
  readonly marksOnAny: number;
}

export function summaryOf(hall: Hall, selection: Selection): Summary {
  const { count, marks, label, labels, zone } = hall.seats;
  const seats = selection.filter((id) => id < count);
  const areas = selection.slice(seats.length).flatMap((id) => standingAreaOf(hall, id) ?? []);
  const rows = tally(seats.map((id) => rowOf(hall, id)));
  const sectors = tally([...rows.keys()].map((row) => sectorOf(hall, hall.rows.firstSeat[row])));
  const parts = [...sectors.keys(), ...areas];
  return {
    seatCount: seats.length,
    areaCount: areas.length,
    rowCount: rows.size,
    sectorCount: sectors.size,
    longestRow: largest(rows),
    deepestSector: largest(sectors),
    sector: shared(parts.map(({ name }) => name)),
    row: shared([...rows.keys()].map((row) => hall.rows.label[row])),
    seat: seats.length === 1 ? labels[label[seats[0]]] : undefined,
    zone: shared(
      [...seats.map((id) => zone[id]), ...areas.map((a) => a.zone)].map((z) => hall.zones[z]),
    ),
    floor: shared(parts.map(({ floor }) => floor)),
    capacity: shared(areas.map(({ capacity }) => capacity)),
    marksOnAll: seats.reduce((all, id) => all & marks[id], marks[seats[0]] ?? 0),
    marksOnAny: seats.reduce((any, id) => any | marks[id], 0),
  };
}

function tally<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

const largest = (counts: ReadonlyMap<unknown, number>): number =>
  [...counts.values()].reduce((a, b) => Math.max(a, b), 0);

const shared = <Value>(values: readonly Value[]): Value | undefined =>
  values.every((value) => value === values[0]) ? values[0] : undefined;
