import type { Point } from '../../model/index.ts';
import { cross, dot, heading, type Neighbourhood } from './neighbourhood.ts';
import type { Run } from './runs.ts';
import { distance } from './spacing.ts';

/** Rows that lie one behind another, in order from either end. Each lists its seats. */
export type Block = number[][];

interface Step {
  readonly seat: number;
  readonly other: number;
  readonly depth: number;
}

/** In pitches. Rows further apart have a gangway between them. */
const DEEPEST_ROW = 2.6;
/** The sine of the narrowest angle to its row at which a seat counts as in front or behind. */
const ACROSS = 0.8;
/** The cosine of the widest angle between two rows of a block. */
const PARALLEL = 0.85;
/** The next row is at most this much further than the nearest seat on that side. */
const SAME_DEPTH = 1.6;

/**
 * Spreads from each run to those in front and behind, counting rows on the way. The parts of a row
 * that a stairway splits are reached at the same count, and so become one row again.
 */
export function blocksOf(
  hood: Neighbourhood,
  directions: readonly Point[],
  runs: readonly Run[],
): Block[] {
  const runOf = new Int32Array(directions.length);
  for (const [index, run] of runs.entries()) for (const seat of run) runOf[seat] = index;
  const forward = forwardDirections(hood.points, directions, runs);

  const reached = new Uint8Array(runs.length);
  const blocks: Block[] = [];
  for (const first of runs.keys()) {
    if (reached[first]) continue;
    reached[first] = 1;
    const rows = new Map<number, number[]>();
    // `sign` is -1 for a run that is listed the other way round from the first.
    const queue = [{ run: first, level: 0, sign: 1 }];
    for (const { run, level, sign } of queue) {
      const row = rows.get(level) ?? [];
      rows.set(level, row);
      for (const seat of runs[run]) row.push(seat);
      for (const side of [-1, 1]) {
        for (const { seat, other } of nextRow(hood, forward, runs[run], side)) {
          if (reached[runOf[other]]) continue;
          reached[runOf[other]] = 1;
          const agreement = Math.sign(dot(forward[seat], forward[other]));
          queue.push({ run: runOf[other], level: level + side * sign, sign: sign * agreement });
        }
      }
    }
    blocks.push([...rows].sort(([a], [b]) => a - b).map(([, row]) => row));
  }
  return blocks;
}

/** Each seat's direction, turned to point from the start of its run to the end. */
function forwardDirections(
  points: readonly Point[],
  directions: readonly Point[],
  runs: readonly Run[],
): Point[] {
  const forward = [...directions];
  for (const run of runs) {
    for (const [i, seat] of run.entries()) {
      const onward = heading(points[run[i - 1] ?? seat], points[run[i + 1] ?? seat]);
      const { x, y } = directions[seat];
      if (dot(onward, directions[seat]) < 0) forward[seat] = { x: -x, y: -y };
    }
  }
  return forward;
}

/** The steps from a run to the row on one side of it. Past a short row, the one beyond shows too. */
function nextRow(
  { points, neighbours, pitch }: Neighbourhood,
  forward: readonly Point[],
  run: Run,
  side: number,
): Step[] {
  const steps: Step[] = [];
  let nearest = Infinity;
  for (const seat of run) {
    for (const other of neighbours[seat]) {
      const length = distance(points[seat], points[other]);
      const across = side * cross(forward[seat], heading(points[seat], points[other]));
      const isClose = length <= DEEPEST_ROW * Math.min(pitch[seat], pitch[other]);
      if (across < ACROSS || !isClose) continue;
      if (Math.abs(dot(forward[seat], forward[other])) < PARALLEL) continue;
      steps.push({ seat, other, depth: length * across });
      nearest = Math.min(nearest, length * across);
    }
  }
  return steps.filter(({ depth }) => depth <= SAME_DEPTH * nearest);
}
