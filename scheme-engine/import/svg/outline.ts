import svgPath from 'svgpath';
import { applyToPoint } from 'transformation-matrix';
import type { Point } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { numbersIn } from './numbers.ts';
import { inheritedProperty, lengthOf } from './style.ts';
import { scaleOf } from './transform.ts';
import type { SvgElement } from './tree.ts';

/** A line, or the edge of a region, with its curves cut into straight steps. */
export type Ring = readonly Point[];

const STEPS_IN_A_CURVE = 4;
const STEPS_IN_AN_ELLIPSE = 72;

/** The lines that an element draws, in the plan's coordinates. None for text and for groups. */
export function ringsOf(element: SvgElement): Ring[] {
  return ownRingsOf(element).map((ring) => ring.map((p) => applyToPoint(element.matrix, p)));
}

/** How wide its lines are in the plan. */
export const penWidthOf = (element: SvgElement): number =>
  (lengthOf(inheritedProperty(element, 'stroke-width') ?? '1') || 0) * scaleOf(element.matrix);

/** The same as `ringsOf` in the element's own coordinates. */
export function ownRingsOf({ name, attributes, x, y }: SvgElement): Ring[] {
  switch (name) {
    case 'rect':
    case 'use':
    case 'image':
      return [corners(x, y, x + lengthOf(attributes.width), y + lengthOf(attributes.height))];
    case 'circle':
    case 'ellipse': {
      const r = lengthOf(attributes.r);
      return [ellipse({ x, y }, r || lengthOf(attributes.rx), r || lengthOf(attributes.ry))];
    }
    case 'line':
      return [pairs(['x1', 'y1', 'x2', 'y2'].map((key) => lengthOf(attributes[key])))];
    case 'polyline':
    case 'polygon':
      return [pairs(numbersIn(attributes.points ?? ''))];
    case 'path':
      return ringsOfPath(attributes.d ?? '');
    default:
      return [];
  }
}

export function ellipse({ x, y }: Point, rx: number, ry: number): Ring {
  return Array.from({ length: STEPS_IN_AN_ELLIPSE }, (_, i) => {
    const angle = (2 * Math.PI * i) / STEPS_IN_AN_ELLIPSE;
    return { x: x + rx * Math.cos(angle), y: y + ry * Math.sin(angle) };
  });
}

export function corners(left: number, top: number, right: number, bottom: number): Ring {
  return pairs([left, top, right, top, right, bottom, left, bottom]);
}

/** A path is measured, and at once asked whether it is many seats in one. */
export const ringsOfPath = rememberLast((path: string): Ring[] => {
  const rings: Point[][] = [];
  let ring: Point[] = [];
  const segments = svgPath(path).abs().unarc().unshort();
  segments.iterate((segment, _index, x, y) => {
    const [command] = segment;
    const values = segment as unknown as readonly number[];
    if (command === 'M') rings.push((ring = []));
    if (command === 'H') ring.push({ x: values[1], y });
    else if (command === 'V') ring.push({ x, y: values[1] });
    else if (command === 'C' || command === 'Q') addCurve(ring, x, y, values);
    else if (values.length === 3) ring.push({ x: values[1], y: values[2] });
  });
  return rings;
});

function addCurve(ring: Point[], x: number, y: number, segment: readonly number[]): void {
  for (let step = 1; step <= STEPS_IN_A_CURVE; step++) {
    const t = step / STEPS_IN_A_CURVE;
    ring.push({ x: alongCurve(x, segment, 1, t), y: alongCurve(y, segment, 2, t) });
  }
}

/** One coordinate of a quadratic or cubic curve, whose control values start at `at`. */
function alongCurve(start: number, segment: readonly number[], at: number, t: number): number {
  const u = 1 - t;
  return segment.length === 5
    ? u * u * start + 2 * u * t * segment[at] + t * t * segment[at + 2]
    : u * u * (u * start + 3 * t * segment[at]) +
        t * t * (3 * u * segment[at + 2] + t * segment[at + 4]);
}

function pairs(values: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let i = 1; i < values.length; i += 2) points.push({ x: values[i - 1], y: values[i] });
  return points;
}
