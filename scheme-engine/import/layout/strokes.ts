import type { Focus } from './focus.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';
import { addVotes, IN_LINE } from './votes.ts';

/** Seats that follow one another in the file, and in a row. */
export interface Stroke {
  readonly first: number;
  readonly last: number;
}

const FEWEST_SEATS = 9;
/** One seat in so many is checked against its surroundings. */
const PROBE_STEP = 24;
/** How many times longer a step may be than the one before, or than the pitch. */
const UNEVENNESS = 1.2;
/** The cosine of twice the angle by which a probe's votes may stray from the stroke. */
const AGREEMENT = 0.9;

/**
 * Most plans are drawn row by row. Where the file runs along an even line, and a few of its seats
 * vote for that line as their row, the rest need not be asked.
 */
export function strokesOf(hood: Neighbourhood, focus: Focus): Stroke[] {
  const strokes: Stroke[] = [];
  for (let first = 0, last = 1; last < hood.count; first = last++) {
    while (last + 1 < hood.count && carriesOn(hood, last)) last++;
    if (last - first + 1 >= FEWEST_SEATS && isRow(hood, focus, first, last))
      strokes.push({ first, last });
  }
  return strokes;
}

/** Whether the step from a seat is like the step to it. */
function carriesOn({ x, y, twins }: Neighbourhood, seat: number): boolean {
  if (twins[seat - 1] !== NOBODY || twins[seat] !== NOBODY || twins[seat + 1] !== NOBODY)
    return false;
  const toX = x[seat] - x[seat - 1];
  const toY = y[seat] - y[seat - 1];
  const fromX = x[seat + 1] - x[seat];
  const fromY = y[seat + 1] - y[seat];
  const to = toX * toX + toY * toY;
  const from = fromX * fromX + fromY * fromY;
  const isEven = to < UNEVENNESS ** 2 * from && from < UNEVENNESS ** 2 * to;
  return isEven && toX * fromX + toY * fromY > IN_LINE * Math.sqrt(to * from);
}

const vote = new Float64Array(2);

function isRow(hood: Neighbourhood, focus: Focus, first: number, last: number): boolean {
  const { x, y } = hood;
  const probes = Math.ceil((last - first) / PROBE_STEP);
  for (let probe = 0.5; probe < probes; probe++) {
    const seat = first + Math.floor((probe * (last - first)) / probes);
    const wayX = x[seat + 1] - x[seat];
    const wayY = y[seat + 1] - y[seat];
    const square = wayX * wayX + wayY * wayY;
    // A file may list the odd seats of a row before the even ones.
    if (square > (UNEVENNESS * hood.pitchAt(seat)) ** 2) return false;
    addVotes(hood, focus, seat, vote.fill(0), 0);
    const support = vote[0] * (wayX * wayX - wayY * wayY) + vote[1] * 2 * wayX * wayY;
    if (support <= AGREEMENT * square * Math.sqrt(vote[0] ** 2 + vote[1] ** 2)) return false;
  }
  return true;
}
