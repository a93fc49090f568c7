import { growBox, type Hall, indexOf, oncePerHall, type SeatId } from '../model/index.ts';
import { type View, visibleBox } from './camera.ts';
import type { Measure } from './label.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';

const SMALLEST_FONT_PX = 7;

/**
 * Visits each visible seat whose number is legible. A number stays inside its disc, and of seats
 * that a plan piles up only the top one is numbered, so numbers never overlap.
 */
export function forEachSeatNumber(
  hall: Hall,
  view: View,
  measure: Measure,
  visit: (seat: SeatId, text: string, fontSize: number) => void,
): void {
  const radius = hall.seatRadius * view.camera.k;
  if (radius < SEAT_RADIUS_PX.numbered) return;
  const { label, labels } = hall.seats;
  const isCovered = coveredSeatsOf(hall);
  const fontSizes = new Map<number, number>();
  const box = growBox(visibleBox(view.camera, view), hall.seatRadius);

  indexOf(hall).forEachSeat(box, (seat) => {
    const text = labels[label[seat]];
    let fontSize = fontSizes.get(label[seat]);
    if (fontSize === undefined) {
      // Whole sizes let the browser reuse its glyphs throughout a zoom.
      const diagonal = Math.hypot(measure(text), 0.75);
      fontSize = Math.floor(Math.min(radius + 1, (1.8 * radius) / diagonal));
      fontSizes.set(label[seat], fontSize);
    }
    if (fontSize >= SMALLEST_FONT_PX && !isCovered(seat)) visit(seat, text, fontSize);
  });
}

const UNKNOWN = 0;
const CLEAR = 1;
const COVERED = 2;

/** Whether a later seat, which is drawn on top, reaches a seat's number. Worked out when first seen. */
const coveredSeatsOf = oncePerHall((hall) => {
  const { count, x, y } = hall.seats;
  const known = new Uint8Array(count);
  const reach = 1.8 * hall.seatRadius;
  return (seat: SeatId): boolean => {
    if (known[seat] === UNKNOWN) {
      known[seat] = CLEAR;
      const centre = { minX: x[seat], minY: y[seat], maxX: x[seat], maxY: y[seat] };
      indexOf(hall).forEachSeat(growBox(centre, reach), (other) => {
        if (other > seat && Math.hypot(x[other] - x[seat], y[other] - y[seat]) < reach) {
          known[seat] = COVERED;
        }
      });
    }
    return known[seat] === COVERED;
  };
});
