import { color } from 'd3-color';
import { type Box, boxOfPoints, type Point, type SectorDraft } from '../../model/index.ts';
import { beyondRow } from '../layout/beyond-row.ts';
import { NOBODY, PointGrid } from '../layout/point-grid.ts';
import { sampleOf, shareOf } from '../statistics.ts';
import { type Backdrop, backdropOf } from '../svg/backdrop.ts';
import type { Caption } from '../svg/captions.ts';
import { fillOf } from '../svg/style.ts';
import { ElementSet, type SvgElement } from '../svg/tree.ts';
import type { Figure } from './figure.ts';
import type { Figures } from './figures.ts';

/** In seat sizes: what lies on a seat and is no larger than this is a part of it. */
const LARGEST_ORNAMENT = 1.5;
/** In pitches: how far from a row's end its number may be printed. */
const LABEL_REACH = 2.5;
const FAR_LABEL_REACH = 7;
/** In pitches. */
const LARGEST_LETTER = 2;

const SEAT_NUMBER = /^(?:\p{L}{0,2}[ -]?\d{1,4}\p{L}?|\p{L}{1,2})$/u;

export interface Scenery {
  readonly backdrop: Backdrop;
  /** What is left of the drawing's shapes and captions. */
  readonly shapes: readonly Figure[];
  readonly captions: readonly Caption[];
  /** The text printed on each seat. */
  readonly printed: ReadonlyMap<Figure, string>;
}

/** Parts the seats, with the digits and edges drawn on them, from the rest of the drawing. */
export function sceneryOf(
  root: SvgElement,
  drawing: Figures,
  seats: readonly Figure[],
  dropped: readonly SvgElement[],
): Scenery {
  const omitted = new ElementSet();
  for (const element of dropped) omitted.add(element);
  for (let i = 0; i < seats.length; i++) omitted.add(seats[i].body);
  const size = seats[0]?.size ?? 1;
  let grid: PointGrid | undefined;
  const seatUnder = (mark: Point & { size: number }): Figure | undefined => {
    if (mark.size > LARGEST_ORNAMENT * size) return undefined;
    return seats[(grid ??= new PointGrid(seats, 2 * size)).nearest(mark, 0.55 * size)];
  };

  // Seats come in the order of the file, so most are known without a look-up.
  let next = 0;
  const shapes = drawing.shapes.filter((shape) => {
    if (shape === seats[next]) next++;
    if (shape === seats[next - 1] || omitted.has(shape.element)) return false;
    if (shape.element.parent && omitted.has(shape.element.parent)) return false;
    if (shape.outline || !seatUnder(shape)) return true;
    omitted.add(shape.element);
    return false;
  });
  const printed = new Map<Figure, string>();
  const captions = drawing.captions.filter((caption) => {
    const seat = SEAT_NUMBER.test(caption.text) && seatUnder(caption);
    if (seat) {
      printed.set(seat, (printed.get(seat) ?? '') + caption.text);
      omitted.add(caption.element);
    }
    return !omitted.has(caption.element);
  });
  const places: Box | undefined =
    seats.length > 0 ? boxOfPoints(sampleOf(seats, 1_000)) : undefined;
  return {
    backdrop: backdropOf(root, (element) => omitted.has(element), places),
    shapes,
    captions,
    printed,
  };
}

/** Whether the names of the sectors or the numbers of the rows are printed, as text or as outlines. */
export function printsLabels(
  sectors: readonly SectorDraft[],
  { captions: all, shapes }: Pick<Scenery, 'captions' | 'shapes'>,
  pitch: number,
): boolean {
  // White text was drawn for a dark page, and may not show.
  const captions = all.filter(({ element }) => color(fillOf(element))?.formatHex() !== '#ffffff');
  const texts = new Set(captions.map(({ text }) => text.toLowerCase()));
  if (shareOf(sectors, ({ name }) => texts.has(name.toLowerCase())) >= 0.5) return true;
  const letters = shapes.filter(
    ({ form, size }) => form === 'hollow' && size < LARGEST_LETTER * pitch,
  );
  const numbers = captions.filter(({ text }) => SEAT_NUMBER.test(text));
  if (numbers.length + letters.length === 0) return false;
  const rows = sampleOf(
    sectors.flatMap((sector) => sector.rows),
    300,
  );
  const enough = Math.max(3, 0.25 * rows.length);
  const small = new PointGrid([...numbers, ...letters.filter(({ size }) => size < pitch)], pitch);
  const near = rows.flatMap(({ seats }) =>
    seats.map((seat) => small.nearest(seat, LABEL_REACH * pitch)),
  );
  if (new Set(near.filter((mark) => mark !== NOBODY)).size >= enough) return true;
  // Larger and further off, outside a wall, they are known by being in line with the rows.
  const marks = new PointGrid([...numbers, ...letters], 2 * pitch);
  const inLine = rows.flatMap(
    ({ seats }) => beyondRow(seats, marks, FAR_LABEL_REACH * pitch, pitch) ?? [],
  );
  return new Set(inLine).size >= enough;
}
