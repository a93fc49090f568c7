import { distance } from '../../model/along-row.ts';
import {
  type Box,
  boxCentre,
  boxHeight,
  boxWidth,
  growBox,
  type Point,
} from '../../model/index.ts';
import { sampleOf, shareOf } from '../statistics.ts';
import { coreOf } from './spacing.ts';

/** What the audience looks at. */
export interface Focus {
  /** The unit vector in which someone at a place looks. */
  readonly facingAt: (x: number, y: number) => Point;
  /** Whether the rows are known to curve around it. */
  readonly isCertain?: boolean;
  readonly distanceFrom: (seat: Point) => number;
  /** Sectors are numbered in the order of this. */
  readonly rankOf: (sectorCentre: Point, spacing: number) => number;
}

/** Of the hall's shorter side: a hole of this radius in the middle is a pitch or a floor. */
const HOLE = 0.15;
/** In spacings. Sectors about this far from the stage as each other are numbered from the left. */
const TIER = 4;
const STRAYS = 0.005;
const SAMPLE_SIZE = 4_000;

/** Without a stage, a bowl faces its middle and any other hall faces the top. */
export function focusOf(points: readonly Point[], stage?: Box): Focus {
  const sample = sampleOf(points, SAMPLE_SIZE);
  const box = coreOf(sample, STRAYS);
  const centre = boxCentre(box);
  const shortSide = Math.min(boxWidth(box), boxHeight(box));
  const inHole = shareOf(sample, (point) => distance(point, centre) <= HOLE * shortSide);
  if (inHole <= STRAYS && points.length * STRAYS >= 1) {
    // The middle of an oblong bowl is a line along its length.
    const rankOf = ({ x, y }: Point): number => Math.atan2(centre.x - x, y - centre.y);
    return { ...towards(growBox(box, -shortSide / 2)), rankOf };
  }
  const top = box.minY - boxWidth(box) - boxHeight(box);
  return towards(stage ?? { ...box, minY: top, maxY: top });
}

export function fanFocus({ x, y }: Point): Focus {
  return { ...towards({ minX: x, minY: y, maxX: x, maxY: y }), isCertain: true };
}

function towards({ minX, minY, maxX, maxY }: Box): Focus {
  const across = (x: number): number => Math.min(Math.max(x, minX), maxX) - x;
  const down = (y: number): number => Math.min(Math.max(y, minY), maxY) - y;
  const distanceFrom = ({ x, y }: Point): number => Math.hypot(across(x), down(y));
  return {
    distanceFrom,
    rankOf: (centre, spacing) => Math.round(distanceFrom(centre) / (TIER * spacing)),
    facingAt(x, y) {
      const length = Math.sqrt(across(x) ** 2 + down(y) ** 2) || 1;
      return { x: across(x) / length, y: down(y) / length };
    },
  };
}
