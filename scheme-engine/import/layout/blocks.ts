import { type Directions, NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';
import { mark, type Run } from './runs.ts';

/** Rows that lie one behind another, in order from either end. Each lists its runs. */
export type Block = Run[][];

/** In pitches. Rows further apart have a gangway between them. */
const DEEPEST_ROW = 3.2;
/** The sine of the narrowest angle to its row at which a seat counts as in front or behind. */
const ACROSS = 0.8;
/** The cosine of the widest angle between two rows of a block. */
const PARALLEL = 0.85;
/** The next row is at most this much further than the nearest seat on that side. */
const SAME_DEPTH = 1.6;

/** From one run to another in front of it or behind. */
interface Step {
  readonly to: number;
  /** 1 or -1. So is `turn`, which is -1 if the two are listed opposite ways round. */
  readonly side: number;
  readonly turn: number;
  /** Where they are closest. */
  depth: number;
}

/**
 * Spreads from each run to those in front and behind, counting rows on the way. The parts of a row
 * that a stairway splits are reached at the same count, and so become one row again.
 */
export function blocksOf(hood: Neighbourhood, ways: Directions, runs: readonly Run[]): Block[] {
  const runOf = new Int32Array(hood.count);
  for (const [index, run] of runs.entries()) {
    mark(run, index, runOf);
    turnAlong(run, hood, ways);
  }
  const stepsFrom = runs.map((): Step[] => []);
  for (const run of runs) addSteps(run, hood, ways, runOf, stepsFrom);

  const reached = new Uint8Array(runs.length);
  const levels = new Float64Array(runs.length).fill(NaN);
  const blocks: Block[] = [];
  for (const first of runs.keys()) {
    if (reached[first]) continue;
    reached[first] = 1;
    const rows = new Map<number, Run[]>();
    // `sign` is -1 for a run that is listed the other way round from the first.
    const queue = [{ run: runs[first], level: 0, sign: 1 }];
    for (const { run, level, sign } of queue) {
      const steps = stepsFrom[runOf[run[0]]];
      // Where the count has slipped, a run would join the one behind it. It becomes a row between.
      const isCrowded = steps.some(({ to }) => levels[to] === level);
      const place = isCrowded ? level + 1 / (2 + rows.size) : level;
      const parts = rows.get(place) ?? [];
      parts.push(run);
      rows.set(place, parts);
      levels[runOf[run[0]]] = place;
      // Past a short row the one beyond shows too, so only the nearest on each side count.
      const [left, right] = [nearestOn(-1, steps), nearestOn(1, steps)];
      for (const { to, side, turn, depth } of steps) {
        if (reached[to] || depth > SAME_DEPTH * (side < 0 ? left : right)) continue;
        reached[to] = 1;
        queue.push({ run: runs[to], level: level + side * sign, sign: sign * turn });
      }
    }
    for (const { run } of queue) levels[runOf[run[0]]] = NaN;
    blocks.push([...rows].sort(([a], [b]) => a - b).map(([, row]) => row));
  }
  return blocks;
}

const nearestOn = (side: number, steps: readonly Step[]): number =>
  steps.reduce(
    (least, step) => (step.side === side ? Math.min(least, step.depth) : least),
    Infinity,
  );

/** Steps to one run come close together, and are merged. */
function addStep(steps: Step[], to: number, side: number, turn: number, depth: number): void {
  for (let i = steps.length - 1; i >= Math.max(0, steps.length - NEIGHBOURS); i--) {
    if (steps[i].to !== to || steps[i].side !== side) continue;
    steps[i].depth = Math.min(steps[i].depth, depth);
    return;
  }
  steps.push({ to, side, turn, depth });
}

/** Turns each seat's direction to point from the start of its run to the end. */
function turnAlong(run: Run, { x, y }: Neighbourhood, ways: Directions): void {
  for (let i = 0; i < run.length; i++) {
    const seat = run[i];
    const before = run[Math.max(0, i - 1)];
    const after = run[Math.min(run.length - 1, i + 1)];
    if ((x[after] - x[before]) * ways.x[seat] + (y[after] - y[before]) * ways.y[seat] >= 0)
      continue;
    ways.x[seat] *= -1;
    ways.y[seat] *= -1;
  }
}

/** From the seats of a run to their neighbours in the other rows of its block. */
function addSteps(
  run: Run,
  hood: Neighbourhood,
  ways: Directions,
  runOf: Int32Array,
  stepsFrom: readonly Step[][],
): void {
  for (const seat of run) {
    if (!hood.isSearched(seat)) continue;
    const { x, y, neighbours, gaps } = hood;
    for (let slot = hood.slotsOf(seat), end = slot + NEIGHBOURS; slot < end; slot++) {
      const other = neighbours[slot];
      if (other === NOBODY || runOf[other] === runOf[seat]) continue;
      const depth = ways.x[seat] * (y[other] - y[seat]) - ways.y[seat] * (x[other] - x[seat]);
      if (Math.abs(depth) < ACROSS * gaps[slot]) continue;
      const agreement = ways.x[seat] * ways.x[other] + ways.y[seat] * ways.y[other];
      const isClose = gaps[slot] <= DEEPEST_ROW * Math.min(hood.pitchAt(seat), hood.pitchAt(other));
      if (!isClose || Math.abs(agreement) < PARALLEL) continue;
      const side = depth < 0 ? -1 : 1;
      const turn = agreement < 0 ? -1 : 1;
      addStep(stepsFrom[runOf[seat]], runOf[other], side, turn, Math.abs(depth));
      // Most seats of a stroke never look around, and would have seen this one.
      if (!hood.isSearched(other))
        addStep(stepsFrom[runOf[other]], runOf[seat], -side * turn, turn, Math.abs(depth));
    }
  }
}
