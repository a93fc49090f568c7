import { placePoint } from '../locator/index.ts';
import {
  type Hall,
  placeCount,
  type Point,
  rowOf,
  type SeatId,
  seatRangeOf,
  sectorOf,
} from '../model/index.ts';

/** Which places a move may end on. */
export type Accept = (id: SeatId) => boolean;

/** Straying sideways costs this many times as much as going ahead. */
const SIDEWAYS_COST = 2.5;

/**
 * The next place in a direction, which is a unit vector: the neighbour in the row if it lies that
 * way, else the nearest place ahead, be it in the next row or across an aisle.
 */
export function placeAhead(hall: Hall, from: SeatId, way: Point, accept: Accept): SeatId | null {
  const { x: xs, y: ys, count } = hall.seats;
  const start = placePoint(hall, from);
  const [rowStart, rowEnd] = rowRangeOf(hall, from);
  const cheapest = (first: SeatId, end: SeatId, spread: number, allowed: Accept): SeatId | null => {
    let best: SeatId | null = null;
    let least = Infinity;
    for (let id = first; id < end; id++) {
      const x = (id < count ? xs[id] : placePoint(hall, id).x) - start.x;
      const y = (id < count ? ys[id] : placePoint(hall, id).y) - start.y;
      const ahead = x * way.x + y * way.y;
      const aside = Math.abs(x * way.y - y * way.x);
      const cost = ahead + SIDEWAYS_COST * aside;
      if (ahead > 0 && aside <= spread * ahead && cost < least && allowed(id)) {
        best = id;
        least = cost;
      }
    }
    return best;
  };
  const isElsewhere: Accept = (id) => (id < rowStart || id >= rowEnd) && accept(id);
  let before = from - 1;
  while (before >= rowStart && !accept(before)) before--;
  let after = from + 1;
  while (after < rowEnd && !accept(after)) after++;
  return (
    cheapest(rowStart, rowEnd, 1, (id) => id === before || id === after) ??
    cheapest(0, placeCount(hall), 2, isElsewhere)
  );
}

/** A standing area is a row of one. */
export function rowRangeOf(hall: Hall, id: SeatId): [start: SeatId, end: SeatId] {
  if (id >= hall.seats.count) return [id, id + 1];
  const row = rowOf(hall, id);
  return [hall.rows.firstSeat[row], hall.rows.firstSeat[row + 1]];
}

/**
 * The first accepted place of the next or the previous sector, or failing that its first place.
 * Standing areas follow the sectors, and the last leads back to the first.
 */
export function placeInNextSector(hall: Hall, from: SeatId, step: 1 | -1, accept: Accept): SeatId {
  const rangeAt = (id: SeatId): [SeatId, SeatId] =>
    id < hall.seats.count ? seatRangeOf(hall, sectorOf(hall, id)) : [id, id + 1];
  const [ownStart, ownEnd] = rangeAt(from);
  const total = placeCount(hall);
  const [start, end] = rangeAt(((step > 0 ? ownEnd : ownStart - 1) + total) % total);
  for (let id = start; id < end; id++) if (accept(id)) return id;
  return start;
}

/** The accepted place nearest to a point. */
export function placeNear(hall: Hall, point: Point, accept: Accept): SeatId | null {
  let best: SeatId | null = null;
  let least = Infinity;
  for (let id = 0; id < placeCount(hall); id++) {
    const { x, y } = placePoint(hall, id);
    const square = (x - point.x) ** 2 + (y - point.y) ** 2;
    if (square < least && accept(id)) {
      best = id;
      least = square;
    }
  }
  return best;
}
