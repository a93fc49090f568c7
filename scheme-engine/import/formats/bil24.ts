import { rgb } from 'd3-color';
import { boxOfPoints, HallError } from '../../model/index.ts';
import { findAreas } from '../drawing/areas.ts';
import { figuresOf } from '../drawing/figures.ts';
import { MADE_UP_GROUP } from '../drawing/markup.ts';
import { printsLabels } from '../drawing/scenery.ts';
import { arrangeSeats, type LabelledSeat } from '../layout/arrange.ts';
import { roomyRadius, spacingOf } from '../layout/spacing.ts';
import type { Plan } from '../plan.ts';
import { problemOf } from '../problem.ts';
import { median, sampleOf } from '../statistics.ts';
import { backdropOf } from '../svg/backdrop.ts';
import type { Svg } from '../svg/parse-svg.ts';
import { fillOf, isHidden, lengthOf } from '../svg/style.ts';
import { scaleOf } from '../svg/transform.ts';
import { childElements, CONTAINERS, placeOf, placeParams, type SvgElement } from '../svg/tree.ts';
import { rowLabelOf } from '../words.ts';

// A row is a group labelled "#<sector>" in Inkscape, whose title is the row. Each of its circles is
// a seat, whose title is the number and whose fill is that of a swatch in the price key.
// A plan that Bil24 serves says the same in `sbt:` attributes. Those go stale once it is edited.
const PRICE_KEY = 'PriceCategory';
const KEYS = new Set([PRICE_KEY, 'Legend']);
const SAMPLE_SIZE = 500;

interface Row {
  readonly sector: string;
  readonly title: string;
  readonly circles: SvgElement[];
}

interface Parts {
  readonly rows: Row[];
  readonly keys: SvgElement[];
  readonly hidden: SvgElement[];
  /** Numbered circles in no row. */
  readonly loose: SvgElement[];
}

export function isBil24(element: SvgElement): boolean {
  if (isRow(element)) return rowTitleOf(element) === '' ? holdsSeat(element) : holdsRound(element);
  for (const child of element.children) {
    if (typeof child !== 'string' && child.children.length > 0 && isBil24(child)) return true;
  }
  return false;
}

/** Takes the seats and the keys out of the drawing, and leaves the rest as its backdrop. */
export function readBil24({ root, problems }: Svg): Plan {
  const parts: Parts = { rows: [], keys: [], hidden: [], loose: [] };
  takeParts(root, undefined, parts);
  const { zoneOf, strangeFills } = zoneFinder(root, parts.keys);
  const seats: LabelledSeat[] = [];
  for (const row of parts.rows) readRow(row, zoneOf, seats);
  const sectors = arrangeSeats(seats);

  const filled = parts.rows.filter(({ circles }) => circles.length > 0);
  const drawn =
    median(sampleOf(filled, SAMPLE_SIZE).map(({ circles }) => radiusOf(circles[0]))) || 1;
  const spacing = spacingOf(seats, { usual: 3 * drawn, tight: 3 * drawn });
  const scenery = figuresOf(root);
  const areas = findAreas(scenery, seats, 2 * drawn);
  const titles = new Set(areas.captions.map(({ element }) => element));
  const places = seats.length > 0 ? boxOfPoints(sampleOf(seats, SAMPLE_SIZE)) : undefined;
  const backdrop = backdropOf(root, (element) => titles.has(element), places);
  return {
    labels: 'read',
    draft: {
      backdrop: backdrop.markup,
      backdropBox: backdrop.box,
      backdropHasLabels: printsLabels(sectors, scenery, spacing.usual),
      stage: areas.stage,
      seatRadius: Math.min(drawn, roomyRadius(spacing)),
      sectors,
      standing: areas.standing,
    },
    problems: [
      ...problemOf('hidden-seats', parts.hidden, placeOf),
      ...problemOf('unknown-price', strangeFills),
      ...problemOf(
        'unsupported',
        parts.loose,
        (circle) => `a seat in no row at ${placeOf(circle)}`,
      ),
      ...problems,
      ...backdrop.problems,
    ],
  };
}

/** The name after the # of an Inkscape label, or '' if there is none or Inkscape made it up. */
function nameOf({ attributes }: SvgElement): string {
  const label = attributes['inkscape:label']?.trim();
  return label?.startsWith('#') && !MADE_UP_GROUP.test(label) ? label.slice(1).trim() : '';
}

const keyNameOf = (group: SvgElement): string => nameOf(group) || (group.attributes.id ?? '');
const isKey = (element: SvgElement): boolean =>
  element.name === 'g' && KEYS.has(keyNameOf(element));
const sectorOf = (group: SvgElement): string =>
  nameOf(group) || (group.attributes['sbt:sect'] ?? '');
const isRow = (element: SvgElement): boolean =>
  element.name === 'g' && sectorOf(element) !== '' && !isKey(element);
const seatLabelOf = ({ title, attributes }: SvgElement): string =>
  title || (attributes['sbt:seat'] ?? '');
const rowTitleOf = ({ title, attributes }: SvgElement): string =>
  title || (attributes['sbt:row'] ?? '');

/** Inkscape turns a circle into an ellipse when it is resized unevenly. Tables are untitled ones. */
function isRound({ name, title }: SvgElement): boolean {
  return name === 'circle' || (name === 'ellipse' && title !== '');
}

const holdsRound = (element: SvgElement): boolean =>
  isRound(element) || childElements(element).some(holdsRound);

const holdsSeat = (element: SvgElement): boolean =>
  (isRound(element) && seatLabelOf(element) !== '') || childElements(element).some(holdsSeat);

function takeParts(container: SvgElement, row: Row | undefined, parts: Parts): void {
  container.children = childElements(container).filter((child) => {
    if (isKey(child)) {
      parts.keys.push(child);
      return false;
    }
    if (isHidden(child)) {
      if (row ? holdsRound(child) : isBil24(child)) parts.hidden.push(child);
    } else if (isRow(child) || (row?.title === '' && child.name === 'g' && rowTitleOf(child))) {
      const sector = sectorOf(child) || (row?.sector ?? '');
      const inner: Row = { sector, title: rowTitleOf(child), circles: [] };
      parts.rows.push(inner);
      takeParts(child, inner, parts);
    } else if (CONTAINERS.has(child.name)) {
      takeParts(child, row, parts);
    } else if (row && isRound(child)) {
      row.circles.push(child);
      return false;
    } else if (isRound(child) && seatLabelOf(child) !== '') {
      parts.loose.push(child);
    }
    return true;
  });
}

function readRow(
  { sector, title, circles }: Row,
  zoneOf: (circle: SvgElement) => string,
  seats: LabelledSeat[],
): void {
  const row = rowLabelOf(title);
  for (const circle of circles) {
    const { a, b, c, d, e, f } = circle.matrix;
    const x = a * circle.x + c * circle.y + e;
    const y = b * circle.x + d * circle.y + f;
    if (!Number.isFinite(x + y)) {
      const message = `A seat's centre is not a number (${placeOf(circle)}).`;
      throw new HallError('bad-value', message, placeParams(circle));
    }
    seats.push({ x, y, sector, row, label: seatLabelOf(circle), zone: zoneOf(circle) });
  }
}

function radiusOf({ attributes, matrix }: SvgElement): number {
  return lengthOf(attributes.r ?? attributes.rx) * scaleOf(matrix);
}

/** A colour with no swatch is a zone of its own, named by its hex code. */
function zoneFinder(
  root: SvgElement,
  keys: readonly SvgElement[],
): {
  zoneOf: (circle: SvgElement) => string;
  strangeFills: readonly string[];
} {
  const swatches = keys
    .filter((key) => keyNameOf(key) === PRICE_KEY)
    .flatMap(childElements)
    .filter((shape) => shape.name === 'circle');
  // Reversed, so that the first of two swatches of one colour wins.
  const byColour = new Map(
    swatches.reverse().map((swatch) => [rgb(fillOf(swatch)).formatHex(), nameOf(swatch)]),
  );
  const byIndex = new Map(
    childElements(root)
      .filter(({ name }) => name === 'metadata')
      .flatMap(childElements)
      .filter(({ name }) => name === 'sbt:category')
      .map(({ attributes: { 'sbt:index': index, 'sbt:name': name } }) => [index, name || index]),
  );
  const byFill = new Map<string, string>();
  const strangeFills: string[] = [];

  function zoneOf(circle: SvgElement): string {
    const category = circle.title === '' && byIndex.get(circle.attributes['sbt:cat']);
    if (category) return category;
    const fill = fillOf(circle);
    const known = byFill.get(fill);
    if (known !== undefined) return known;
    const colour = rgb(fill).formatHex();
    if (!byColour.has(colour)) strangeFills.push(`${fill}, first at ${placeOf(circle)}`);
    const zone = byColour.get(colour) || colour;
    byFill.set(fill, zone);
    return zone;
  }
  return { zoneOf, strangeFills };
}
