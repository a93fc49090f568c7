import {
  type Box,
  boxCentre,
  boxOfPoints,
  type Hall,
  oncePerHall,
  placeCount,
  type Point,
  type SeatId,
  sectorBoxesOf,
  sectorOf,
  seatPoint,
  standingAreaOf,
} from '../model/index.ts';
import { type Camera, centredOn, framing, type Size, visibleBox } from './camera.ts';
import { SEAT_RADIUS_PX } from './legibility.ts';

/** From the whole hall to seats larger than a fingertip. */
export function zoomRange(hall: Hall, size: Size): [min: number, max: number] {
  const whole = framing(hall.home, size).k;
  return [whole, Math.max(2 * whole, SEAT_RADIUS_PX.largest / hall.seatRadius)];
}

const DIRECTIONS: readonly Point[] = Array.from({ length: 16 }, (_, i) => ({
  x: Math.cos((i * Math.PI) / 8),
  y: Math.sin((i * Math.PI) / 8),
}));

/** How far the places reach from the hall's centre in each direction: a fence around them. */
export const fenceOf = oncePerHall((hall): readonly number[] => {
  const { rows, seats } = hall;
  const centre = boxCentre(hall.home);
  const reach = DIRECTIONS.map(() => 0);
  const enclose = (x: number, y: number): void => {
    for (let i = 0; i < reach.length; i++) {
      const along = (x - centre.x) * DIRECTIONS[i].x + (y - centre.y) * DIRECTIONS[i].y;
      if (along > reach[i]) reach[i] = along;
    }
  };
  // A seat between two samples is at most two seats from the fence, so it can still be reached.
  for (let seat = 0; seat < seats.count; seat += 4) enclose(seats.x[seat], seats.y[seat]);
  for (let row = 0; row < rows.label.length; row++) {
    for (const end of [rows.firstSeat[row], rows.firstSeat[row + 1] - 1]) {
      enclose(seats.x[end], seats.y[end]);
    }
  }
  for (const { x, y } of hall.standing.flatMap((area) => area.outline)) enclose(x, y);
  // A plan with no places yet is all backdrop.
  if (placeCount(hall) === 0) {
    const { minX, minY, maxX, maxY } = hall.home;
    for (const x of [minX, maxX]) for (const y of [minY, maxY]) enclose(x, y);
  }
  return reach;
});

/**
 * Keeps the middle of the screen inside the fence, so that even the empty corner of an oval hall
 * cannot fill the screen. The fence tightens on the way out, which brings the whole hall back.
 */
export function keptInSight(hall: Hall, camera: Camera, size: Size): Camera {
  const centre = boxCentre(hall.home);
  const middle = boxCentre(visibleBox(camera, size));
  let x = middle.x - centre.x;
  let y = middle.y - centre.y;
  const screenMiddleIsCentre = Math.hypot(x, y) * camera.k < 1;
  if (screenMiddleIsCentre) return camera;

  const slack = 1 - 0.6 * Math.min(1, zoomRange(hall, size)[0] / camera.k);
  const fence = fenceOf(hall);
  for (let pass = 0; pass < 64; pass++) {
    const beyond = DIRECTIONS.map((way, i) => x * way.x + y * way.y - fence[i] * slack);
    const worst = Math.max(...beyond);
    if (worst * camera.k < 0.01) {
      if (pass === 0) return camera;
      break;
    }
    const way = DIRECTIONS[beyond.indexOf(worst)];
    x -= way.x * worst;
    y -= way.y * worst;
  }
  return centredOn({ x: centre.x + x, y: centre.y + y }, camera.k, size);
}

/** Shows a seat's sector, or the part around the seat if all of it would be too small to pick from. */
export function sectorCamera(hall: Hall, seat: SeatId, size: Size): Camera {
  const box = sectorBoxesOf(hall)[hall.sectors.indexOf(sectorOf(hall, seat))];
  const radius = clamp(
    0.85 * framing(box, size).k * hall.seatRadius,
    SEAT_RADIUS_PX.comfortable,
    SEAT_RADIUS_PX.generous,
  );
  const k = radius / hall.seatRadius;
  const place = (at: number, min: number, max: number, screen: number): number => {
    const half = (0.4 * screen) / k;
    return max - min <= 2 * half ? (min + max) / 2 : clamp(at, min + half, max - half);
  };
  const x = place(hall.seats.x[seat], box.minX, box.maxX, size.width);
  const y = place(hall.seats.y[seat], box.minY, box.maxY, size.height);
  return centredOn({ x, y }, k, size);
}

/** Shows a box with its surroundings, and no closer than a tap on a sector would. */
export function boxCamera(hall: Hall, box: Box, size: Size): Camera {
  const [whole] = zoomRange(hall, size);
  const closest = SEAT_RADIUS_PX.generous / hall.seatRadius;
  const k = Math.max(whole, Math.min(closest, 0.85 * framing(box, size).k));
  return centredOn(boxCentre(box), k, size);
}

/** Around the centres of seats and the outlines of standing areas. Null for no places. */
export function boxOfPlaces(hall: Hall, ids: Iterable<SeatId>): Box | null {
  const points = [...ids].flatMap((id) => standingAreaOf(hall, id)?.outline ?? seatPoint(hall, id));
  return points.length === 0 ? null : boxOfPoints(points);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
