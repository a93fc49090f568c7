import { identity } from 'transformation-matrix';
import { distance } from '../../model/along-row.ts';
import type { Point } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { bestOf, median, shareOf } from '../statistics.ts';
import { GRAPHICS } from '../svg/allow-list.ts';
import { type Caption, captionsOf } from '../svg/captions.ts';
import { ellipse, penWidthOf, type Ring, ringsOf } from '../svg/outline.ts';
import { inheritedProperty, isHidden } from '../svg/style.ts';
import { CONTAINERS, type SvgElement, walk } from '../svg/tree.ts';
import { LEGEND } from '../words.ts';
import { carriesData, wordingOf } from './markup.ts';
import { hullOf, type Measure, measured, type OwnShape, ownShapeOf, shapeOf } from './measure.ts';
import { type MovedShape, pathMeasurer } from './path-shapes.ts';

/** One thing to the eye: a shape, or a small group of them such as a chair with its arms. */
export interface Figure extends Measure {
  /** Whose attributes and colour count. */
  readonly element: SvgElement;
  /** What draws all of it. */
  readonly body: SvgElement;
  /** The outermost element that holds no other figure. */
  owner: SvgElement;
  /** Where it is not the outline of `element`. */
  readonly outline: Ring | undefined;
}

export interface Figures {
  readonly figures: readonly Figure[];
  /** The same with no group taken as one thing. */
  readonly shapes: readonly Figure[];
  readonly captions: readonly Caption[];
  /** The elements that hide others, unless those were asked for. */
  readonly hidden: readonly SvgElement[];
  /** The groups that call themselves so. */
  readonly legends: readonly SvgElement[];
}

const MOST_PARTS = 60;
const LONGEST_THING = 2;
/** The parts of one thing cover this much of their hull. */
const DENSEST_HEAP = 0.45;
const FEWEST_MERGED = 6;
const CURVE = /[acqst]/i;

const isLegend = rememberLast((words: string) => LEGEND.test(words));

/** The figures found so far. */
interface Survey extends Figures {
  readonly figures: Figure[];
  readonly shapes: Figure[];
  readonly captions: Caption[];
  readonly hidden: SvgElement[];
  readonly legends: SvgElement[];
  readonly measurePath: (path: string) => MovedShape;
  readonly root: SvgElement;
  readonly withHidden: boolean;
}

export function figuresOf(root: SvgElement, withHidden = false): Figures {
  const survey: Survey = {
    figures: [],
    shapes: [],
    captions: [],
    hidden: [],
    legends: [],
    measurePath: pathMeasurer(),
    root,
    withHidden,
  };
  visit(root, survey);
  const { figures, shapes, captions, hidden, legends } = survey;
  return { figures, shapes, captions, hidden, legends };
}

/** Tells whether the element may yet be part of one thing. */
function visit(element: SvgElement, survey: Survey): boolean {
  if (!survey.withHidden && element !== survey.root && isHidden(element))
    survey.hidden.push(element);
  else if (CONTAINERS.has(element.name)) return visitGroup(element, survey);
  else if (element.name !== 'text') visitShape(element, survey);
  else for (const line of captionsOf(element)) survey.captions.push(line);
  return true;
}

function visitGroup(group: SvgElement, survey: Survey): boolean {
  const { figures } = survey;
  const start = figures.length;
  let mayBeOne = group !== survey.root;
  if (mayBeOne && isLegend(wordingOf(group))) survey.legends.push(group);
  for (let i = 0; i < group.children.length; i++) {
    const child = group.children[i];
    if (typeof child !== 'string' && !visit(child, survey)) mayBeOne = false;
  }
  const count = figures.length - start;
  const whole = mayBeOne && count > 1 && count <= MOST_PARTS && joined(figures.slice(start), group);
  if (whole) figures.splice(start, count, whole);
  if (figures.length === start + 1) figures[start].owner = group;
  return figures.length <= start + 1;
}

function visitShape(element: SvgElement, survey: Survey): void {
  const dots = element.name === 'path' || element.name === 'line' ? dotsOf(element) : undefined;
  if (dots) {
    for (const dot of dots) add(dot, survey);
  } else if (element.name === 'path') {
    const moved = survey.measurePath(element.attributes.d ?? '');
    const merged = (moved.shape?.rings ?? 0) >= FEWEST_MERGED && mergedFigures(element);
    if (merged) for (const figure of merged) add(figure, survey);
    else if (moved.shape) add(placedFigure(element, moved.shape, moved), survey);
  } else {
    const shape = ownShapeOf(element);
    if (shape) add(placedFigure(element, shape, element), survey);
  }
}

const measuredOnce = rememberLast(measured);

function placedFigure(element: SvgElement, { moments }: OwnShape, origin: Point): Figure {
  const { matrix } = element;
  const { x, y, form, size, stretch } = measuredOnce(moments, matrix);
  return {
    x: x + matrix.a * origin.x + matrix.c * origin.y,
    y: y + matrix.b * origin.x + matrix.d * origin.y,
    form,
    size,
    stretch,
    element,
    body: element,
    owner: element,
    outline: undefined,
  };
}

function add(figure: Figure, survey: Survey): void {
  const { x, y, size, stretch } = figure;
  if (!(size > 0 && Number.isFinite(x + y + size + stretch))) return;
  survey.figures.push(figure);
  survey.shapes.push(figure);
}

/** What shares a group with a figure's main shape, such as its number as text or as outlines. */
export function otherPartsOf({ element, owner }: Figure): SvgElement[] {
  const parts: SvgElement[] = [];
  if (owner === element) return parts;
  walk(owner, (part) => {
    const isDrawn = GRAPHICS.has(part.name) && !CONTAINERS.has(part.name);
    if (isDrawn && part !== element && parts.length < MOST_PARTS) parts.push(part);
  });
  return parts;
}

export function outlineOf({ outline, element }: Figure): Ring {
  if (outline) return outline;
  const rings = ringsOf(element);
  return bestOf(rings, (ring) => shapeOf([ring])?.moments.area ?? 0) ?? [];
}

function figureOf(measure: Measure, element: SvgElement, body: SvgElement, outline?: Ring): Figure {
  const { x, y, form, size, stretch } = measure;
  return { x, y, form, size, stretch, element, body, owner: body, outline };
}

/** Optimisers merge the seats of one colour into one path. Outlined words are not so even. */
function mergedFigures(path: SvgElement): Figure[] | undefined {
  const figures = ringsOf(path).flatMap((ring) => {
    const shape = shapeOf([ring]);
    return shape ? figureOf(measured(shape.moments, identity()), path, path, ring) : [];
  });
  const usual = median(figures.map(({ size }) => size));
  const isUsual = ({ size, form, stretch }: Figure): boolean =>
    Math.abs(size / usual - 1) < 0.1 && form !== 'hollow' && stretch < LONGEST_THING;
  return shareOf(figures, isUsual) >= 0.8 ? figures : undefined;
}

/** A line of no length with round ends is the shortest way to write a disc. */
function dotsOf(element: SvgElement): Figure[] | undefined {
  if (inheritedProperty(element, 'stroke-linecap') !== 'round') return undefined;
  if (CURVE.test(element.attributes.d ?? '')) return undefined;
  const radius = penWidthOf(element) / 2;
  const rings = ringsOf(element);
  const isDot = (ring: Ring): boolean =>
    ring.length > 1 && ring.every((point) => distance(point, ring[0]) < radius / 4);
  if (!rings.every(isDot)) return undefined;
  return rings.map(([{ x, y }]) => {
    const disc = { x, y, form: 'round', size: 2 * radius, stretch: 1 } as const;
    return figureOf(disc, element, element, ellipse(disc, radius, radius));
  });
}

function joined(parts: readonly Figure[], group: SvgElement): Figure | undefined {
  const largest = parts.reduce((a, b) => (b.size > a.size ? b : a));
  if (holdsSeveral(parts, largest)) return undefined;
  const { element } = parts.find((part) => carriesData(part.element)) ?? largest;
  const isOnLargest = (part: Figure): boolean =>
    distance(part, largest) + part.size / 2 <= 0.6 * largest.size;
  if (parts.every(isOnLargest)) return figureOf(largest, element, group, outlineOf(largest));

  const hull = hullOf(
    parts.flatMap((part) => (part.outline ? [part.outline] : ringsOf(part.element))),
  );
  const shape = shapeOf([hull]);
  const whole = shape && measured(shape.moments, identity());
  if (!whole || !(whole.stretch <= LONGEST_THING)) return undefined;
  const cover = parts.reduce((sum, { size }) => sum + (size / whole.size) ** 2, 0);
  // A number of two outlined digits is no more solid than they are.
  const form = parts.some((part) => part.form !== 'hollow' && part.stretch < 3)
    ? whole.form
    : 'hollow';
  return cover >= DENSEST_HEAP ? figureOf({ ...whole, form }, element, group, hull) : undefined;
}

/** Whether a group is rather a row, a box or a table: a chair has no repeated parts but its arms. */
function holdsSeveral(parts: readonly Figure[], largest: Figure): boolean {
  return parts.some((part) => {
    const others = parts.filter((other) => distance(part, other) > part.size / 2);
    if (carriesData(part.element) && others.some(({ element }) => carriesData(element)))
      return true;
    if (part.stretch > 1.7) return false;
    const twins = others.filter(
      ({ form, size }) => form === part.form && Math.abs(size / part.size - 1) < 0.08,
    ).length;
    const isSeatLike =
      part.form === 'round' || (part.form === 'solid' && part.size > 0.4 * largest.size);
    return twins >= (isSeatLike ? 1 : 2);
  });
}
