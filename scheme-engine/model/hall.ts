import type { Box, Point } from './geometry.ts';

/** A place's index in its hall: seats from 0, then the standing areas. */
export type SeatId = number;

/**
 * A hall plan. It never changes once built. Seats are stored sector by sector and row by row,
 * so a sector or a row is a range of seat ids.
 */
export interface Hall {
  /** An SVG document of everything but the seats; its viewBox is `bounds`. */
  readonly backdrop: string;
  /** Whether the backdrop prints sector names or row numbers, which a map should then not repeat. */
  readonly backdropHasLabels: boolean;
  readonly bounds: Box;
  /** What a map opens on: the bounds, without any seats that have strayed far from the rest. */
  readonly home: Box;
  readonly stage: Box | null;
  readonly seatRadius: number;
  /** Names of the plan's price zones. A showing gives each a price. */
  readonly zones: readonly string[];
  readonly sectors: readonly Sector[];
  readonly rows: Rows;
  readonly seats: Seats;
  readonly standing: readonly StandingArea[];
}

export interface Sector {
  /** Empty where the plan names none. */
  readonly name: string;
  /** Empty in a hall of one floor. Floors lie side by side in the hall's coordinates. */
  readonly floor: string;
  readonly firstRow: number;
  readonly rowCount: number;
}

export interface Rows {
  /** Empty for seats that have no row, as at a table. */
  readonly label: readonly string[];
  /** Row `r` holds the seats from `firstSeat[r]` up to, but without, `firstSeat[r + 1]`. */
  readonly firstSeat: Uint32Array;
  /** 1 for the seats round a table, which are one row, in order round it. */
  readonly isTable: Uint8Array;
}

export interface Seats {
  readonly count: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** Indexes into `labels`. */
  readonly label: Uint32Array;
  readonly labels: readonly string[];
  /** Indexes into the hall's `zones`. */
  readonly zone: Uint8Array;
  /** Sums of `SEAT_MARKS`. */
  readonly marks: Uint8Array;
}

export const SEAT_MARKS = { wheelchair: 1, companion: 2, restricted: 4 } as const;

export interface StandingArea {
  readonly name: string;
  readonly floor: string;
  /** 0 until someone states it. */
  readonly capacity: number;
  readonly zone: number;
  readonly outline: readonly Point[];
}

/** What a ticket says of its place. A standing area has a sector only. */
export interface PlaceLabels {
  readonly sector: string;
  readonly row: string;
  readonly seat: string;
}

/** Seats and standing areas together: every seat id is below this. */
export const placeCount = (hall: Hall): number => hall.seats.count + hall.standing.length;

export function standingAreaOf(hall: Hall, id: SeatId): StandingArea | undefined {
  return id < hall.seats.count ? undefined : hall.standing[id - hall.seats.count];
}

export function seatPoint({ seats }: Hall, seat: SeatId): Point {
  return { x: seats.x[seat], y: seats.y[seat] };
}

export function zoneOf(hall: Hall, id: SeatId): number {
  return standingAreaOf(hall, id)?.zone ?? hall.seats.zone[id];
}

export function rowOf({ rows }: Hall, seat: SeatId): number {
  return lastAtOrBelow(rows.label.length, (row) => rows.firstSeat[row], seat);
}

export function sectorOf(hall: Hall, seat: SeatId): Sector {
  const { sectors } = hall;
  return sectors[lastAtOrBelow(sectors.length, (i) => sectors[i].firstRow, rowOf(hall, seat))];
}

export function seatRangeOf({ rows }: Hall, sector: Sector): [start: SeatId, end: SeatId] {
  return [rows.firstSeat[sector.firstRow], rows.firstSeat[sector.firstRow + sector.rowCount]];
}

export function labelsOf(hall: Hall, id: SeatId): PlaceLabels {
  const area = standingAreaOf(hall, id);
  if (area) return { sector: area.name, row: '', seat: '' };
  return {
    sector: sectorOf(hall, id).name,
    row: hall.rows.label[rowOf(hall, id)],
    seat: hall.seats.labels[hall.seats.label[id]],
  };
}

function lastAtOrBelow(length: number, valueAt: (index: number) => number, limit: number): number {
  let low = 0;
  let high = length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (valueAt(middle) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
