import { polygonHull } from 'd3-polygon';
import type { Matrix } from 'transformation-matrix';
import { type Point, polygonContains } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { ownRingsOf, type Ring } from '../svg/outline.ts';
import { lengthOf, ownProperty } from '../svg/style.ts';
import type { SvgElement } from '../svg/tree.ts';
import { carriesData } from './markup.ts';

/** `hollow` is for letters, icons and lines, which fill little of their convex hull. */
export type Form = 'round' | 'solid' | 'hollow';

/** What stays the same when a shape is turned or mirrored, and its centre. */
export interface Measure extends Point {
  readonly form: Form;
  /** The diameter of a disc as large as its convex hull. */
  readonly size: number;
  /** Its length over its width. */
  readonly stretch: number;
}

/** A region's centre, area and covariance, which a matrix can transform without its outline. */
export interface Moments extends Point {
  readonly form: Form;
  readonly area: number;
  readonly xx: number;
  readonly xy: number;
  readonly yy: number;
}

/** The furthest corner's distance in variances: 4 for an ellipse, 6 for a rectangle. */
const ROUND_REACH = 4.6;
const UNSTATED_RADIUS = 5;
const SOLID_SHARE = 0.8;
/** In a path of more lines than this, looking for holes would take too long. */
const MOST_HOLES = 50;

export function measured(own: Moments, { a, b, c, d, e, f }: Matrix): Measure {
  const xx = a * a * own.xx + 2 * a * c * own.xy + c * c * own.yy;
  const yy = b * b * own.xx + 2 * b * d * own.xy + d * d * own.yy;
  const xy = a * b * own.xx + (a * d + b * c) * own.xy + c * d * own.yy;
  const spread = Math.sqrt((xx - yy) ** 2 + 4 * xy * xy);
  return {
    x: a * own.x + c * own.y + e,
    y: b * own.x + d * own.y + f,
    form: own.form,
    size: 2 * Math.sqrt((own.area * Math.abs(a * d - b * c)) / Math.PI),
    stretch: Math.sqrt((xx + yy + spread) / (xx + yy - spread)),
  };
}

export interface OwnShape {
  readonly moments: Moments;
  /** How many separate lines it is drawn with. */
  readonly rings: number;
}

const [roundBoxOf, solidBoxOf] = (['round', 'solid'] as const).map((form) =>
  rememberLast((width: number, height: number) =>
    upright(form, width / 2, height / 2, width, height),
  ),
);
const discOf = rememberLast((rx: number, ry: number) => upright('round', 0, 0, 2 * rx, 2 * ry));

/**
 * Measures an element about its own `x` and `y`. A seat is mostly the one before it in another
 * place, and then gets the same object.
 */
export function ownShapeOf(element: SvgElement): OwnShape | undefined {
  const { name, attributes } = element;
  if (name === 'circle' || name === 'ellipse') {
    const rx = name === 'circle' ? radiusOf(element) : lengthOf(attributes.rx ?? attributes.ry);
    return discOf(rx, name === 'circle' ? rx : lengthOf(attributes.ry ?? attributes.rx));
  }
  // A `use` is left only if its original is in another file, and then stands for its box.
  if (name === 'rect' || name === 'image' || name === 'use') {
    const width = lengthOf(attributes.width);
    const height = lengthOf(attributes.height);
    const isRound = 2 * lengthOf(attributes.rx) >= Math.max(width, height);
    return (isRound ? roundBoxOf : solidBoxOf)(width, height);
  }
  return shapeOf(ownRingsOf(element));
}

/** A site may set it in a style sheet, which may not have come with the drawing. */
function radiusOf(circle: SvgElement): number {
  const radius = circle.attributes.r ?? ownProperty(circle, 'r');
  return radius === undefined && carriesData(circle) ? UNSTATED_RADIUS : lengthOf(radius);
}

function upright(form: Form, x: number, y: number, width: number, height: number): OwnShape {
  const area = width * height * (form === 'round' ? Math.PI / 4 : 1);
  const share = form === 'round' ? 1 / 16 : 1 / 12;
  const moments = { form, x, y, area, xx: share * width ** 2, xy: 0, yy: share * height ** 2 };
  return { moments, rings: 1 };
}

export function hullOf(rings: readonly Ring[]): Ring {
  const points: [number, number][] = [];
  for (const ring of rings) for (const { x, y } of ring) points.push([x, y]);
  const hull = polygonHull(points);
  return hull?.map(([x, y]) => ({ x, y })) ?? [];
}

/** Undefined for what encloses nothing. */
export function shapeOf(rings: readonly Ring[]): OwnShape | undefined {
  const hull = hullOf(rings);
  const { x, y, area, xx, xy, yy } = momentsOf(hull);
  if (!(area > 0)) return undefined;
  const areas = rings.map((ring) => momentsOf(ring).area);
  const outer = areas.reduce((a, b) => Math.max(a, b));
  const edge = rings[areas.indexOf(outer)];
  const isHole = (ring: Ring): boolean =>
    ring !== edge &&
    ring.length > 0 &&
    rings.length <= MOST_HOLES &&
    polygonContains(edge, ring[0]);
  const filled = areas.reduce((sum, part, i) => sum + (isHole(rings[i]) ? -part : part), 0);
  const reach = hull.reduce((furthest, corner) => {
    const [u, v] = [corner.x - x, corner.y - y];
    return Math.max(furthest, (yy * u * u - 2 * xy * u * v + xx * v * v) / (xx * yy - xy * xy));
  }, 0);
  const isEven = Math.hypot(xx - yy, 2 * xy) < 0.15 * (xx + yy);
  const isDisc = reach < ROUND_REACH && outer > 0.95 * area && (isEven || rings.length === 1);
  const form = isDisc ? 'round' : filled > SOLID_SHARE * area ? 'solid' : 'hollow';
  return { moments: { form, x, y, area, xx, xy, yy }, rings: rings.length };
}

/** By Green's theorem, about the first corner so that far-off shapes lose no precision. */
function momentsOf(ring: Ring): Omit<Moments, 'form'> {
  const origin = ring[0] ?? { x: 0, y: 0 };
  let [twice, x, y, xx, xy, yy] = [0, 0, 0, 0, 0, 0];
  for (let i = 2; i < ring.length; i++) {
    const u = ring[i - 1].x - origin.x;
    const v = ring[i - 1].y - origin.y;
    const s = ring[i].x - origin.x;
    const t = ring[i].y - origin.y;
    const cross = u * t - s * v;
    twice += cross;
    x += (u + s) * cross;
    y += (v + t) * cross;
    xx += (u * u + u * s + s * s) * cross;
    yy += (v * v + v * t + t * t) * cross;
    xy += (2 * u * v + u * t + s * v + 2 * s * t) * cross;
  }
  [x, y] = [x / (3 * twice), y / (3 * twice)];
  return {
    x: origin.x + x,
    y: origin.y + y,
    area: Math.abs(twice) / 2,
    xx: xx / (6 * twice) - x * x,
    xy: xy / (12 * twice) - x * y,
    yy: yy / (6 * twice) - y * y,
  };
}
