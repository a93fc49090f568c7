import { type Box, boxHeight, boxWidth, type Point } from '../../model/index.ts';
import { sampleOf } from '../statistics.ts';
import { type Places, PointGrid } from './point-grid.ts';

/** Distances from a seat to its nearest neighbour. */
export interface Spacing {
  readonly usual: number;
  /** All but a few seats have at least this much. */
  readonly tight: number;
}

const SAMPLE_SIZE = 500;
const TIGHTEST_SHARE = 0.02;
/** Seats closer than this share of the usual spacing are mistakes, and must not shrink the rest. */
const MISPLACED = 0.5;
/** The share of points at each edge that may be strays. */
const STRAYS = 0.02;
const FINER_TRIES = 4;
/** For a plan whose seats all coincide, and so give no scale. */
const LONE_SEAT: Spacing = { usual: 24, tight: 24 };

/** The largest radius that still leaves a visible gap between neighbours. */
export const roomyRadius = ({ tight }: Pick<Spacing, 'tight'>): number => 0.44 * tight;

/** Measured on a sample. */
export function spacingOf(
  points: readonly Point[],
  fallback = LONE_SEAT,
  places: Places = points,
): Spacing {
  const sample = sampleOf(points, SAMPLE_SIZE);
  const core = coreOf(sample, STRAYS);
  const [width, height] = [boxWidth(core), boxHeight(core)];
  // The spacing if the seats filled their box. Where they huddle, a finer grid is needed.
  let cell = Math.max(
    Math.sqrt((width * height) / points.length),
    (width + height) / points.length,
  );
  let spacing: Spacing | undefined;
  for (let tries = 0; tries < FINER_TRIES && cell > 0 && cell < Infinity; tries++) {
    spacing = measure(PointGrid.of(places, cell), sample, 3 * cell) ?? spacing;
    if (!spacing || spacing.usual > cell / 5) break;
    cell = 2 * spacing.usual;
  }
  return spacing ?? fallback;
}

function measure(grid: PointGrid, sample: readonly Point[], reach: number): Spacing | undefined {
  const gaps = sample
    .map(({ x, y }) => {
      let gap = Infinity;
      for (let k = grid.near(x, y, reach) - 1; k >= 0; k--) {
        const i = grid.found[k];
        gap = Math.min(gap, Math.sqrt((grid.x[i] - x) ** 2 + (grid.y[i] - y) ** 2) || gap);
      }
      return gap;
    })
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  if (gaps.length === 0) return undefined;
  const usual = gaps[gaps.length >> 1];
  const plausible = gaps.filter((gap) => gap >= MISPLACED * usual);
  return { usual, tight: plausible[Math.floor(TIGHTEST_SHARE * plausible.length)] };
}

/** The box around points without the given share of them at each of its edges. */
export function coreOf(points: readonly Point[], share: number): Box {
  const xs = new Float64Array(points.map(({ x }) => x)).sort();
  const ys = new Float64Array(points.map(({ y }) => y)).sort();
  const first = Math.floor(share * points.length);
  const last = points.length - 1 - first;
  return { minX: xs[first], minY: ys[first], maxX: xs[last], maxY: ys[last] };
}
