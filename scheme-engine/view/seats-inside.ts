import { polygonContains } from 'd3-polygon';
import { boxOfPoints, type Hall, indexOf, type Point, type SeatId } from '../model/index.ts';

/** The seats with a centre inside the outline, in order of id. */
export function seatsInside(hall: Hall, outline: readonly Point[]): SeatId[] {
  const inside: SeatId[] = [];
  const { x, y } = hall.seats;
  const corners = outline.map((corner): [number, number] => [corner.x, corner.y]);
  indexOf(hall).forEachSeat(boxOfPoints(outline), (seat) => {
    if (polygonContains(corners, [x[seat], y[seat]])) inside.push(seat);
  });
  return inside;
}
