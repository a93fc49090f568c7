import { boxHeight, boxWidth, type Point } from '../../model/index.ts';
import { bestOf, sampledIndexes, shareOf } from '../statistics.ts';
import type { Focus } from './focus.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import { roughDirections } from './row-directions.ts';
import { coreOf } from './spacing.ts';

interface Seat extends Point {
  readonly way: Point;
}

const FEWEST_SEATS = 50;
const SAMPLE_SIZE = 400;
/** The sine of the angle by which a row may fail to face the centre. */
const TOLERANCE = 0.25;
const LEAST_AGREEMENT = 0.6;
/** By how much more of the seats must face the centre than face any one way. */
const LEAD = 0.03;
/** In sizes of the hall. Around a centre further off, rows are as good as straight. */
const FURTHEST = 2.5;

/** The point that most rows curve around, if there is one. That is where the stage is. */
export function fanCentreOf(hood: Neighbourhood, assumed: Focus): Point | undefined {
  const { count, x, y } = hood;
  if (count < FEWEST_SEATS) return undefined;
  const sample = sampledIndexes(count, SAMPLE_SIZE);
  const ways = roughDirections(hood, assumed, sample);
  const seats = sample.map((seat, i): Seat => ({
    x: x[seat],
    y: y[seat],
    way: { x: ways.x[i], y: ways.y[i] },
  }));
  const core = coreOf(seats, 0.02);
  const reach = FURTHEST * Math.max(boxWidth(core), boxHeight(core));
  const half = seats.length >> 1;
  const centres = seats.slice(0, half).flatMap((a, i) => {
    const b = seats[i + half];
    // How far along a's line of sight it meets b's.
    const depth =
      ((b.x - a.x) * b.way.x + (b.y - a.y) * b.way.y) / (a.way.x * b.way.y - a.way.y * b.way.x);
    return Math.abs(depth) < reach ? { x: a.x - depth * a.way.y, y: a.y + depth * a.way.x } : [];
  });
  const agreement = (centre: Point): number =>
    shareOf(seats, (seat) => {
      const toX = centre.x - seat.x;
      const toY = centre.y - seat.y;
      return (toX * seat.way.x + toY * seat.way.y) ** 2 < TOLERANCE ** 2 * (toX ** 2 + toY ** 2);
    });
  const parallel = ({ way }: Seat): number =>
    shareOf(seats, (seat) => Math.abs(way.x * seat.way.y - way.y * seat.way.x) < TOLERANCE);
  const centre = bestOf(centres, agreement);
  const straight = Math.max(...seats.slice(0, 20).map(parallel));
  return centre && agreement(centre) > Math.max(LEAST_AGREEMENT, straight + LEAD)
    ? centre
    : undefined;
}
