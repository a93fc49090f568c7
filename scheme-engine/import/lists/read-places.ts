import { checkSeatCount, MAX_SEATS, SEAT_MARKS } from '../../model/index.ts';
import { ONLY_ZONE } from '../drawing/zones.ts';
import type { LabelledSeat } from '../layout/arrange.ts';
import { rowLabelOf } from '../words.ts';
import { type Column, columnsOf } from './columns.ts';
import { badCell, describePlace, type Table } from './table.ts';

/** Like a listed seat, it has NaN for a position that the list does not give. */
export interface ListedArea extends Pick<LabelledSeat, 'x' | 'y' | 'zone'> {
  readonly name: string;
  readonly floor: string;
  readonly capacity: number;
}

export interface Places {
  readonly seats: LabelledSeat[];
  readonly areas: ListedArea[];
  /** Lines that are neither empty nor a place. */
  readonly skipped: (() => string)[];
  /** Whether the list has seat numbers, or gives a count for each row, or only positions. */
  numbering: 'stated' | 'counted' | 'none';
}

const YES = /^(?:yes|y|true|1|x|\+|да|иә|是)$/i;
const TOTAL = /^(?:total|sum|grand total|итого|всего|барлығы|合计)(?!\p{L})/iu;
/** An export puts an apostrophe before what a spreadsheet would take for a formula. */
const DEFUSED = /(?<=^|[;\t\r\n])'(?=["\s]*[=+\-@＝＋－＠])/g;
const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const MARK_NAMES = Object.keys(SEAT_MARKS) as (keyof typeof SEAT_MARKS)[];

/** Adds the lines of a table to `places`. */
export function readPlaces(table: Table, places: Places): void {
  const columns = columnsOf(table.headers);
  const has = (column: Column): boolean => columns[column] !== undefined;
  const markNames = MARK_NAMES.filter(has);
  const isBare = !has('seat') && !has('first') && !has('capacity');
  if (isBare) places.numbering = 'none';
  const heading = table.headers.join().trim();

  for (const [index, cells] of table.lines.entries()) {
    const cell = (column: Column): string => tidied(cells[columns[column] ?? -1]);
    const number = (column: Column): number => {
      const text = cell(column).replace(/\s/g, '').replace('−', '-');
      if (text === '') return NaN;
      if (DECIMAL.test(text)) return Number(text.replace(',', '.'));
      throw badCell(
        table,
        index,
        `"${cell(column)}" under "${table.headers[columns[column] ?? -1]}" is not a plain number`,
      );
    };
    const count = (column: Column): number => {
      const value = number(column);
      // 1,500 and 1.500 may be thousands or decimals.
      if (
        Number.isInteger(value) &&
        value >= 0 &&
        value <= MAX_SEATS &&
        !/[.,]\d{3}$/.test(cell(column))
      )
        return value;
      throw badCell(table, index, `"${cell(column)}" is not a whole number such as 1500`);
    };

    const label = cell('seat');
    if (label === tidied(table.headers[columns.seat ?? -1]) && cells.join().trim() === heading)
      continue;
    const isTotal = cells.some((text) => text && TOTAL.test(text.trim()));
    const isPlace =
      !isTotal &&
      (label || cell('first') || cell('capacity') || (has('x') && (isBare || cell('x'))));
    if (!isPlace) {
      if (cells.some((text) => text?.trim()))
        places.skipped.push(() => describePlace(table.placeOf(index)));
      continue;
    }

    // An unquoted comma shifts every cell after it.
    if (
      cells.length > table.headers.length &&
      cells.slice(table.headers.length).some((text) => text?.trim()) &&
      table.isDelimited
    ) {
      throw badCell(table, index, 'The line has more cells than there are headings', 'bad-table');
    }
    const [x, y] = [number('x'), number('y')];
    if (
      Number.isNaN(x) !== Number.isNaN(y) ||
      Math.abs(x + y) === Infinity ||
      (isBare && Number.isNaN(x))
    ) {
      if (!cells.some((text) => text?.trim()) && cells.length > 0) continue;
      throw badCell(table, index, 'A place needs a number for both x and y');
    }
    const [sector, floor, zone] = [cell('sector'), cell('floor'), cell('zone') || ONLY_ZONE];
    const row = rowLabelOf(cell('row')) || cell('table');
    const isAtTable = row !== '' && cell('table') !== '';
    const marks = markNames.reduce(
      (sum, mark) => sum | (YES.test(cell(mark)) ? SEAT_MARKS[mark] : 0),
      0,
    );
    const seat = { x, y, sector, floor, row, label, zone, marks, isAtTable };
    const addRun = (first: number, last: number): void => {
      checkSeatCount(places.seats.length + Math.abs(last - first) + 1);
      for (let n = Math.min(first, last); n <= Math.max(first, last); n++) {
        places.seats.push({ ...seat, x: NaN, y: NaN, label: String(n) });
      }
    };

    if (label === '' && cell('first') !== '') addRun(count('first'), count('last'));
    else if (label !== '' || cell('capacity') === '') places.seats.push(seat);
    else if (row === '')
      places.areas.push({ name: sector, floor, zone, capacity: count('capacity'), x, y });
    else if (count('capacity') > 0) {
      places.numbering = 'counted';
      addRun(1, count('capacity'));
    }
  }
  checkSeatCount(places.seats.length);
}

function tidied(cell = ''): string {
  const text = cell.trim();
  return text.includes("'") ? text.replace(DEFUSED, '') : text;
}
