import { boxCentre, boxHeight, boxWidth, type Point } from '../../model/index.ts';
import { distance } from './spacing.ts';

/** What the audience looks at, as far as bare positions tell. */
export interface Focus {
  /** The point that a seat faces. */
  readonly seenFrom: (seat: Point) => Point;
  /** Sectors are numbered in the order of this. */
  readonly rankOf: (sectorCentre: Point) => number;
}

/** Of the hall's shorter side: a hole of this radius in the middle is a pitch or a floor. */
const HOLE = 0.15;
const STRAYS = 0.005;

/** A bowl faces its middle. Any other hall is taken to have its stage at the top. */
export function focusOf(points: readonly Point[]): Focus {
  const [minX, maxX] = rangeWithoutStrays(points.map(({ x }) => x));
  const [minY, maxY] = rangeWithoutStrays(points.map(({ y }) => y));
  const box = { minX, minY, maxX, maxY };
  const centre = boxCentre(box);
  const shortSide = Math.min(boxWidth(box), boxHeight(box));
  const inHole = points.filter((point) => distance(point, centre) <= HOLE * shortSide).length;
  if (inHole > STRAYS * points.length || points.length * STRAYS < 1) {
    return {
      seenFrom: ({ x }) => ({ x, y: minY - boxWidth(box) - boxHeight(box) }),
      rankOf: ({ y }) => y,
    };
  }

  // The middle of an oblong bowl is a line along its length.
  const inset = shortSide / 2;
  return {
    seenFrom: ({ x, y }) => ({
      x: Math.min(Math.max(x, minX + inset), maxX - inset),
      y: Math.min(Math.max(y, minY + inset), maxY - inset),
    }),
    rankOf: ({ x, y }) => Math.atan2(centre.x - x, y - centre.y),
  };
}

function rangeWithoutStrays(values: readonly number[]): [number, number] {
  const sorted = Float64Array.from(values).sort();
  const skipped = Math.floor(STRAYS * sorted.length);
  return [sorted[skipped], sorted[sorted.length - 1 - skipped]];
}
