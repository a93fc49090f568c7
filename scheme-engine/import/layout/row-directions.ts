import type { Focus } from './focus.ts';
import { type Directions, NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';
import { NOBODY } from './point-grid.ts';
import type { Stroke } from './strokes.ts';
import { addVotes, SWAY, type Votes } from './votes.ts';

const SMOOTHING_ROUNDS = 12;

/**
 * The way the row runs at each seat, of either sign: along its stroke, or else as the seat votes
 * once votes have been shared among neighbours.
 */
export function rowDirections(
  hood: Neighbourhood,
  focus: Focus,
  strokes: readonly Stroke[],
): Directions {
  const ways = noDirections(hood.count);
  for (const stroke of strokes) follow(hood, stroke, ways);
  const loose: number[] = [];
  for (let seat = 0; seat < hood.count; seat++) {
    if (ways.x[seat] === 0 && ways.y[seat] === 0) loose.push(seat);
  }
  const votes = sharedVotes(hood, focus, loose);
  for (let i = 0; i < loose.length; i++) elect(votes, i, ways, loose[i]);
  return ways;
}

/** The same for a few seats, each by its own votes and those of its neighbours. */
export function roughDirections(
  hood: Neighbourhood,
  focus: Focus,
  seats: readonly number[],
): Directions {
  const votes = new Float64Array(2 * seats.length);
  const ways = noDirections(seats.length);
  for (const [i, seat] of seats.entries()) {
    addVotes(hood, focus, seat, votes, i);
    for (let slot = hood.slotsOf(seat), end = slot + NEIGHBOURS; slot < end; slot++) {
      if (sways(hood, seat, slot)) addVotes(hood, focus, hood.neighbours[slot], votes, i);
    }
    elect(votes, i, ways, i);
  }
  return ways;
}

const noDirections = (count: number): Directions => ({
  x: new Float64Array(count),
  y: new Float64Array(count),
});

function follow(hood: Neighbourhood, { first, last }: Stroke, ways: Directions): void {
  const { x, y } = hood;
  for (let seat = first; seat <= last; seat++) {
    const before = Math.max(first, seat - 1);
    const after = Math.min(last, seat + 1);
    const length = Math.sqrt((x[after] - x[before]) ** 2 + (y[after] - y[before]) ** 2);
    ways.x[seat] = (x[after] - x[before]) / length;
    ways.y[seat] = (y[after] - y[before]) / length;
    hood.assumePitch(seat, length / (after - before));
  }
}

/** Halves the angle of a sum of votes. */
function elect(votes: Votes, sum: number, ways: Directions, at: number): void {
  const cosine = votes[2 * sum] / Math.sqrt(votes[2 * sum] ** 2 + votes[2 * sum + 1] ** 2);
  const doubled = Number.isNaN(cosine) ? 1 : Math.max(-1, Math.min(1, cosine));
  ways.x[at] = Math.sqrt((1 + doubled) / 2);
  ways.y[at] = Math.sqrt((1 - doubled) / 2) * (votes[2 * sum + 1] < 0 ? -1 : 1);
}

function sways(hood: Neighbourhood, seat: number, slot: number): boolean {
  const other = hood.neighbours[slot];
  if (other === NOBODY || hood.gaps[slot] > SWAY * hood.pitchAt(seat)) return false;
  return hood.gaps[slot] <= SWAY * hood.pitchAt(other);
}

/** A sum for each loose seat. The seats of strokes next to them vote too, but are not swayed. */
function sharedVotes(hood: Neighbourhood, focus: Focus, loose: readonly number[]): Votes {
  const voters = [...loose];
  const sumOf = new Int32Array(hood.count).fill(NOBODY);
  for (let i = 0; i < loose.length; i++) sumOf[loose[i]] = i;
  const close = new Int32Array(NEIGHBOURS * loose.length);
  const ends = new Int32Array(loose.length);
  for (let i = 0, k = 0; i < loose.length; ends[i++] = k) {
    for (let slot = hood.slotsOf(loose[i]), end = slot + NEIGHBOURS; slot < end; slot++) {
      if (!sways(hood, loose[i], slot)) continue;
      const other = hood.neighbours[slot];
      if (sumOf[other] === NOBODY) sumOf[other] = voters.push(other) - 1;
      close[k++] = 2 * sumOf[other];
    }
  }
  const votes = new Float64Array(2 * voters.length);
  for (let i = 0; i < voters.length; i++) addVotes(hood, focus, voters[i], votes, i);
  const spare = votes.slice();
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
