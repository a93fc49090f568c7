import { type Directions, NEIGHBOURS, type Neighbourhood, pitchAt } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';

/** Seats side by side with no gap, in order: a row, or its part between two aisles. */
export type Run = readonly number[];

/** In pitches. A longer step crosses an aisle. */
const LONGEST_STEP = 1.8;
/** The sine of the widest angle between a step and the row's direction. */
const WIDEST_SWERVE = 0.5;
const SWERVE_COST = 2;

/** Two seats are side by side when each is the other's best step along the row. */
export function runsOf(hood: Neighbourhood, directions: Directions): Run[] {
  const { count, twins } = hood;
  // Seat `s` steps ahead to `steps[2s]` and back to `steps[2s + 1]`.
  const steps = new Int32Array(2 * count);
  for (let i = 0; i < steps.length; i++)
    steps[i] = bestStep(hood, directions, i >> 1, i & 1 ? -1 : 1);
  const beside = new Int32Array(2 * count).fill(NOBODY);
  for (let i = 0; i < steps.length; i++) {
    const other = steps[i];
    if (other === NOBODY) continue;
    if (steps[2 * other] === i >> 1 || steps[2 * other + 1] === i >> 1) beside[i] = other;
  }

  const placed = twins.map((twin) => (twin === NOBODY ? 0 : 1));
  const isFree = (seat: number): boolean => seat !== NOBODY && !placed[seat];
  const runs: Run[] = [];
  const walkFrom = (start: number): void => {
    const run: number[] = [];
    for (let seat = start; isFree(seat);) {
      placed[seat] = 1;
      run.push(seat);
      seat = beside[isFree(beside[2 * seat]) ? 2 * seat : 2 * seat + 1];
    }
    runs.push(run);
  };
  for (let seat = 0; seat < count; seat++) {
    const isEnd = beside[2 * seat] === NOBODY || beside[2 * seat + 1] === NOBODY;
    if (isEnd && !placed[seat]) walkFrom(seat);
  }
  // What is left has no ends: rings.
  for (let seat = 0; seat < count; seat++) if (!placed[seat]) walkFrom(seat);
  return runs;
}

function bestStep(hood: Neighbourhood, ways: Directions, seat: number, sign: number): number {
  const { x, y, neighbours, gaps } = hood;
  const longest = LONGEST_STEP * pitchAt(hood, seat);
  let best = NOBODY;
  let lowestCost = Infinity;
  for (let slot = NEIGHBOURS * seat; slot < NEIGHBOURS * (seat + 1); slot++) {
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
