import type { Point } from '../../model/index.ts';
import type { Focus } from './focus.ts';
import { cross, dot, heading, type Neighbourhood } from './neighbourhood.ts';
import { distance } from './spacing.ts';

/** The cosine of the sharpest bend at which three seats still count as in line. */
const IN_LINE = 0.96;
/** Seats sit closer in a row than across rows. At this power, 12% closer outvotes facing the focus. */
const CLOSENESS_POWER = 8;
const FACING_BONUS = 1.5;
/** A mere pair says little, but it is all that a row of two has. */
const PAIR_WEIGHT = 0.02;
/** In pitches: only seats of one block sway each other. */
const SWAY = 1.9;
const SMOOTHING_ROUNDS = 12;

/**
 * The way the row runs at each seat, as a unit vector of either sign. Every line of three evenly
 * spaced seats votes for its direction, and votes are then shared among neighbours. They are summed
 * at twice their angle, where left and right agree and a row and a column cancel.
 */
export function rowDirections(hood: Neighbourhood, focus: Focus): Point[] {
  const { points, neighbours, pitch } = hood;
  const votes = points.map((point, i) => voteOf(hood, i, heading(point, focus.seenFrom(point))));
  const close = neighbours.map((list, i) =>
    list.filter((j) => distance(points[i], points[j]) <= SWAY * Math.min(pitch[i], pitch[j])),
  );
  const cosines = smooth(
    Float64Array.from(votes, ({ x }) => x),
    close,
  );
  const sines = smooth(
    Float64Array.from(votes, ({ y }) => y),
    close,
  );
  return points.map((_, i) => {
    const angle = Math.atan2(sines[i], cosines[i]) / 2;
    return { x: Math.cos(angle), y: Math.sin(angle) };
  });
}

function voteOf({ points, neighbours, pitch }: Neighbourhood, seat: number, facing: Point): Point {
  const ways = neighbours[seat].map((other) => heading(points[seat], points[other]));
  const gaps = neighbours[seat].map((other) => distance(points[seat], points[other]));
  const vote = { x: 0, y: 0 };
  const add = (way: Point, gap: number, strength: number): void => {
    const closeness = (pitch[seat] / gap) ** CLOSENESS_POWER || 0;
    const weight = strength * closeness * (1 + FACING_BONUS * cross(way, facing) ** 2);
    vote.x += weight * (way.x ** 2 - way.y ** 2);
    vote.y += weight * 2 * way.x * way.y;
  };
  for (let a = 0; a < ways.length; a++) {
    add(ways[a], gaps[a], PAIR_WEIGHT);
    for (let b = a + 1; b < ways.length; b++) {
      if (dot(ways[a], ways[b]) > -IN_LINE) continue;
      const straightness = (-dot(ways[a], ways[b]) - IN_LINE) / (1 - IN_LINE);
      add(heading(ways[a], ways[b]), gaps[b], straightness);
    }
  }
  return vote;
}

function smooth(start: Float64Array, neighbours: readonly (readonly number[])[]): Float64Array {
  let values = start;
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    const next = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++) {
      let sum = values[i];
      for (const other of neighbours[i]) sum += values[other];
      next[i] = sum / (neighbours[i].length + 1);
    }
    values = next;
  }
  return values;
}
