import type { Focus } from './focus.ts';
import { NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';

/** The cosine of the sharpest bend at which three seats still count as in line. */
export const IN_LINE = 0.98;
/** Seats sit closer in a row than across rows. The higher this power, the more that counts. */
const CLOSENESS_POWER = 7;
const FACING_BONUS = 0.5;
/** A line that is exactly level, or upright, and faces the stage is a row even if it is the looser. */
const SQUARE = { sine: 0.015, facing: 0.92, bonus: 7 };
/** Among rows that curve around one point, those that face it win unless they are much looser. */
const FAN = { facing: 0.88, bonus: 2.8 };
/** The steps of a row are even. Those of a chance line through staggered rows are not. */
const EVENNESS_POWER = 16;
/** People draw row by row, so neighbours in the file tend to be neighbours in a row. */
const ORDER_BONUS = 2;
/** A mere pair says little, but it is all that a row of two has. */
const PAIR_WEIGHT = 0.02;
/** In pitches: only seats of one block sway each other. */
export const SWAY = 1.9;

/**
 * Every line of three evenly spaced seats votes for its direction. Votes are summed at twice their
 * angle, where left and right agree and a row and a column cancel. Sum `i` has its x at `2i` and
 * its y at `2i + 1`.
 */
export type Votes = Float64Array;

/** Room for the unit vectors from one seat to its neighbours. */
const wayX = new Float64Array(NEIGHBOURS);
const wayY = new Float64Array(NEIGHBOURS);

/** Adds the votes of the lines through a seat to one of the sums. */
export function addVotes(
  hood: Neighbourhood,
  focus: Focus,
  seat: number,
  votes: Votes,
  sum: number,
): void {
  const first = hood.slotsOf(seat);
  const { x, y, neighbours, gaps } = hood;
  const facing = focus.facingAt(x[seat], y[seat]);
  for (let b = 0; b < NEIGHBOURS && gaps[first + b] <= SWAY * gaps[first]; b++) {
    const other = neighbours[first + b];
    if (other === NOBODY) break;
    wayX[b] = (x[other] - x[seat]) / gaps[first + b];
    wayY[b] = (y[other] - y[seat]) / gaps[first + b];
    const closeness = power(gaps[first] / gaps[first + b], CLOSENESS_POWER);
    const order = Math.abs(other - seat) === 1 ? ORDER_BONUS : 1;
    // With `a` equal to `b`, this is the vote of a pair.
    for (let a = 0; a <= b; a++) {
      const bend = -(wayX[a] * wayX[b] + wayY[a] * wayY[b]);
      if (a !== b && bend <= IN_LINE) continue;
      const strength = a === b ? PAIR_WEIGHT : (bend - IN_LINE) / (1 - IN_LINE);
      const alongX = a === b ? wayX[b] : (wayX[b] - wayX[a]) / 2;
      const alongY = a === b ? wayY[b] : (wayY[b] - wayY[a]) / 2;
      const across = alongX * facing.y - alongY * facing.x;
      const isSquare =
        a !== b && Math.abs(alongX * alongY) < SQUARE.sine && Math.abs(across) > SQUARE.facing;
      const isFanned = focus.isCertain && Math.abs(across) > FAN.facing;
      const bonus = isFanned
        ? FAN.bonus
        : isSquare
          ? SQUARE.bonus
          : 1 + FACING_BONUS * across * across;
      const evenness = a === b ? 1 : power(gaps[first + a] / gaps[first + b], EVENNESS_POWER);
      const weight = strength * closeness * evenness * order * bonus;
      votes[2 * sum] += weight * (alongX * alongX - alongY * alongY);
      votes[2 * sum + 1] += weight * 2 * alongX * alongY;
    }
  }
}

/** Several times quicker than `**`, for a whole exponent. */
function power(base: number, exponent: number): number {
  let result = 1;
  for (let left = exponent, square = base; left > 0; left >>= 1, square *= square) {
    if (left & 1) result *= square;
  }
  return result;
}
