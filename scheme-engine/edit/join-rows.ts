import Flatbush from 'flatbush';
import { distance } from '../model/along-row.ts';
import type { Point, RowDraft } from '../model/index.ts';
import { wayAt } from './facing.ts';

/** In seat radii. */
const WIDEST_AISLE = 24;
const WIDEST_SIDESTEP = 1.3;
const CANDIDATES = 16;
const NOBODY = -1;

/** Row `r` starts at end `2r` and stops at end `2r + 1`. */
interface End extends Point {
  /** Where the row would go on. A lone seat points nowhere. */
  readonly way: Point;
}

/** Joins the rows that carry on from one another across an aisle. */
export function joinAcrossAisles(rows: readonly RowDraft[], seatRadius: number): RowDraft[] {
  return chainsOf(
    rows.map(({ seats }) => seats),
    seatRadius,
  ).map(({ first, seats }) => ({ ...rows[first], seats }));
}

/** The same for seats that have no labels yet. */
export const joinLines = <Seat extends Point>(
  lines: readonly (readonly Seat[])[],
  seatRadius: number,
): Seat[][] => chainsOf(lines, seatRadius).map(({ seats }) => seats);

function chainsOf<Seat extends Point>(
  rows: readonly (readonly Seat[])[],
  seatRadius: number,
): { first: number; seats: Seat[] }[] {
  if (rows.length === 0) return [];
  const ends = rows.flatMap((seats) => [lastEnd(seats.toReversed()), lastEnd(seats)]);
  const index = new Flatbush(ends.length);
  for (const { x, y } of ends) index.add(x, y);
  index.finish();
  const best = ends.map(
    (end, i) =>
      index
        .neighbors(end.x, end.y, CANDIDATES, WIDEST_AISLE * seatRadius)
        .find((j) => j >> 1 !== i >> 1 && leadsTo(end, ends[j], seatRadius)) ?? NOBODY,
  );
  const partner = best.map((other, end) => (best[other] === end ? other : NOBODY));

  const placed = new Uint8Array(rows.length);
  const joined: { first: number; seats: Seat[] }[] = [];
  const walkFrom = (start: number): void => {
    const pieces: (readonly Seat[])[] = [];
    for (let end = start; end !== NOBODY && !placed[end >> 1]; end = partner[end ^ 1]) {
      placed[end >> 1] = 1;
      const seats = rows[end >> 1];
      pieces.push(end & 1 ? seats.toReversed() : seats);
    }
    if (pieces.length > 0) joined.push({ first: start >> 1, seats: pieces.flat() });
  };
  for (const end of ends.keys()) if (partner[end] === NOBODY) walkFrom(end);
  // What is left has no free end: rings.
  for (const end of ends.keys()) walkFrom(end);
  return joined;
}

function lastEnd(seats: readonly Point[]): End {
  const { x, y } = seats[seats.length - 1];
  return { x, y, way: seats.length > 1 ? wayAt(seats, seats.length - 1) : { x: 0, y: 0 } };
}

/** On a line or an arc, the step between two ends follows the mean of their directions. */
function leadsTo(from: End, to: End, seatRadius: number): boolean {
  if (from.way.x * to.way.x + from.way.y * to.way.y > 0) return false;
  const mean = { x: from.way.x - to.way.x, y: from.way.y - to.way.y };
  const step = { x: to.x - from.x, y: to.y - from.y };
  const sidestep = Math.abs(mean.x * step.y - mean.y * step.x) / distance(from.way, to.way);
  return mean.x * step.x + mean.y * step.y > 0 && sidestep < WIDEST_SIDESTEP * seatRadius;
}
