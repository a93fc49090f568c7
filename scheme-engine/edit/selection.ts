import {
  boxOfPoints,
  type Hall,
  indexOf,
  placeCount,
  type Point,
  polygonContains,
  rowOf,
  type SeatId,
  seatPoint,
  seatRangeOf,
  sectorOf,
  standingAreaOf,
} from '../model/index.ts';
import { gridStep } from '../model/packed-seats.ts';
import { anchorOf, spotOf } from './where.ts';

/** Places of one hall, in ascending order. */
export type Selection = readonly SeatId[];

/** How much a click takes along with the place under it. */
export type Reach = 'seat' | 'row' | 'sector';

export const idsBetween = (start: SeatId, end: SeatId): SeatId[] =>
  Array.from({ length: end - start }, (_, i) => start + i);

export const selectAll = (hall: Hall): Selection => idsBetween(0, placeCount(hall));

export function selectAround(hall: Hall, id: SeatId, reach: Reach): Selection {
  if (reach === 'seat' || id >= hall.seats.count) return [id];
  if (reach === 'sector') return idsBetween(...seatRangeOf(hall, sectorOf(hall, id)));
  const row = rowOf(hall, id);
  return idsBetween(hall.rows.firstSeat[row], hall.rows.firstSeat[row + 1]);
}

export function selectWithin(hall: Hall, polygon: readonly Point[]): Selection {
  const near: SeatId[] = [];
  indexOf(hall).forEachSeat(boxOfPoints(polygon), (seat) => near.push(seat));
  return [...near, ...idsBetween(hall.seats.count, placeCount(hall))].filter((id) =>
    polygonContains(polygon, placePoint(hall, id)),
  );
}

/** Adds the places, or takes them away if they were all there already. */
export function toggle(selection: Selection, places: Selection): Selection {
  const had = new Set(selection);
  const fresh = places.filter((id) => !had.has(id));
  if (fresh.length > 0) return [...selection, ...fresh].sort((a, b) => a - b);
  const dropped = new Set(places);
  return selection.filter((id) => !dropped.has(id));
}

/** The same spots in an edited hall, where ids have shifted. */
export function carryOver(selection: Selection, from: Hall, to: Hall): Selection {
  if (selection.length === 0) return selection;
  const step = gridStep(from.seatRadius);
  const spots = new Set(selection.map((id) => spotOf(placePoint(from, id), step)));
  return selectAll(to).filter((id) => spots.has(spotOf(placePoint(to, id), step)));
}

export function placePoint(hall: Hall, id: SeatId): Point {
  const area = standingAreaOf(hall, id);
  return area ? anchorOf(area) : seatPoint(hall, id);
}
