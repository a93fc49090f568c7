import { distance } from '../../model/along-row.ts';
import type { Point } from '../../model/index.ts';
import { areNext } from '../labels/next-numbers.ts';
import { PointGrid } from '../layout/point-grid.ts';
import { bestOf, sampleOf } from '../statistics.ts';
import type { Caption } from '../svg/captions.ts';
import { fillOf } from '../svg/style.ts';
import type { Figure } from './figure.ts';
import { carriesData } from './markup.ts';
import { wrappingOf } from './traits.ts';

interface Numbered extends Point {
  readonly figure: Figure;
  readonly number: number;
}

/** A number in line with the end of a row. */
interface End extends Numbered {
  /** Whether it is the number that the row would have next. */
  readonly carriesOn: boolean;
  /** The row's last seat, and the step to that from the one before. */
  readonly seat: Point;
  readonly stride: number;
}

/** In pitches: how far a marker may be from its row, and from the next marker. */
const REACH = 3.5;
/** In pitches: the longest step within a row. */
const STEP = 1.25;
/** In pitches: seats this close are in one row, and markers are further apart. */
const SNUG = 1.05;
/** The cosine of the widest angle between a row and the way to its marker. */
const IN_LINE = 0.96;
/** The cosine of the narrowest angle between a row and the line of markers. */
const ACROSS = 0.75;
const FEWEST_MARKERS = 4;
const MOST_NEAR = 100;
const MOST_NUMBERED = 20_000;

/**
 * Discs with a row's name: unmarked among marked seats, unlike the seats in text and colour, or
 * counting across the rows where the seats count along them.
 */
export function markersAmong(
  found: readonly Figure[],
  captions: readonly Caption[],
  pitch: number,
  isUnmarked: (figure: Figure) => boolean,
): Figure[] {
  if (captions.length === 0) return [];
  const texts = new PointGrid(captions, 2 * found[0].size);
  const textOn = (figure: Figure): string =>
    captions[texts.nearest(figure, figure.size / 2)]?.text ?? '';
  const sample = sampleOf(found, 500);
  const coloursOf = (figures: readonly Figure[]): Set<string> | undefined =>
    figures.length > 0.75 * sample.length
      ? new Set(figures.map(({ element }) => fillOf(element)))
      : undefined;
  const ofBlank = coloursOf(sample.filter((figure) => textOn(figure) === ''));
  const ofNumbered = coloursOf(sample.filter((figure) => /\d/.test(textOn(figure))));
  const colours = ofBlank ?? ofNumbered;
  const unlike = found.filter((figure) => {
    const text = textOn(figure);
    if (text === '' || isUnmarked(figure)) return text !== '';
    return (ofBlank || !/\d/.test(text)) && colours && !colours.has(fillOf(figure.element));
  });
  if (!ofNumbered || found.length > MOST_NUMBERED) return unlike;
  const numbered = found
    .map((figure) => ({ x: figure.x, y: figure.y, figure, number: Number(textOn(figure)) }))
    .filter(({ number }) => number > 0);
  return [
    ...unlike,
    ...countingRows(numbered, pitch).filter((one) => !wrappingOf(one).some(carriesData)),
  ];
}

/** Numbers that go up by one from the end of one row to the next, and mostly break the rows' own count. */
function countingRows(all: readonly Numbered[], pitch: number): Figure[] {
  const grid = new PointGrid(all, 2 * pitch);
  const ends = all.flatMap((one) => {
    const near = grid.within(one, (REACH + STEP) * pitch).map((i) => all[i]);
    const mates = near.filter(
      (other) => distance(one, other) < SNUG * pitch && areNext(one.number, other.number),
    );
    return (mates.length < 2 && endAt(one, near.slice(0, MOST_NEAR), pitch)) || [];
  });
  return columnsOf(ends, pitch)
    .filter((column) => {
      const breaks = column.filter(({ carriesOn }) => !carriesOn).length;
      return breaks >= Math.max(FEWEST_MARKERS, 0.6 * column.length);
    })
    .flatMap((column) => column.map(({ figure }) => figure));
}

/** Two ends follow one another if each is the other's nearest that might. */
function columnsOf(ends: readonly End[], pitch: number): End[][] {
  const grid = new PointGrid(ends, 2 * pitch);
  const nearest = (end: End, fits: (other: End) => boolean): End | undefined => {
    const near = grid.within(end, REACH * pitch).map((i) => ends[i]);
    return bestOf(near.filter(fits), (other) => -distance(end, other));
  };
  const columns = new Map<End, End[]>();
  for (const end of ends.toSorted((a, b) => a.number - b.number)) {
    const before = nearest(end, (other) => marksNextRow(other, end));
    const isMutual = before && nearest(before, (other) => marksNextRow(before, other)) === end;
    const column = (isMutual && columns.get(before)) || [];
    column.push(end);
    columns.set(end, column);
  }
  return [...new Set(columns.values())];
}

/** Seats sit closer in a row than across rows, so the seats of a front row do not pass for this. */
const marksNextRow = (end: End, next: End): boolean =>
  next.number === end.number + 1 &&
  next.seat !== end.seat &&
  distance(end, next) > SNUG * Math.max(end.stride, next.stride) &&
  Math.abs(cosineAt(end, end.seat, next)) < ACROSS;

/** Undefined for a number that no row leads up to. */
function endAt(one: Numbered, near: readonly Numbered[], pitch: number): End | undefined {
  const rows = near.flatMap((seat) => {
    const gap = distance(one, seat);
    const inLine = near.filter((other) => other !== seat && cosineAt(one, seat, other) > IN_LINE);
    const second = bestOf(inLine, (other) => -distance(one, other));
    if (!second || distance(one, second) < gap || distance(seat, second) > STEP * pitch) return [];
    if (!areNext(seat.number, second.number)) return [];
    return {
      seat,
      gap,
      stride: distance(seat, second),
      carriesOn: one.number === 2 * seat.number - second.number,
    };
  });
  // Markers are a line of numbers too, but a looser one than a row.
  const row = bestOf(rows, ({ gap, stride }) => -stride - gap / 100);
  return row && { ...one, carriesOn: row.carriesOn, seat: row.seat, stride: row.stride };
}

const cosineAt = (corner: Point, a: Point, b: Point): number =>
  ((a.x - corner.x) * (b.x - corner.x) + (a.y - corner.y) * (b.y - corner.y)) /
  (distance(corner, a) * distance(corner, b));
