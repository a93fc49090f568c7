import type { Box, Point } from '../../model/index.ts';
import { singleSpaced } from '../text.ts';
import { inheritedProperty, lengthOf } from './style.ts';
import { scaleOf } from './transform.ts';
import type { SvgElement } from './tree.ts';

/** A line of text, at its centre. Text cannot be measured without its font, so that is an estimate. */
export interface Caption extends Point {
  readonly text: string;
  readonly box: Box;
  /** Of the font. */
  readonly size: number;
  readonly element: SvgElement;
}

interface Line extends Point {
  text: string;
  readonly source: SvgElement;
}

const DEFAULT_FONT_SIZE = 16;
/** In ems. */
const LETTER_WIDTH = 0.58;
const MIDDLE_HEIGHT = 0.35;

/** The lines of a `<text>`. Spans that only kern a line are joined again. */
export function captionsOf(element: SvgElement): Caption[] {
  const lines: Line[] = [];
  addLines(element, { x: 0, y: 0 }, lines);
  return lines.map((line) => captionOf(line, element));
}

function addLines(span: SvgElement, pen: { x: number; y: number }, lines: Line[]): void {
  const { x, y, dy } = span.attributes;
  // A list gives each letter its position.
  if (x !== undefined) pen.x = span.x || Number.parseFloat(x) || 0;
  if (y !== undefined) pen.y = span.y || Number.parseFloat(y) || 0;
  if (dy !== undefined)
    pen.y += Number.parseFloat(dy) * (dy.endsWith('em') ? fontSizeOf(span) : 1) || 0;
  for (const child of span.children) {
    const line = lines.at(-1);
    if (typeof child !== 'string') addLines(child, pen, lines);
    else if (line && line.y === pen.y && pen.x < endOf(line)) line.text += child;
    else if (child.trim() !== '')
      lines.push({ x: pen.x, y: pen.y, text: child.trimStart(), source: span });
  }
}

const endOf = ({ x, text, source }: Line): number =>
  x + fontSizeOf(source) * (LETTER_WIDTH * text.length + 1);

const fontSizeOf = (span: SvgElement): number =>
  lengthOf(inheritedProperty(span, 'font-size')) || DEFAULT_FONT_SIZE;

function captionOf({ x, y, text: written, source }: Line, element: SvgElement): Caption {
  const text = singleSpaced(written).trim();
  const size = fontSizeOf(source);
  const width = LETTER_WIDTH * size * text.length;
  const anchor = inheritedProperty(source, 'text-anchor');
  const left = x - (anchor === 'end' ? width : anchor === 'middle' ? width / 2 : 0);
  const baseline = inheritedProperty(source, 'dominant-baseline');
  const middle = baseline === 'middle' || baseline === 'central' ? y : y - MIDDLE_HEIGHT * size;
  const { a, b, c, d, e, f } = element.matrix;
  const centreX = a * (left + width / 2) + c * middle + e;
  const centreY = b * (left + width / 2) + d * middle + f;
  const across = (Math.abs(a * width) + Math.abs(c * size)) / 2;
  const down = (Math.abs(b * width) + Math.abs(d * size)) / 2;
  const box = {
    minX: centreX - across,
    minY: centreY - down,
    maxX: centreX + across,
    maxY: centreY + down,
  };
  return { x: centreX, y: centreY, text, box, size: size * scaleOf(element.matrix), element };
}
