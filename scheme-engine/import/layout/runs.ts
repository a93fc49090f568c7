import type { Point } from '../../model/index.ts';
import { cross, dot, heading, type Neighbourhood } from './neighbourhood.ts';
import { distance } from './spacing.ts';

/** Seats side by side with no gap, in order: a row, or its part between two aisles. */
export type Run = readonly number[];

/** In pitches. A longer step crosses an aisle. */
const LONGEST_STEP = 1.8;
/** The sine of the widest angle between a step and the row's direction. */
const WIDEST_SWERVE = 0.5;
const SWERVE_COST = 2;
const NOBODY = -1;

/** Two seats are side by side when each is the other's best step along the row. */
export function runsOf(hood: Neighbourhood, directions: readonly Point[]): Run[] {
  const ahead = directions.map((way, seat) => bestStep(hood, seat, way));
  const behind = directions.map(({ x, y }, seat) => bestStep(hood, seat, { x: -x, y: -y }));
  const beside = directions.map((_, seat) =>
    [ahead[seat], behind[seat]].filter(
      (other) => other !== NOBODY && (ahead[other] === seat || behind[other] === seat),
    ),
  );

  const placed = new Uint8Array(directions.length);
  const runs: Run[] = [];
  const walkFrom = (start: number): void => {
    const run: number[] = [];
    let seat: number | undefined = start;
    for (; seat !== undefined; seat = beside[seat].find((other) => !placed[other])) {
      placed[seat] = 1;
      run.push(seat);
    }
    runs.push(run);
  };
  for (const [seat, others] of beside.entries())
    if (!placed[seat] && others.length < 2) walkFrom(seat);
  // What is left has no ends: rings.
  for (const seat of beside.keys()) if (!placed[seat]) walkFrom(seat);
  return runs;
}

function bestStep({ points, neighbours, pitch }: Neighbourhood, seat: number, way: Point): number {
  let best = NOBODY;
  let lowestCost = Infinity;
  for (const other of neighbours[seat]) {
    const length = distance(points[seat], points[other]);
    if (length > LONGEST_STEP * pitch[seat]) break;
    const step = heading(points[seat], points[other]);
    const swerve = Math.abs(cross(way, step));
    const cost = length * (1 + SWERVE_COST * swerve);
    if (dot(way, step) > 0 && swerve <= WIDEST_SWERVE && cost < lowestCost) {
      best = other;
      lowestCost = cost;
    }
  }
  return best;
}
