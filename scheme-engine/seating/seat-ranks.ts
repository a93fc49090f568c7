import {
  type Box,
  boxHeight,
  boxWidth,
  type Hall,
  oncePerHall,
  type Point,
  SEAT_MARKS,
  type SeatId,
} from '../model/index.ts';
import { seatsFrom } from './benches.ts';

/** Lower is better: a seat's distance from the stage plus its distance from the centre line. */
export const ranksOf = oncePerHall((hall: Hall): Float64Array => {
  const { count, x, y, marks } = hall.seats;
  const stage = hall.stage ?? pointBox(meanOf(hall, frontRows(hall)));
  const centre = { x: (stage.minX + stage.maxX) / 2, y: (stage.minY + stage.maxY) / 2 };
  const axis = centreLine(hall, stage, centre);
  // More than any distance, so that a restricted view comes after every clear one.
  const restricted = 4 * (boxWidth(hall.bounds) + boxHeight(hall.bounds));

  const ranks = new Float64Array(count);
  for (let seat = 0; seat < count; seat++) {
    const across = Math.max(0, stage.minX - x[seat], x[seat] - stage.maxX);
    const down = Math.max(0, stage.minY - y[seat], y[seat] - stage.maxY);
    const aside = Math.abs((x[seat] - centre.x) * axis.y - (y[seat] - centre.y) * axis.x);
    const view = marks[seat] & SEAT_MARKS.restricted ? restricted : 0;
    ranks[seat] = Math.sqrt(across ** 2 + down ** 2) + aside + view;
  }
  return ranks;
});

/** From the stage into the audience or, where that sits all round, across the stage's middle. */
function centreLine(hall: Hall, stage: Box, centre: Point): Point {
  const audience = meanOf(hall, seatsFrom(0, hall.seats.count));
  const [dx, dy] = [audience.x - centre.x, audience.y - centre.y];
  const length = Math.hypot(dx, dy);
  if (length > Math.min(boxWidth(stage), boxHeight(stage)) / 2 + hall.seatRadius) {
    return { x: dx / length, y: dy / length };
  }
  return boxWidth(stage) >= boxHeight(stage) ? { x: 0, y: 1 } : { x: 1, y: 0 };
}

/** Where a plan shows no stage, its sectors' first rows are the best sign of one. */
function frontRows({ sectors, rows }: Hall): SeatId[] {
  return sectors.flatMap(({ firstRow }) =>
    seatsFrom(rows.firstSeat[firstRow], rows.firstSeat[firstRow + 1]),
  );
}

function meanOf({ seats }: Hall, ids: readonly SeatId[]): Point {
  const mean = (values: Float32Array): number =>
    ids.reduce((sum, seat) => sum + values[seat], 0) / ids.length;
  return { x: mean(seats.x), y: mean(seats.y) };
}

const pointBox = ({ x, y }: Point): Box => ({ minX: x, minY: y, maxX: x, maxY: y });
