import { areNext } from '../labels/next-numbers.ts';
import { PointGrid } from '../layout/point-grid.ts';
import { median, sampleOf, shareOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import { corners } from '../svg/outline.ts';
import { type Figure, figureOf } from './figure.ts';

const FEWEST_SEATS = 12;
/** In font sizes. */
const SEAT_SIZE = 1.4;
const WIDEST_PITCH = 4;

/**
 * A plan typed in a spreadsheet or a word processor has numbers where others have shapes. Unlike
 * the numbers of sectors, they stand close together, count up and start again in every row.
 */
export function textSeatsAmong(captions: readonly Caption[]): Figure[] {
  const numbers = captions.filter(({ text }) => /^\d{1,3}$/.test(text));
  const distinct = new Set(numbers.map(({ text }) => text)).size;
  if (numbers.length < FEWEST_SEATS || distinct > numbers.length / 2) return [];
  const font = median(numbers.map(({ size }) => size));
  const grid = new PointGrid(numbers, WIDEST_PITCH * font);
  const hasNext = (one: Caption): boolean =>
    grid
      .within(one, WIDEST_PITCH * font)
      .some((i) => areNext(Number(numbers[i].text), Number(one.text)));
  if (shareOf(sampleOf(numbers, 200), hasNext) < 0.8) return [];
  const size = SEAT_SIZE * font;
  return numbers.map(({ x, y, element }) =>
    figureOf({ x, y, form: 'solid', size, stretch: 1 }, element, element, () =>
      corners(x - size / 2, y - size / 2, x + size / 2, y + size / 2),
    ),
  );
}
