import { type Directions, NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';
import type { Run } from './runs.ts';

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

/**
 * Spreads from each run to those in front and behind, counting rows on the way. The parts of a row
 * that a stairway splits are reached at the same count, and so become one row again.
 */
export function blocksOf(hood: Neighbourhood, ways: Directions, runs: readonly Run[]): Block[] {
  const { x, y, neighbours, gaps } = hood;
  const runOf = new Int32Array(hood.count);
  for (const [index, run] of runs.entries()) for (const seat of run) runOf[seat] = index;
  turnAlongRuns(hood, ways, runs);
  const agreement = (a: number, b: number): number => ways.x[a] * ways.x[b] + ways.y[a] * ways.y[b];

  /** How far to one side of a seat's row its neighbour lies; 0 if that is in no row of the block. */
  function depthOf(seat: number, slot: number): number {
    const other = neighbours[slot];
    if (other === NOBODY || runOf[other] === runOf[seat]) return 0;
    const depth = ways.x[seat] * (y[other] - y[seat]) - ways.y[seat] * (x[other] - x[seat]);
    const isClose = gaps[slot] <= DEEPEST_ROW * Math.min(hood.pitchAt(seat), hood.pitchAt(other));
    const isAcross = Math.abs(depth) >= ACROSS * gaps[slot];
    return isClose && isAcross && Math.abs(agreement(seat, other)) >= PARALLEL ? depth : 0;
  }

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
      let isCrowded = false;
      // Past a short row the one beyond shows too, so each side's nearest is found first.
      const nearest = [Infinity, Infinity];
      const steps: { seat: number; other: number; depth: number }[] = [];
      for (const seat of run) {
        // Of a stroke, the seats that have been looked at are enough to find the rows around it.
        if (!hood.isSearched(seat)) continue;
        for (let slot = hood.slotsOf(seat), end = slot + NEIGHBOURS; slot < end; slot++) {
          const depth = depthOf(seat, slot);
          if (depth === 0) continue;
          isCrowded ||= levels[runOf[neighbours[slot]]] === level;
          nearest[depth < 0 ? 0 : 1] = Math.min(nearest[depth < 0 ? 0 : 1], Math.abs(depth));
          if (!reached[runOf[neighbours[slot]]])
            steps.push({ seat, other: neighbours[slot], depth });
        }
      }
      // Where the count has slipped, a run would join the one behind it. It becomes a row between.
      const place = isCrowded ? level + 1 / (2 + rows.size) : level;
      const parts = rows.get(place) ?? [];
      parts.push(run);
      rows.set(place, parts);
      levels[runOf[run[0]]] = place;
      for (const { seat, other, depth } of steps) {
        if (reached[runOf[other]] || Math.abs(depth) > SAME_DEPTH * nearest[depth < 0 ? 0 : 1])
          continue;
        reached[runOf[other]] = 1;
        queue.push({
          run: runs[runOf[other]],
          level: level + Math.sign(depth) * sign,
          sign: sign * Math.sign(agreement(seat, other)),
        });
      }
    }
    for (const { run } of queue) levels[runOf[run[0]]] = NaN;
    blocks.push([...rows].sort(([a], [b]) => a - b).map(([, row]) => row));
  }
  return blocks;
}

/** Turns each seat's direction to point from the start of its run to the end. */
function turnAlongRuns({ x, y }: Neighbourhood, ways: Directions, runs: readonly Run[]): void {
  for (const run of runs) {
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
}
