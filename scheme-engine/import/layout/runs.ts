import { type Directions, NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';
import type { Stroke } from './strokes.ts';

/** Seats side by side with no gap, in order: a row, or its part between two aisles. */
export type Run = readonly number[];

/** In pitches. A longer step crosses an aisle. */
const LONGEST_STEP = 1.8;
/** The sine of the widest angle between a step and the row's direction. */
const WIDEST_SWERVE = 0.5;
const SWERVE_COST = 2;

/** Two seats are side by side when each is the other's best step along the row. */
export function runsOf(
  hood: Neighbourhood,
  directions: Directions,
  strokes: readonly Stroke[],
): Run[] {
  const { count, twins } = hood;
  const beside = mutual(stepsOf(hood, directions, strokes));
  const placed = new Uint8Array(count);
  const runs: Run[] = [];
  for (let seat = 0; seat < count; seat++) {
    const isEnd = beside[2 * seat] === NOBODY || beside[2 * seat + 1] === NOBODY;
    if (twins[seat] !== NOBODY) placed[seat] = 1;
    if (isEnd && !placed[seat]) runs.push(walkFrom(seat, beside, placed));
  }
  // What is left has no ends: rings.
  for (let seat = placed.indexOf(0); seat >= 0; seat = placed.indexOf(0, seat)) {
    runs.push(walkFrom(seat, beside, placed));
  }
  return runs;
}

export function mark(run: Run, value: number, bySeat: Int32Array): void {
  for (const seat of run) bySeat[seat] = value;
}

function walkFrom(start: number, beside: Int32Array, placed: Uint8Array): Run {
  const run: number[] = [];
  for (let seat = start; seat !== NOBODY && !placed[seat];) {
    placed[seat] = 1;
    run.push(seat);
    const ahead = beside[2 * seat];
    seat = ahead !== NOBODY && !placed[ahead] ? ahead : beside[2 * seat + 1];
  }
  return run;
}

/** Takes back the steps that are not returned. */
function mutual(steps: Int32Array): Int32Array {
  for (let i = 0; i < steps.length; i++) {
    const other = steps[i];
    if (other !== NOBODY && steps[2 * other] !== i >> 1 && steps[2 * other + 1] !== i >> 1) {
      steps[i] = NOBODY;
    }
  }
  return steps;
}

/** Seat `s` steps ahead to `steps[2s]` and back to `steps[2s + 1]`. */
function stepsOf(hood: Neighbourhood, ways: Directions, strokes: readonly Stroke[]): Int32Array {
  const steps = new Int32Array(2 * hood.count).fill(NOBODY);
  for (const { first, last } of strokes) {
    for (let seat = first; seat < last; seat++) {
      steps[2 * seat] = seat + 1;
      steps[2 * (seat + 1) + 1] = seat;
    }
  }
  for (let i = 0; i < steps.length; i++) {
    if (steps[i] === NOBODY) steps[i] = bestStep(hood, ways, i >> 1, i & 1 ? -1 : 1);
  }
  return steps;
}

function bestStep(hood: Neighbourhood, ways: Directions, seat: number, sign: number): number {
  const first = hood.slotsOf(seat);
  const { x, y, neighbours, gaps } = hood;
  const longest = LONGEST_STEP * hood.pitchAt(seat);
  let best = NOBODY;
  let lowestCost = Infinity;
  for (let slot = first; slot < first + NEIGHBOURS; slot++) {
    const other = neighbours[slot];
    // A step costs at least its length, and the slots are in order of length.
    if (other === NOBODY || gaps[slot] > longest || gaps[slot] >= lowestCost) break;
    const stepX = x[other] - x[seat];
    const stepY = y[other] - y[seat];
    const swerve = Math.abs(ways.x[seat] * stepY - ways.y[seat] * stepX) / gaps[slot];
    const cost = gaps[slot] * (1 + SWERVE_COST * swerve);
    const isOnward = sign * (ways.x[seat] * stepX + ways.y[seat] * stepY) > 0;
    if (isOnward && swerve <= WIDEST_SWERVE && cost < lowestCost) {
      best = other;
      lowestCost = cost;
    }
  }
  return best;
}
