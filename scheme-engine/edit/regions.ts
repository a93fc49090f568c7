import { polygonContains, polygonHull } from 'd3-polygon';
import { distance } from '../model/along-row.ts';
import {
  boxHeight,
  boxOfPoints,
  boxWidth,
  type Hall,
  indexOf,
  labelsOf,
  placeCount,
  type Point,
  type SeatId,
} from '../model/index.ts';
import { MAX_CORNERS, type Part, type Polygon } from './edit.ts';
import { idsBetween, placePoint, type Selection } from './selection.ts';
import { pointsOf } from './where.ts';

/**
 * In seat radii. A region keeps the widest of these margins that leaves as much again to the
 * nearest outsider, so it holds the same seats after they are nudged.
 */
const MARGINS = [3, 1, 0.5, 0.2];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A polygon as a mapping file holds it, with no more digits than seats of this size need. */
export function polygonOf(points: readonly Point[], seatRadius: number): Polygon {
  const digits = Math.min(20, Math.max(0, Math.ceil(-Math.log10(seatRadius / 20))));
  const short = (value: number): number => Number(value.toFixed(digits)) + 0;
  const stride = Math.ceil(points.length / MAX_CORNERS);
  return points.filter((_, i) => i % stride === 0).map(({ x, y }) => [short(x), short(y)]);
}

/** A few convex regions that together hold `places`, and nothing outside the selection. */
export function regionsAround(hall: Hall, places: Selection): Part[] {
  const isChosen = new Uint8Array(placeCount(hall));
  for (const id of places) isChosen[id] = 1;
  const areas = idsBetween(hall.seats.count, placeCount(hall));

  function holdsOutsider(region: Polygon): boolean {
    const isIntruder = (id: SeatId): boolean => {
      if (isChosen[id]) return false;
      const { x, y } = placePoint(hall, id);
      return polygonContains(region, [x, y]);
    };
    let found = areas.some(isIntruder);
    indexOf(hall).forEachSeat(boxOfPoints(pointsOf(region)), (id) => (found ||= isIntruder(id)));
    return found;
  }

  function cover(group: readonly (Point & { id: SeatId })[]): Part[] {
    const spots: Polygon = group.map(({ x, y }) => [x, y]);
    const core = polygonHull(spots) ?? spots;
    const around = (radii: number): Polygon => grown(core, radii * hall.seatRadius);
    const margin = MARGINS.find((radii) => !holdsOutsider(around(2 * radii)));
    const regionAt = (radii: number): Polygon =>
      polygonOf(thinned(pointsOf(around(radii)), (radii * hall.seatRadius) / 2), hall.seatRadius);
    if (margin !== undefined) return [{ region: regionAt(margin) }];

    if (group.length === 1) {
      // It lies on another place, and only its labels can tell the two apart.
      const { sector, row, seat } = labelsOf(hall, group[0].id);
      return [{ sector, row, seats: [seat], region: regionAt(Math.min(...MARGINS)) }];
    }
    const box = boxOfPoints(group);
    const axis = boxWidth(box) > boxHeight(box) ? 'x' : 'y';
    const sorted = group.toSorted((a, b) => a[axis] - b[axis]);
    const half = sorted.length >> 1;
    return [...cover(sorted.slice(0, half)), ...cover(sorted.slice(half))];
  }

  return places.length === 0 ? [] : cover(places.map((id) => ({ id, ...placePoint(hall, id) })));
}

function grown(polygon: Polygon, margin: number): Polygon {
  const corners = polygon.flatMap(([x, y]): Polygon =>
    CORNERS.map(([dx, dy]) => [x + dx * margin, y + dy * margin]),
  );
  return polygonHull(corners) ?? corners;
}

/** A convex polygon without the corners that add less than `tolerance` to it. */
function thinned(corners: readonly Point[], tolerance: number): Point[] {
  const kept = [0];
  for (let i = 1; i < corners.length; i++) {
    const last = kept[kept.length - 1];
    const [from, to] = [corners[last], corners[(i + 1) % corners.length]];
    const sticksOut = ({ x, y }: Point): boolean =>
      Math.abs((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)) >=
      tolerance * distance(from, to);
    if (corners.slice(last + 1, i + 1).some(sticksOut)) kept.push(i);
  }
  return kept.map((i) => corners[i]);
}
