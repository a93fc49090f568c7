import type { Focus } from './focus.ts';
import { type Directions, NEIGHBOURS, type Neighbourhood, pitchAt } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';

/** The cosine of the sharpest bend at which three seats still count as in line. */
const IN_LINE = 0.98;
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
const SWAY = 1.9;
const SMOOTHING_ROUNDS = 12;

/**
 * The way the row runs at each seat, of either sign. Every line of three evenly spaced seats votes
 * for its direction, and votes are then shared among neighbours. They are summed at twice their
 * angle, where left and right agree and a row and a column cancel.
 */
export function rowDirections(hood: Neighbourhood, focus: Focus): Directions {
  const votes = new Float64Array(2 * hood.count);
  for (let seat = 0; seat < hood.count; seat++) addVotes(hood, focus, seat, votes, seat);
  return directionsOf(smooth(hood, votes));
}

/** The same for a few seats, each by its own votes and those of its neighbours. */
export function roughDirections(
  hood: Neighbourhood,
  focus: Focus,
  seats: readonly number[],
): Directions {
  const votes = new Float64Array(2 * seats.length);
  for (const [i, seat] of seats.entries()) {
    addVotes(hood, focus, seat, votes, i);
    for (let slot = NEIGHBOURS * seat; slot < NEIGHBOURS * (seat + 1); slot++) {
      if (sways(hood, seat, slot)) addVotes(hood, focus, hood.neighbours[slot], votes, i);
    }
  }
  return directionsOf(votes);
}

/** Sum `i` has its x at `2i` and its y at `2i + 1`. */
type Votes = Float64Array;

function directionsOf(votes: Votes): Directions {
  const x = new Float64Array(votes.length / 2);
  const y = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++) {
    const cosine = votes[2 * i] / Math.sqrt(votes[2 * i] ** 2 + votes[2 * i + 1] ** 2);
    const doubled = Number.isNaN(cosine) ? 1 : Math.max(-1, Math.min(1, cosine));
    x[i] = Math.sqrt((1 + doubled) / 2);
    y[i] = Math.sqrt((1 - doubled) / 2) * (votes[2 * i + 1] < 0 ? -1 : 1);
  }
  return { x, y };
}

/** Room for the unit vectors from one seat to its neighbours. */
const wayX = new Float64Array(NEIGHBOURS);
const wayY = new Float64Array(NEIGHBOURS);

/** Adds the votes of the lines through a seat to one of the sums. */
function addVotes(
  { x, y, neighbours, gaps }: Neighbourhood,
  focus: Focus,
  seat: number,
  votes: Votes,
  sum: number,
): void {
  const first = NEIGHBOURS * seat;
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

function sways(hood: Neighbourhood, seat: number, slot: number): boolean {
  const other = hood.neighbours[slot];
  if (other === NOBODY) return false;
  return hood.gaps[slot] <= SWAY * Math.min(pitchAt(hood, seat), pitchAt(hood, other));
}

function smooth(hood: Neighbourhood, votes: Votes): Votes {
  const { count, neighbours } = hood;
  const close = new Int32Array(neighbours.length);
  const ends = new Int32Array(count);
  for (let seat = 0, end = 0; seat < count; ends[seat++] = end) {
    for (let slot = NEIGHBOURS * seat; slot < NEIGHBOURS * (seat + 1); slot++) {
      if (sways(hood, seat, slot)) close[end++] = 2 * neighbours[slot];
    }
  }
  const spare = new Float64Array(votes.length);
  for (let round = 0; round < SMOOTHING_ROUNDS; round += 2) {
    average(votes, spare, close, ends);
    average(spare, votes, close, ends);
  }
  return votes;
}

/** `close` lists where the votes of each seat's neighbours are, and `ends` where each list ends. */
function average(from: Votes, to: Votes, close: Int32Array, ends: Int32Array): void {
  for (let seat = 0, k = 0; seat < ends.length; seat++) {
    const end = ends[seat];
    const share = 1 / (end - k + 1);
    let sumX = from[2 * seat];
    let sumY = from[2 * seat + 1];
    for (; k < end; k++) {
      const at = close[k];
      sumX += from[at];
      sumY += from[at + 1];
    }
    to[2 * seat] = sumX * share;
    to[2 * seat + 1] = sumY * share;
  }
}
