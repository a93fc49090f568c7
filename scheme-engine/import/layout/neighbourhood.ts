import type { Point } from '../../model/index.ts';
import { distance, indexOf } from './spacing.ts';

/** Each seat's nearest few, which is all that guessing rows and sectors looks at. */
export interface Neighbourhood {
  readonly points: readonly Point[];
  /** Nearest first. */
  readonly neighbours: readonly (readonly number[])[];
  /** The distance to the nearest; Infinity for a seat that stands alone. */
  readonly pitch: readonly number[];
}

const NEIGHBOURS = 8;
/** In usual spacings. */
const FURTHEST = 4;

/** The points must be distinct. */
export function neighbourhoodOf(points: readonly Point[], spacing: number): Neighbourhood {
  const index = indexOf(points);
  const neighbours = points.map(({ x, y }, i) =>
    index.neighbors(x, y, NEIGHBOURS, FURTHEST * spacing, (other) => other !== i),
  );
  const pitch = neighbours.map(([nearest], i) =>
    nearest === undefined ? Infinity : distance(points[i], points[nearest]),
  );
  return { points, neighbours, pitch };
}

/** The unit vector from one point towards another. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
