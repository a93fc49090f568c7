import { checkSeatCount, SEAT_MARKS } from '../../model/index.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import type { LabelledSeat } from '../layout/arrange.ts';
import { rowLabelOf } from '../words.ts';
import { type Column, columnsOf } from './columns.ts';
import { isFilled, Line } from './line.ts';
import type { Table, Values } from './table.ts';

/** Bare points get their labels later. */
export interface ListedSeat extends LabelledSeat {
  label: string;
}

/** Like a listed seat, it has NaN for a position that the list does not give. */
export interface ListedArea extends Pick<LabelledSeat, 'x' | 'y' | 'zone'> {
  readonly name: string;
  readonly floor: string;
  readonly capacity: number;
}

export interface Places {
  readonly seats: ListedSeat[];
  readonly areas: ListedArea[];
  /** Lines that are neither empty nor a place. */
  readonly skipped: Line[];
  /** Whether the list has seat numbers, or gives a count for each row, or only positions. */
  numbering: 'stated' | 'counted' | 'none';
}

const YES = /^(?:yes|y|true|1|x|\+|да|иә|是)$/i;
const TOTAL = /^\s*(?:total|sum|grand total|итого|всего|барлығы|合计)(?: seats| мест)?[\s:\d]*$/iu;
const RANGE = /^(\d{1,6}) ?(?:[-–—]|\.\.) ?(\d{1,6})$/;
const SEVERAL = /^(?:seats|seat[ _]?(?:numbers|range)|места)$/i;
const PLACE_COLUMNS: readonly Column[] = ['seat', 'first', 'capacity', 'x', 'y'];
const MARK_NAMES = Object.keys(SEAT_MARKS) as (keyof typeof SEAT_MARKS)[];

/** Adds the lines of a table to `places`. */
export function readPlaces(table: Table, places: Places): void {
  const { headers, isDelimited } = table;
  const columns = columnsOf(headers);
  const isBare = (columns.seat ?? columns.first ?? columns.capacity) === undefined;
  if (isBare) places.numbering = 'none';
  // Long lists repeat their headings on every page.
  const isHeading = (cells: Values): boolean => cells[0] === headers[0] && cells[1] === headers[1];

  let index = 0;
  for (const cells of table.lines) {
    const line = new Line(table, columns, cells, index++);
    if (line.isEmpty || isHeading(cells)) continue;
    if (!namesPlace(line)) {
      places.skipped.push(line);
    } else if (isDelimited && cells.slice(headers.length).some(isFilled)) {
      // An unquoted comma shifts every cell after it.
      throw line.error('The line has more cells than there are headings', 'bad-table');
    } else {
      addLine(line, places);
    }
  }
  checkSeatCount(places.seats.length);
}

function namesPlace(line: Line): boolean {
  for (const column of PLACE_COLUMNS) if (line.has(column)) return !line.cells.some(isTotal);
  return false;
}

const isTotal = (cell: Values[number]): boolean => typeof cell === 'string' && TOTAL.test(cell);

function addLine(line: Line, places: Places): void {
  const seat = seatOf(line);
  const { x, y, sector, row, label, zone, floor } = seat;
  const range = Number.isNaN(x) ? rangeIn(line) : undefined;
  if (range) {
    addRun(seat, Number(range[1]), Number(range[2]), places);
  } else if (label === '' && line.text('first') !== '') {
    addRun(seat, line.count('first'), line.count('last'), places);
  } else if (label !== '' || line.text('capacity') === '') {
    places.seats.push(seat);
  } else if (row === '') {
    places.areas.push({ name: sector, floor, zone, capacity: line.count('capacity'), x, y });
  } else if (line.count('capacity') > 0) {
    places.numbering = 'counted';
    addRun(seat, 1, line.count('capacity'), places);
  }
}

/** Under "Seats", `1-20` is twenty of them. Under "Seat" it is one, perhaps of row 1. */
function rangeIn(line: Line): RegExpExecArray | undefined {
  const column = line.text('seat') === '' ? 'capacity' : 'seat';
  const range = RANGE.exec(line.text(column));
  return range && SEVERAL.test(line.heading(column).trim()) ? range : undefined;
}

function seatOf(line: Line): Required<LabelledSeat> {
  const x = line.number('x');
  const y = line.number('y');
  if (Number.isNaN(x) !== Number.isNaN(y) || Math.abs(x) + Math.abs(y) === Infinity) {
    throw line.error('A place needs a number for both x and y');
  }
  let marks = 0;
  for (const mark of MARK_NAMES)
    if (line.has(mark) && YES.test(line.text(mark))) marks |= SEAT_MARKS[mark];
  return {
    x,
    y,
    sector: line.text('sector'),
    floor: line.text('floor'),
    row: rowLabelOf(line.text('row')) || line.text('table'),
    label: line.text('seat'),
    zone: line.text('zone') || ONLY_ZONE,
    marks,
    isAtTable: line.text('table') !== '',
  };
}

function addRun(like: LabelledSeat, first: number, last: number, { seats }: Places): void {
  checkSeatCount(seats.length + Math.abs(last - first) + 1);
  for (let number = Math.min(first, last); number <= Math.max(first, last); number++) {
    seats.push({ ...like, x: NaN, y: NaN, label: String(number) });
  }
}
