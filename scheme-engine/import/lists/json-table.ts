import { HallError } from '../../model/index.ts';
import { isObject } from '../json.ts';
import { MAX_DEPTH } from '../limits.ts';
import { bestOf, sampleOf } from '../statistics.ts';
import { isNameWord, isNumberWord, roleOfName, wordsOf } from '../words.ts';
import { columnsOf, MOST_COLUMNS, namesPlaces, tableOfSheet } from './columns.ts';
import { checkLineCount, type Table } from './table.ts';

type Cells = Readonly<Record<string, unknown>>;

/** An array somewhere in the file, with what the objects around it say, such as their sector. */
interface List {
  readonly path: string;
  readonly key: string;
  readonly items: readonly unknown[];
  readonly around: Cells;
}

const PROBES = 50;
/** Their points are the corners of something. */
const OUTLINE = /outline|polygon|path|contour|border|shape/i;

/**
 * The places in JSON of any shape: a flat list, or sectors that hold rows that hold seats. Lists at
 * the same depth under the same keys are one table, and the table that says most of its places wins.
 */
export function tableOfJson(json: unknown): Table | undefined {
  const families = new Map<string, List[]>();
  collect(json, { path: '', key: '', around: {} }, '', 0, families);
  const tables = [...families.values()].flatMap((lists) => {
    const probes = sampleOf(lists, PROBES).flatMap((list) =>
      sampleOf(list.items, PROBES).map((item) => cellsOf(item, list)),
    );
    const headers = [...new Set(probes.flatMap(Object.keys))].slice(0, MOST_COLUMNS);
    const columns = columnsOf(headers);
    const count = lists.reduce((sum, { items }) => sum + items.length, 0);
    const worth =
      count * (columns.seat !== undefined ? 10 : columns.capacity !== undefined ? 0.1 : 1);
    return namesPlaces(columns) ? { lists, count, worth } : [];
  });
  const best = bestOf(tables, ({ worth }) => worth);
  if (!best) return sheetIn(json);
  checkLineCount(best.count);
  return tableOf(best.lists);
}

/** An array of arrays under a line of headings. */
function sheetIn(json: unknown): Table | undefined {
  if (!Array.isArray(json) || json.length < 2 || !json.every(Array.isArray)) return undefined;
  const table = tableOfSheet(
    json.map((cells) => cells.map(textOf)),
    (index) => index,
  );
  return { ...table, placeOf: (index) => ({ place: `[${table.placeOf(index).line}]` }) };
}

function collect(
  value: unknown,
  at: Omit<List, 'items'>,
  family: string,
  depth: number,
  families: Map<string, List[]>,
): void {
  if (depth > MAX_DEPTH) {
    throw new HallError('too-deep', `The JSON is nested more than ${MAX_DEPTH} deep.`, {
      limit: MAX_DEPTH,
    });
  }
  if (Array.isArray(value)) {
    if (value.length === 0 || OUTLINE.test(at.key)) return;
    const lists = families.get(family) ?? [];
    families.set(family, lists);
    lists.push({ ...at, items: value });
    for (const [i, item] of value.entries()) {
      if (holdsLists(item))
        collect(item, { ...at, path: `${at.path}[${i}]` }, `${family}[]`, depth + 1, families);
    }
  } else if (isObject(value)) {
    // Only what a container says of itself as a sector, a row or a price passes down to its seats.
    const own = Object.entries(fieldsOf(value, at.key)).filter(
      ([name]) => (roleOfName(name) ?? 'seat') !== 'seat',
    );
    const around = { ...at.around, ...Object.fromEntries(own.slice(0, PROBES)) };
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner !== 'object') continue;
      collect(
        inner,
        { path: at.path ? `${at.path}.${key}` : key, key, around },
        `${family}.${key}`,
        depth + 1,
        families,
      );
    }
  }
}

function holdsLists(item: unknown): boolean {
  if (typeof item !== 'object' || item === null) return false;
  for (const key in item) if (typeof (item as Cells)[key] === 'object') return true;
  return false;
}

const cellsOf = (item: unknown, { key, around }: List): Cells => {
  if (Array.isArray(item))
    return item.length === 2 && item.some(isNumeric) ? { ...around, x: item[0], y: item[1] } : {};
  if (isObject(item)) return { ...around, ...fieldsOf(item, key) };
  return roleOfName(key) === 'seat' ? { ...around, seat: item } : {};
};

const isNumeric = (value: unknown): boolean =>
  textOf(value) !== '' && !Number.isNaN(Number(textOf(value)));

/** An object's plain values. In a list of `rows`, its `name` is the row's; `position.x` is its x. */
function fieldsOf(item: Cells, key: string): Cells {
  const role = roleOfName(key);
  const fields: Record<string, unknown> = {};
  for (const name in item) {
    const value = item[name];
    if (isObject(value)) {
      for (const inner in value)
        if (typeof value[inner] !== 'object') fields[`${name} ${inner}`] = value[inner];
    } else if (!Array.isArray(value)) {
      fields[role && isOwnLabel(name) ? `${role} ${name}` : name] = value;
    }
  }
  return fields;
}

function isOwnLabel(name: string): boolean {
  const words = wordsOf(name);
  return words.length === 1 && (isNameWord(words[0]) || isNumberWord(words[0]));
}

const textOf = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : typeof value === 'number' || typeof value === 'boolean'
      ? String(value)
      : '';

function tableOf(lists: readonly List[]): Table {
  const places = new Map<string, number>();
  const lines = lists.flatMap((list) =>
    list.items.map((item) => {
      const cells = cellsOf(item, list);
      const line: string[] = [];
      for (const name in cells) {
        if (!places.has(name) && places.size < MOST_COLUMNS) places.set(name, places.size);
        const column = places.get(name);
        if (column !== undefined) line[column] = textOf(cells[name]);
      }
      return line;
    }),
  );
  const placeOf: Table['placeOf'] = (index) => {
    let left = index;
    const list = lists.find(({ items }) => left < items.length || ((left -= items.length), false));
    return { place: `${list?.path}[${left}]` };
  };
  return { headers: [...places.keys()], lines, placeOf };
}
