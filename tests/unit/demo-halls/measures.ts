import Flatbush from 'flatbush';
import { type Hall, labelsOf } from '../../../scheme-engine/model/index.ts';

export const seatIds = (hall: Hall) => Array.from({ length: hall.seats.count }, (_, id) => id);

export const ticketLabels = (hall: Hall) =>
  seatIds(hall).map((id) => Object.values(labelsOf(hall, id)).join('|'));

export const rowsOf = ({ rows }: Hall) =>
  rows.label.map((_, row) => {
    const first = rows.firstSeat[row];
    return Array.from({ length: rows.firstSeat[row + 1] - first }, (_seat, i) => first + i);
  });

/** In seat radii. */
export function gapBetween({ seats: { x, y }, seatRadius }: Hall, a: number, b: number) {
  return Math.hypot(x[a] - x[b], y[a] - y[b]) / seatRadius;
}

export function seatIndex({ seats }: Hall) {
  const index = new Flatbush(seats.count);
  for (let id = 0; id < seats.count; id++) index.add(seats.x[id], seats.y[id]);
  index.finish();
  return index;
}

/** The seats that have another within `radii` of their centre. */
export function crowdedSeats(hall: Hall, radii: number) {
  const index = seatIndex(hall);
  const { x, y } = hall.seats;
  return seatIds(hall).filter(
    (id) => index.neighbors(x[id], y[id], 2, radii * hall.seatRadius).length > 1,
  );
}
