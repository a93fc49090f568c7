import { polygonHull } from 'd3-polygon';
import {
  boxHeight,
  boxOfPoints,
  boxWidth,
  type Hall,
  type Point,
  seatPoint,
  type Sector,
} from '../model/index.ts';

/**
 * A few convex polygons around a sector's seats, with edges that stay within `tolerance` of a seat.
 * One hull is not enough: that of a horseshoe balcony would cover the stalls.
 */
export function outlineSector(hall: Hall, sector: Sector, tolerance: number): Point[][] {
  return cover(sampleSeats(hall, sector, tolerance / 2), tolerance);
}

/** The ends of each row, and seats between them about `step` apart. */
function sampleSeats(hall: Hall, { firstRow, rowCount }: Sector, step: number): Point[] {
  const { x, y } = hall.seats;
  const samples: Point[] = [];
  for (let row = firstRow; row < firstRow + rowCount; row++) {
    const last = hall.rows.firstSeat[row + 1] - 1;
    let sampled = hall.rows.firstSeat[row];
    samples.push(seatPoint(hall, sampled));
    for (let seat = sampled + 1; seat <= last; seat++) {
      const square = (x[seat] - x[sampled]) ** 2 + (y[seat] - y[sampled]) ** 2;
      if (seat < last && square < step ** 2) continue;
      // Past an aisle, the seat before it is an edge too.
      if (square > 4 * step ** 2 && seat - 1 > sampled) samples.push(seatPoint(hall, seat - 1));
      samples.push(seatPoint(hall, seat));
      sampled = seat;
    }
  }
  return samples;
}

function cover(points: Point[], tolerance: number): Point[][] {
  const hull = polygonHull(points.map(({ x, y }) => [x, y]))?.map(([x, y]) => ({ x, y })) ?? points;
  const box = boxOfPoints(hull);
  const isNearSeat = (a: Point, b: Point): boolean => {
    const x = (a.x + b.x) / 2;
    const y = (a.y + b.y) / 2;
    return points.some((point) => (point.x - x) ** 2 + (point.y - y) ** 2 <= tolerance ** 2);
  };
  const isTight =
    hull.every((corner, i) => isNearSeat(corner, hull[(i + 1) % hull.length])) &&
    // A ring of seats has tight edges and an empty middle.
    isNearSeat(hull[0], hull[hull.length >> 1]);
  if (isTight) return [withoutSlightCorners(hull, tolerance / 10)];

  const axis = boxWidth(box) > boxHeight(box) ? 'x' : 'y';
  const middle = axis === 'x' ? (box.minX + box.maxX) / 2 : (box.minY + box.maxY) / 2;
  // The halves overlap a little, which leaves no seam between them.
  const overlap = Math.min(tolerance / 2, Math.max(boxWidth(box), boxHeight(box)) / 8);
  return [
    ...cover(
      points.filter((point) => point[axis] <= middle + overlap),
      tolerance,
    ),
    ...cover(
      points.filter((point) => point[axis] >= middle - overlap),
      tolerance,
    ),
  ];
}

/** Drops the corners that stand out by less than `depth` from a line between their neighbours. */
function withoutSlightCorners(polygon: readonly Point[], depth: number): Point[] {
  const kept = [polygon[0]];
  for (let i = 1; i < polygon.length; i++) {
    const [a, b, c] = [kept[kept.length - 1], polygon[i], polygon[(i + 1) % polygon.length]];
    const twiceArea = Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    const turnsBack = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) <= 0;
    if (turnsBack || twiceArea >= depth * Math.hypot(c.x - a.x, c.y - a.y)) kept.push(b);
  }
  return kept;
}
