import { rgb } from 'd3-color';
import { applyToPoint } from 'transformation-matrix';
import { HallError, type SeatDraft } from '../../model/index.ts';
import { arrangeSeats, type LabelledRow } from '../layout/arrange.ts';
import { median, roomyRadius, spacingOf } from '../layout/spacing.ts';
import type { Plan } from '../plan.ts';
import { problemOf } from '../problem.ts';
import { backdropOf } from '../svg/backdrop.ts';
import { inheritedProperty, isHidden, lengthOf } from '../svg/style.ts';
import { scaleOf } from '../svg/transform.ts';
import { childElements, placeOf, type SvgElement, titleOf } from '../svg/tree.ts';

// A row is a group labelled "#<sector>" in Inkscape, whose title is the row. Each of its circles is
// a seat, whose title is the number and whose fill is that of a swatch in the price key.
const PRICE_KEY = 'PriceCategory';
const KEYS = new Set([PRICE_KEY, 'Legend']);
const NO_ROW = new Set(['no', '-']);
const CONTAINERS = new Set(['g', 'a', 'switch']);

interface Row {
  readonly group: SvgElement;
  readonly circles: SvgElement[];
}

interface Parts {
  readonly rows: Row[];
  readonly keys: SvgElement[];
  readonly hidden: SvgElement[];
}

export function isBil24(element: SvgElement): boolean {
  return isRow(element) ? holdsRound(element) : childElements(element).some(isBil24);
}

export function readBil24(root: SvgElement): Plan {
  const parts: Parts = { rows: [], keys: [], hidden: [] };
  findParts(root, undefined, parts);
  const circles = parts.rows.flatMap((row) => row.circles);
  const { zoneOf, strangeFills } = zoneFinder(parts.keys);
  const rows = parts.rows.map((row) => readRow(row, zoneOf));
  const seats = rows.flatMap((row) => row.seats);
  const spacing = spacingOf(seats);
  const backdrop = backdropOf(root, new Set([...circles, ...parts.keys]));

  return {
    labels: 'read',
    draft: {
      backdrop: backdrop.markup,
      backdropBox: backdrop.box,
      seatRadius: Math.min(
        median(circles.map(radiusOf)),
        spacing ? roomyRadius(spacing) : Infinity,
      ),
      sectors: arrangeSeats(rows),
      standing: [],
    },
    problems: [
      ...problemOf('hidden-seats', parts.hidden, placeOf),
      ...problemOf('unknown-price', strangeFills),
      ...backdrop.problems,
    ],
  };
}

/** The name after the # of an Inkscape label, or '' if there is none. */
function nameOf({ attributes }: SvgElement): string {
  const label = attributes['inkscape:label']?.trim();
  return label?.startsWith('#') ? label.slice(1).trim() : '';
}

const keyNameOf = (group: SvgElement): string => nameOf(group) || (group.attributes.id ?? '');
const isKey = (element: SvgElement): boolean =>
  element.name === 'g' && KEYS.has(keyNameOf(element));
const isRow = (element: SvgElement): boolean =>
  element.name === 'g' && nameOf(element) !== '' && !isKey(element);

/** Inkscape turns a circle into an ellipse when it is resized unevenly. Tables are untitled ones. */
function isRound(element: SvgElement): boolean {
  return element.name === 'circle' || (element.name === 'ellipse' && titleOf(element) !== '');
}

const holdsRound = (element: SvgElement): boolean =>
  isRound(element) || childElements(element).some(holdsRound);

function findParts(container: SvgElement, row: Row | undefined, parts: Parts): void {
  for (const child of childElements(container)) {
    if (isKey(child)) {
      parts.keys.push(child);
    } else if (isHidden(child)) {
      if (row ? holdsRound(child) : isBil24(child)) parts.hidden.push(child);
    } else if (isRow(child)) {
      const inner: Row = { group: child, circles: [] };
      parts.rows.push(inner);
      findParts(child, inner, parts);
    } else if (CONTAINERS.has(child.name)) {
      findParts(child, row, parts);
    } else if (row && isRound(child)) {
      row.circles.push(child);
    }
  }
}

function readRow({ group, circles }: Row, zoneOf: (circle: SvgElement) => string): LabelledRow {
  const seats = circles.map((circle): SeatDraft => {
    const { cx, cy } = circle.attributes;
    const { x, y } = applyToPoint(circle.matrix, { x: lengthOf(cx), y: lengthOf(cy) });
    if (!Number.isFinite(x + y + radiusOf(circle))) {
      throw new HallError(
        'bad-value',
        `A seat's centre or radius is not a number (${placeOf(circle)}).`,
      );
    }
    return { x, y, label: titleOf(circle), zone: zoneOf(circle) };
  });
  const title = titleOf(group);
  return { sector: nameOf(group), label: NO_ROW.has(title.toLowerCase()) ? '' : title, seats };
}

function radiusOf({ attributes, matrix }: SvgElement): number {
  return lengthOf(attributes.r ?? attributes.rx) * scaleOf(matrix);
}

const fillOf = (shape: SvgElement): string => inheritedProperty(shape, 'fill') ?? 'black';

/** A colour with no swatch is a zone of its own, named by its hex code. */
function zoneFinder(keys: readonly SvgElement[]): {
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
  const byFill = new Map<string, string>();
  const strangeFills: string[] = [];

  function zoneOf(circle: SvgElement): string {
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
