import { identity } from 'transformation-matrix';
import { distance } from '../../model/along-row.ts';
import type { Point } from '../../model/index.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { median, shareOf } from '../statistics.ts';
import { type Caption, captionsOf } from '../svg/captions.ts';
import { ellipse, penWidthOf, type Ring, ringsOf } from '../svg/outline.ts';
import { inheritedProperty, isHidden } from '../svg/style.ts';
import { CONTAINERS, type SvgElement } from '../svg/tree.ts';
import { LEGEND } from '../words.ts';
import { type Figure, figureOf, LONGEST_THING, MOST_PARTS } from './figure.ts';
import { type Joiner, joiner } from './join-parts.ts';
import { wordingOf } from './markup.ts';
import { measured, type OwnShape, ownShapeOf, shapeOf } from './measure.ts';
import { type MovedShape, pathMeasurer } from './path-shapes.ts';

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
  readonly join: Joiner;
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
    join: joiner(),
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
  const whole =
    mayBeOne && count > 1 && count <= MOST_PARTS && survey.join(figures.slice(start), group);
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

/** Optimisers merge the seats of one colour into one path. Outlined words are not so even. */
function mergedFigures(path: SvgElement): Figure[] | undefined {
  const figures = ringsOf(path).flatMap((ring) => {
    const shape = shapeOf([ring]);
    return shape ? figureOf(measured(shape.moments, identity()), path, path, () => ring) : [];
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
    return figureOf(disc, element, element, () => ellipse(disc, radius, radius));
  });
}
