import type { Point } from './geometry.ts';

/** Another order must be this much shorter to replace the given one. */
const CLEARLY_SHORTER = 0.98;
/** A walk whose steps differ less than this has skipped no seat. */
const EVEN_STEPS = 1.4;

/**
 * A row's seats from one end to the other: the shortest walk among the given order, the order along
 * a line and the order around a curve. It starts at the end that came first in the given order.
 */
export function alongRow<Seat extends Point>(seats: readonly Seat[]): readonly Seat[] {
  if (hasEvenSteps(seats)) return seats;

  const centre = centroidOf(seats);
  let best = seats;
  for (const order of [alongLine(seats, centre), aroundCurve(seats, centre)]) {
    if (walkLength(order) < CLEARLY_SHORTER * walkLength(best)) best = order;
  }
  const isBackwards = seats.indexOf(best[0]) > seats.indexOf(best[best.length - 1]);
  return isBackwards ? best.toReversed() : best;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function centroidOf(points: readonly Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

function hasEvenSteps(points: readonly Point[]): boolean {
  let shortest = Infinity;
  let longest = 0;
  for (let i = 1; i < points.length; i++) {
    const step = distance(points[i - 1], points[i]);
    shortest = Math.min(shortest, step);
    longest = Math.max(longest, step);
  }
  return longest <= EVEN_STEPS * shortest;
}

const stepsOf = (points: readonly Point[]): number[] =>
  points.slice(1).map((point, i) => distance(points[i], point));

const walkLength = (points: readonly Point[]): number =>
  stepsOf(points).reduce((sum, step) => sum + step, 0);

function alongLine<Seat extends Point>(seats: readonly Seat[], centre: Point): Seat[] {
  const end = seats.reduce((a, b) => (distance(b, centre) > distance(a, centre) ? b : a));
  return seats.toSorted((a, b) => distance(a, end) - distance(b, end));
}

/** For horseshoes and tables: a ring, opened at its widest gap. */
function aroundCurve<Seat extends Point>(seats: readonly Seat[], centre: Point): Seat[] {
  const bearing = ({ x, y }: Point): number => Math.atan2(y - centre.y, x - centre.x);
  const ring = seats.toSorted((a, b) => bearing(a) - bearing(b));
  const gaps = stepsOf([...ring, ring[0]]);
  const start = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b))) + 1;
  return [...ring.slice(start), ...ring.slice(0, start)];
}
