import {
  type Box,
  boxCentre,
  boxHeight,
  boxOfPoints,
  boxWidth,
  type Hall,
  oncePerHall,
  type Point,
  type SeatId,
  seatPoint,
  sectorOf,
  standingAreaOf,
} from '../model/index.ts';
import { outlineSector } from './outlines.ts';

/**
 * A hall as a few shapes in hall units, for a picture a few centimetres wide. Paths are SVG path
 * data: fill them, and stroke them `strokeWidth` wide with round joins and caps, in one colour.
 */
export interface HallSketch {
  readonly bounds: Box;
  readonly stage: Box | null;
  readonly strokeWidth: number;
  /** A path for each of the hall's sectors. */
  readonly sectors: readonly string[];
  /** A path for each of the hall's standing areas. */
  readonly standing: readonly string[];
}

/** A sketch that says "you are here". */
export interface Locator extends HallSketch {
  /** The path of the place's own sector or standing area. */
  readonly own: string;
  readonly point: Point;
}

/** A sketch leaves out what is smaller than this share of the hall, or than an aisle. */
const DETAIL = { ofHall: 1 / 80, inRadii: 4 };

export const sketchOf = oncePerHall((hall): HallSketch => {
  const { home: bounds, stage, seatRadius } = hall;
  const span = Math.max(boxWidth(bounds), boxHeight(bounds));
  const tolerance = Math.max(span * DETAIL.ofHall, seatRadius * DETAIL.inRadii);
  return {
    bounds,
    stage,
    strokeWidth: 2 * seatRadius,
    sectors: hall.sectors.map((sector) =>
      outlineSector(hall, sector, tolerance).map(pathOf).join(''),
    ),
    standing: hall.standing.map((area) => pathOf(area.outline)),
  };
});

export function locatorOf(hall: Hall, id: SeatId): Locator {
  const sketch = sketchOf(hall);
  const area = standingAreaOf(hall, id);
  const own = area
    ? sketch.standing[id - hall.seats.count]
    : sketch.sectors[hall.sectors.indexOf(sectorOf(hall, id))];
  return { ...sketch, own, point: placePoint(hall, id) };
}

/** A seat's centre, or the middle of a standing area. */
export function placePoint(hall: Hall, id: SeatId): Point {
  const area = standingAreaOf(hall, id);
  return area ? boxCentre(boxOfPoints(area.outline)) : seatPoint(hall, id);
}

function pathOf(polygon: readonly Point[]): string {
  const short = (value: number): number => Number(value.toPrecision(6));
  return `M${polygon.map(({ x, y }) => `${short(x)} ${short(y)}`).join('L')}Z`;
}
