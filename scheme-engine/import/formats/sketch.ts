import { color } from 'd3-color';
import { applyToPoint, rotateDEG } from 'transformation-matrix';
import { type Box, boxOfPoints, growBox, joinBoxes, type Point } from '../../model/index.ts';
import { escape } from '../svg/backdrop.ts';
import type { Ring } from '../svg/outline.ts';

export const PLATE = '#f3f1ed';
const EDGE = '#d9d5cd';
const INK = '#55524d';

/** A backdrop for a format that has shapes and text but no SVG. Nothing of the file's is copied in raw. */
export class Sketch {
  markup = '';
  box: Box | undefined;

  shape(outline: Ring, fill: string | null | undefined, edge?: string | null): void {
    if (outline.length < 3) return;
    const points = outline.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
    const paint = `fill="${colourOf(fill, PLATE)}" stroke="${colourOf(edge, EDGE)}"`;
    this.#add(`<polygon points="${points}" ${paint}/>`, growBox(boxOfPoints(outline), 1));
  }

  text(text: string, centre: Point, size: number, degrees = 0, fill?: string | null): void {
    if (text.trim() === '' || !(size > 0)) return;
    const place = `translate(${rounded(centre.x)} ${rounded(centre.y)})rotate(${rounded(degrees)})`;
    const font = `font-family="sans-serif" font-size="${rounded(size)}" text-anchor="middle"`;
    const half = 0.3 * size * text.length;
    const ends = turned(
      [-half, half].map((x) => ({ x: centre.x + x, y: centre.y })),
      degrees,
      centre,
    );
    this.#add(
      `<text transform="${place}" y="${rounded(0.35 * size)}" ${font} fill="${colourOf(fill, INK)}">${escape(printable(text))}</text>`,
      growBox(boxOfPoints(ends), size),
    );
  }

  /** Adds another sketch, moved to the right. */
  place({ markup, box }: Sketch, shift: number): void {
    if (!box) return;
    const moved = { ...box, minX: box.minX + shift, maxX: box.maxX + shift };
    this.#add(
      shift === 0 ? markup : `<g transform="translate(${rounded(shift)})">${markup}</g>`,
      moved,
    );
  }

  #add(markup: string, box: Box): void {
    this.markup += markup;
    this.box = joinBoxes(this.box ?? box, box);
  }
}

/** Clockwise. */
export function turned(points: Ring, degrees: number | null | undefined, about: Point): Ring {
  if (!degrees) return points;
  const matrix = rotateDEG(degrees, about.x, about.y);
  return points.map((point) => applyToPoint(matrix, point));
}

export const moved = (point: Point, by: Point | null | undefined): Point => ({
  x: point.x + (by?.x ?? 0),
  y: point.y + (by?.y ?? 0),
});

const rounded = (value: number): number => Number(value.toPrecision(7));

const colourOf = (text: string | null | undefined, otherwise: string): string =>
  color(text ?? '')?.formatRgb() ?? otherwise;

/** JSON can hold characters that XML cannot. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
