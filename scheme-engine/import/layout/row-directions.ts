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
  const { x, y } = smooth(hood, votesOf(hood, focus));
  for (let seat = 0; seat < hood.count; seat++) {
    const cosine = x[seat] / Math.sqrt(x[seat] ** 2 + y[seat] ** 2);
    const doubled = Number.isNaN(cosine) ? 1 : Math.max(-1, Math.min(1, cosine));
    x[seat] = Math.sqrt((1 + doubled) / 2);
    y[seat] = Math.sqrt((1 - doubled) / 2) * (y[seat] < 0 ? -1 : 1);
  }
  return { x, y };
}

function votesOf({ count, x, y, neighbours, gaps }: Neighbourhood, focus: Focus): Directions {
  const votes = { x: new Float64Array(count), y: new Float64Array(count) };
  const wayX = new Float64Array(NEIGHBOURS);
  const wayY = new Float64Array(NEIGHBOURS);
  for (let seat = 0; seat < count; seat++) {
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
        const strength = a === b ? PAIR_WEIGHT : (bend - IN_LINE) / (1 - IN_LINE);
        if (strength <= 0) continue;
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
        const evenness = power(gaps[first + a] / gaps[first + b], EVENNESS_POWER);
        const weight = strength * closeness * evenness * order * bonus;
        votes.x[seat] += weight * (alongX * alongX - alongY * alongY);
        votes.y[seat] += weight * 2 * alongX * alongY;
      }
    }
  }
  return votes;
}

/** Several times quicker than `**`, for a whole exponent. */
function power(base: number, exponent: number): number {
  let result = 1;
  for (let left = exponent, square = base; left > 0; left >>= 1, square *= square) {
    if (left & 1) result *= square;
  }
  return result;
}

function smooth(hood: Neighbourhood, votes: Directions): Directions {
  const { count, neighbours, gaps } = hood;
  const close = new Int32Array(neighbours.length);
  const ends = new Int32Array(count);
  for (let seat = 0, end = 0; seat < count; ends[seat++] = end) {
    for (let slot = NEIGHBOURS * seat; slot < NEIGHBOURS * (seat + 1); slot++) {
      const other = neighbours[slot];
      if (other === NOBODY) break;
      const pitch = Math.min(pitchAt(hood, seat), pitchAt(hood, other));
      if (gaps[slot] <= SWAY * pitch) close[end++] = other;
    }
  }

  let from = votes;
  let to: Directions = { x: new Float64Array(count), y: new Float64Array(count) };
  for (let round = 0; round < SMOOTHING_ROUNDS; round++, [from, to] = [to, from]) {
    const { x, y } = from;
    for (let seat = 0, k = 0; seat < count; seat++) {
      const share = 1 / (ends[seat] - k + 1);
      let sumX = x[seat];
      let sumY = y[seat];
      for (; k < ends[seat]; k++) {
        sumX += x[close[k]];
        sumY += y[close[k]];
      }
      to.x[seat] = sumX * share;
      to.y[seat] = sumY * share;
    }
  }
  return from;
}
