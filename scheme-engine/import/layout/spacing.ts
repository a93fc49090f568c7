import Flatbush from 'flatbush';
import type { Point } from '../../model/index.ts';

/** Distances from a seat to its nearest neighbour. */
export interface Spacing {
  readonly usual: number;
  /** All but a few seats have at least this much. */
  readonly tight: number;
}

/** A position, and how many seats the plan puts there. */
export interface Pile extends Point {
  count: number;
}

const SAMPLE_SIZE = 500;
const TIGHTEST_SHARE = 0.02;
/** Seats closer than this share of the usual spacing are mistakes, and must not shrink the rest. */
const MISPLACED = 0.5;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export const median = (values: readonly number[]): number =>
  Float64Array.from(values).sort()[values.length >> 1];

/** The largest radius that still leaves a visible gap between neighbours. */
export const roomyRadius = (spacing: Spacing): number => 0.44 * spacing.tight;

export function indexOf(points: readonly Point[]): Flatbush {
  const index = new Flatbush(points.length);
  for (const { x, y } of points) index.add(x, y);
  index.finish();
  return index;
}

/** Measured on a sample. Undefined unless the seats are in two places at least. */
export function spacingOf(points: readonly Point[]): Spacing | undefined {
  if (points.length < 2) return undefined;
  const index = indexOf(points);
  // Steps of the golden ratio never fall in with the length of a row, as even steps might.
  const sample =
    points.length <= SAMPLE_SIZE
      ? points
      : Array.from(
          { length: SAMPLE_SIZE },
          (_, i) => points[Math.floor(((i * GOLDEN_RATIO) % 1) * points.length)],
        );
  const gaps = pilesOf(sample)
    .flatMap((from) =>
      index
        .neighbors(from.x, from.y, 1, Infinity, (i) => distance(from, points[i]) > 0)
        .map((i) => distance(from, points[i])),
    )
    .sort((a, b) => a - b);
  if (gaps.length === 0) return undefined;
  const usual = median(gaps);
  const plausible = gaps.filter((gap) => gap >= MISPLACED * usual);
  return { usual, tight: plausible[Math.floor(TIGHTEST_SHARE * plausible.length)] };
}

/** The distinct positions, from top to bottom, so that the order of a file's points changes nothing. */
export function pilesOf(points: readonly Point[]): Pile[] {
  const piles: Pile[] = [];
  for (const { x, y } of points.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = piles.at(-1);
    if (last?.x === x && last.y === y) last.count++;
    else piles.push({ x, y, count: 1 });
  }
  return piles;
}
