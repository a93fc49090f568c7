import { HallError } from '../../model/index.ts';
import { bestOf } from '../statistics.ts';
import { isNameWord, isNumberWord, roleOfName, wordsOf } from '../words.ts';
import type { Cells, Table } from './table.ts';

const BY_PATTERN = {
  x: /^(?:(?:seat|pos|position|coord\p{L}*|center|centre|координата) ?)?(?:c?x|х|left)(?: ?(?:pos\p{L}*|coord\p{L}*|px|mm|m))?$/u,
  y: /^(?:(?:seat|pos|position|coord\p{L}*|center|centre|координата) ?)?(?:c?y|у|top)(?: ?(?:pos\p{L}*|coord\p{L}*|px|mm|m))?$/u,
  capacity:
    /capacity|^seats? (?:count|per row)$|^limit$|^(?:number of )?seats$|вместимость|количество|^кол во|сыйымдылы|容量/,
  first:
    /^(?:seats? |мест[оа] )?(?:from|с|от)(?: seat| места)?$|^(?:first|start) seat|^seat start$/,
  last: /^(?:seats? |мест[оа] )?(?:to|по|до)(?: seat| мест[оа])?$|^(?:last|end) seat|^seat end$/,
  wheelchair: /wheel ?chair|accessible|инвалид|коляск/,
  companion: /companion|сопровожд/,
  restricted: /restricted|obstructed|ограничен/,
  table: /^(?:table|стол|mesa|tisch)(?: (?:number|no|name))?$|^(?:номер )?стола$/,
};

export type Column = keyof typeof BY_PATTERN | 'sector' | 'row' | 'seat' | 'zone' | 'floor';
export type Columns = Partial<Record<Column, number>>;

const NOT_A_LABEL =
  /\b(?:type|status|state|count|color|colour|width|height|total)\b|статус|тип|цвет/;
/** Lines above the header, such as a title. */
export const MOST_TITLE_LINES = 30;

export const MOST_COLUMNS = 200;
const LONGEST_HEADING = 80;

/** Which column holds what, by its heading. */
export function columnsOf(headers: readonly string[]): Columns {
  const names = headers
    .slice(0, MOST_COLUMNS)
    .map((header) => wordsOf(header.slice(0, LONGEST_HEADING)).join(' '));
  const meanings = names.map(meaningOf);
  const columns: Columns = {};
  for (const meaning of new Set(meanings)) {
    const rivals = [...names.keys()].filter((i) => meanings[i] === meaning);
    if (meaning) columns[meaning] = bestOf(rivals, (i) => clarityOf(names[i]));
  }
  // Points that have nothing but a database's key are still bare.
  const isKeyed = /id$|index/.test(names[columns.seat ?? -1] ?? '');
  if (isKeyed && columns.row === undefined && columns.x !== undefined) delete columns.seat;
  // Beside a row, a plain "name" or "label" is the seat's.
  const name = names.findIndex((one) => one === 'name' || one === 'label');
  const isUnnumbered = (columns.seat ?? columns.first ?? columns.capacity) === undefined;
  if (name >= 0 && isUnnumbered && columns.row !== undefined && columns.x !== undefined) {
    columns.seat = name;
  }
  // Where there are categories or prices as well, a "zone" is a part of the hall.
  const zone = names.findIndex((name) => /^(?:zon[ea]|зона)(?: name)?$/.test(name));
  const price = meanings.findIndex((meaning, i) => meaning === 'zone' && i !== zone);
  if (columns.sector === undefined && zone >= 0) {
    return { ...columns, sector: zone, zone: price >= 0 ? price : zone };
  }
  return columns;
}

function meaningOf(name: string): Column | undefined {
  const known = Object.entries(BY_PATTERN).find(([, pattern]) => pattern.test(name));
  if (known) return known[0] as Column;
  return NOT_A_LABEL.test(name) ? undefined : roleOfName(name);
}

/** `Seat number` is surer than `Number`, and that than `Seat id`; a category is surer than a price. */
function clarityOf(name: string): number {
  const words = name.split(' ');
  if (/id$|index|^col/.test(name)) return -2;
  if (words.every(isNumberWord) || /price|цена|стоимость/.test(name)) return -1;
  // A seat's label often has its row in it too.
  if (words.some(isNumberWord) && roleOfName(name) === 'seat') return 1.5;
  return words.some((word) => isNumberWord(word) || isNameWord(word)) ? 1 : 1 / words.length;
}

export const namesPlaces = ({ seat, first, last, capacity, sector, row, x, y }: Columns): boolean =>
  seat !== undefined ||
  [
    [first, last],
    [capacity, sector ?? row],
    [x, y],
  ].some((pair) => !pair.includes(undefined));

/** A sheet from its header on. `lineOf` numbers its lines as the person who has the file sees them. */
export function tableOfSheet(lines: readonly Cells[], lineOf: (index: number) => number): Table {
  const tops = lines
    .slice(0, MOST_TITLE_LINES)
    .map((cells) => Array.from(cells, (cell) => cell ?? ''));
  const breadth = tops
    .map(columnsOf)
    .map((columns) => (namesPlaces(columns) ? Object.keys(columns).length : 0));
  const header = breadth.indexOf(Math.max(2, ...breadth));
  if (header < 0) {
    throw new HallError(
      'missing-column',
      'No line at the top names the columns. A seat list needs headings such as Sector, Row and Seat.',
    );
  }
  return {
    headers: tops[header],
    lines: lines.slice(header + 1),
    placeOf: (index) => ({ line: lineOf(header + 1 + index) }),
  };
}
