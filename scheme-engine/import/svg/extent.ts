import svgPath from 'svgpath';
import { applyToPoint } from 'transformation-matrix';
import { type Box, boxOfPoints, growBox, joinBoxes, type Point } from '../../model/index.ts';
import { DEFINITIONS } from './allow-list.ts';
import { safeChildElements, type SafeElement } from './sanitise.ts';
import { inheritedProperty, lengthOf } from './style.ts';
import { numbersIn, scaleOf } from './transform.ts';
import { type SvgElement, textOf } from './tree.ts';

const DEFAULT_FONT_SIZE = 16;
/** In ems. Text cannot be measured without its font, so this errs on the wide side. */
const LETTER_WIDTH = 0.75;

/** A box that holds all that shows of a drawing: what is on the page, without the blank margins. */
export function extentOf(root: SafeElement): Box | undefined {
  const page = pageOf(root.source);
  let extent: Box | undefined;
  const visit = (element: SafeElement): void => {
    if (DEFINITIONS.has(element.name)) return;
    // A clone is not followed to its original: it may be anywhere on the page.
    const box = element.name === 'use' ? page : clip(shapeBox(element.source), page);
    if (box) extent = extent ? joinBoxes(extent, box) : box;
    safeChildElements(element).forEach(visit);
  };
  visit(root);
  return extent;
}

function pageOf({ attributes }: SvgElement): Box | undefined {
  const size = [0, 0, lengthOf(attributes.width), lengthOf(attributes.height)];
  const [minX, minY, width, height] = attributes.viewBox ? numbersIn(attributes.viewBox) : size;
  const page = { minX, minY, maxX: minX + width, maxY: minY + height };
  return width > 0 && height > 0 && isFiniteBox(page) ? page : undefined;
}

const isFiniteBox = (box: Box): boolean => Object.values(box).every(Number.isFinite);

function clip(box: Box, page = box): Box | undefined {
  const minX = Math.max(box.minX, page.minX);
  const minY = Math.max(box.minY, page.minY);
  const maxX = Math.min(box.maxX, page.maxX);
  const maxY = Math.min(box.maxY, page.maxY);
  const clipped = { minX, minY, maxX, maxY };
  return minX <= maxX && minY <= maxY && isFiniteBox(clipped) ? clipped : undefined;
}

function shapeBox(element: SvgElement): Box {
  const box = boxOfPoints(hullOf(element).map((point) => applyToPoint(element.matrix, point)));
  const pen = lengthOf(inheritedProperty(element, 'stroke-width') ?? '1') || 0;
  return growBox(box, pen * scaleOf(element.matrix));
}

/** Points, in the element's own coordinates, whose convex hull holds it. */
function hullOf(element: SvgElement): Point[] {
  const { attributes } = element;
  const read = (...names: string[]): number[] => names.map((name) => lengthOf(attributes[name]));
  switch (element.name) {
    case 'rect':
    case 'image': {
      const [x, y, width, height] = read('x', 'y', 'width', 'height');
      return corners(x, y, x + width, y + height);
    }
    case 'circle':
    case 'ellipse': {
      const [x, y, r, rx, ry] = read('cx', 'cy', 'r', 'rx', 'ry');
      return corners(x - (r || rx), y - (r || ry), x + (r || rx), y + (r || ry));
    }
    case 'line':
      return pairs(read('x1', 'y1', 'x2', 'y2'));
    case 'polyline':
    case 'polygon':
      return pairs(numbersIn(attributes.points ?? ''));
    case 'path':
      return controlPoints(attributes.d ?? '');
    case 'text':
    case 'tspan':
      return textHull(element);
    default:
      return [];
  }
}

function controlPoints(path: string): Point[] {
  const points: Point[] = [];
  const curves = svgPath(path).abs().unarc().unshort();
  curves.iterate(([command, ...values], _index, x, y) => {
    if (command === 'H') points.push(...pairs([...values, y]));
    else if (command === 'V') points.push(...pairs([x, ...values]));
    else points.push(...pairs(values));
  });
  return points;
}

function textHull(element: SvgElement): Point[] {
  const ownText = element.children.some((child) => typeof child === 'string' && child.trim());
  if (!ownText) return [];
  const [x, y] = ['x', 'y'].map((axis) => {
    const position = element.attributes[axis] ?? element.parent?.attributes[axis];
    return Number.parseFloat(position ?? '0');
  });
  const size = lengthOf(inheritedProperty(element, 'font-size')) || DEFAULT_FONT_SIZE;
  const width = LETTER_WIDTH * size * textOf(element).length;
  const anchor = inheritedProperty(element, 'text-anchor');
  const left = x - (anchor === 'end' ? width : anchor === 'middle' ? width / 2 : 0);
  return corners(left, y - size, left + width, y + size / 3);
}

function corners(left: number, top: number, right: number, bottom: number): Point[] {
  return pairs([left, top, right, top, right, bottom, left, bottom]);
}

function pairs(values: readonly number[]): Point[] {
  return Array.from({ length: values.length >> 1 }, (_, i) => ({
    x: values[2 * i],
    y: values[2 * i + 1],
  }));
}
