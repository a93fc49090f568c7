import { distance } from '../../model/along-row.ts';
import type { Point } from '../../model/index.ts';
import { beyondRow } from '../layout/beyond-row.ts';
import { PointGrid } from '../layout/point-grid.ts';
import { bestOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import { FIXTURE, roleOfWord, STAGE, STANDING } from '../words.ts';

interface Seat extends Point {
  readonly index: number;
}

interface Layout {
  readonly blocks: readonly (readonly (readonly Seat[])[])[];
  readonly lines: () => readonly (readonly Seat[])[];
}

/** In pitches. */
const ROW_REACH = 4;
const WIDEST_SIDESTEP = 0.55;
const SECTOR_REACH = 5;
const ROW_NAME = /^(?:\d{1,3}\p{L}?|(\p{L})\1?\d?)$/u;

/** `7` of `7`, `Row 7` or `7 ряд`. */
function rowNameIn(text: string): string | undefined {
  const words = text
    .match(/[\p{L}\d]+/gu)
    ?.filter((word) => roleOfWord(word.toLowerCase()) !== 'row');
  return words?.length === 1 && ROW_NAME.test(words[0]) ? words[0] : undefined;
}

/** For each seat, by index, what is printed beyond an end of its row, or on its table. */
export function rowCaptions(layout: Layout, captions: readonly Caption[], pitch: number): string[] {
  const named = captions.flatMap(({ x, y, text }) => {
    const name = rowNameIn(text);
    return name ? { x, y, name } : [];
  });
  const grid = new PointGrid(named, pitch);
  const texts: string[] = [];
  for (const row of layout.blocks.flat()) {
    const nearest = beyondRow(row, grid, ROW_REACH * pitch, WIDEST_SIDESTEP * pitch);
    for (const { index } of row) texts[index] = nearest === undefined ? '' : named[nearest].name;
  }
  return spreadAlong(layout, texts);
}

/** For each seat, by index, the heading nearest to its block. */
export function sectorCaptions(
  layout: Layout,
  captions: readonly Caption[],
  pitch: number,
): string[] {
  const headings = captions.filter(
    ({ text }) =>
      /\p{L}{3}|\p{Lo}{2}/u.test(text) &&
      !rowNameIn(text) &&
      ![STAGE, FIXTURE, STANDING].some((words) => words.test(text)),
  );
  const grid = new PointGrid(headings, SECTOR_REACH * pitch);
  const texts: string[] = [];
  for (const block of layout.blocks) {
    const seats = block.flat();
    const sightings = seats.flatMap((seat) => {
      const heading = headings[grid.nearest(seat, SECTOR_REACH * pitch)];
      return heading ? { text: heading.text, gap: distance(seat, heading) } : [];
    });
    const nearest = bestOf(sightings, ({ gap }) => -gap);
    for (const { index } of seats) texts[index] = nearest?.text ?? '';
  }
  return spreadAlong(layout, texts);
}

/** The part of a row that has no text of its own takes that of the part across the aisle. */
function spreadAlong(layout: Layout, texts: string[]): string[] {
  for (const line of layout.lines()) {
    let text = texts[line.find(({ index }) => texts[index])?.index ?? line[0].index];
    for (const { index } of line) text = texts[index] ||= text;
  }
  return texts;
}
