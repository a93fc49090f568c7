import { HallError, type HallErrorParams } from '../../model/index.ts';
import { isObject } from '../json.ts';
import { MAX_DEPTH } from '../limits.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { bestOf, sampleOf } from '../statistics.ts';
import { isNameWord, isNumberWord, roleOfName } from '../words.ts';
import { columnsOf, MOST_COLUMNS, namesPlaces, tableOfSheet } from './columns.ts';
import { checkLineCount, type Table, type Values } from './table.ts';

type Cells = Readonly<Record<string, unknown>>;

/** An array somewhere in the file, with what the objects around it say, such as their sector. */
interface List {
  readonly path: string;
  readonly key: string;
  readonly items: readonly unknown[];
  readonly around: Cells;
}

const roleOfKey = rememberLast(roleOfName);

const NO_CELLS: Cells = {};
const PROBES = 50;
/** Their points are the corners of something. */
const OUTLINE = /outline|polygon|path|contour|border|shape/i;

/**
 * The places in JSON of any shape: a flat list, or sectors that hold rows that hold seats. Lists at
 * the same depth under the same keys are one table, and the table that says most of its places wins.
 */
export function tableOfJson(json: unknown): Table | undefined {
  const families = new Map<string, List[]>();
  collect(json, { path: '', key: '', around: NO_CELLS }, '', 0, families);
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
  return tableOf(best.lists, headersOf(best.lists));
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
    for (let i = 0; i < value.length; i++) {
      if (holdsLists(value[i]))
        collect(value[i], { ...at, path: `${at.path}[${i}]` }, `${family}[]`, depth + 1, families);
    }
  } else if (isObject(value)) {
    // Only what a container says of itself as a sector, a row or a price passes down to its seats.
    const own = Object.entries(fieldsOf(value, at.key)).filter(
      ([name]) => (roleOfName(name) ?? 'seat') !== 'seat',
    );
    const around =
      own.length === 0 ? at.around : { ...at.around, ...Object.fromEntries(own.slice(0, PROBES)) };
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner !== 'object') continue;
      collect(
        listOfMap(inner, key) ?? inner,
        { path: at.path ? `${at.path}.${key}` : key, key, around },
        roleOfKey(key) === 'seat' ? `${depth} deep.${key}` : `${family}.${key}`,
        depth + 1,
        families,
      );
    }
  }
}

/** In `"rows": {"A": […], "B": […]}` the keys are names. Seats have their labels inside. */
function listOfMap(map: unknown, key: string): unknown[] | undefined {
  if (!isObject(map) || !key.endsWith('s') || !roleOfKey(key)) return undefined;
  const entries = Object.entries(map);
  if (!entries.every(([, item]) => isObject(item) || Array.isArray(item))) return undefined;
  if (roleOfKey(key) === 'seat')
    return entries.every(([, item]) => isObject(item)) ? Object.values(map) : undefined;
  return entries.map(([name, item]) =>
    isObject(item) ? { name, ...item } : { name, seats: item },
  );
}

function holdsLists(item: unknown): boolean {
  if (typeof item !== 'object' || item === null) return false;
  for (const name in item) {
    const value = (item as Cells)[name];
    if (typeof value === 'object' && value !== null) return true;
  }
  return false;
}

const cellsOf = (item: unknown, { key, around }: List): Cells => {
  if (Array.isArray(item))
    return item.length === 2 && item.some(isNumeric) ? { ...around, x: item[0], y: item[1] } : {};
  if (isObject(item))
    return around === NO_CELLS ? fieldsOf(item, key) : { ...around, ...fieldsOf(item, key) };
  return roleOfKey(key) === 'seat' ? { ...around, seat: item } : {};
};

const isNumeric = (value: unknown): boolean =>
  typeof value === 'number' ||
  (typeof value === 'string' && value !== '' && !Number.isNaN(Number(value)));

/** An object's plain values. In a list of `rows`, its `name` is the row's; `position.x` is its x. */
function fieldsOf(item: Cells, key: string): Cells {
  const role = roleOfKey(key);
  if (!role && !holdsLists(item)) return item;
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

const isOwnLabel = (name: string): boolean =>
  isNameWord(name.toLowerCase()) || isNumberWord(name.toLowerCase());

const textOf = (value: unknown): string =>
  typeof value === 'string'
    ? value.normalize()
    : typeof value === 'number' || typeof value === 'boolean'
      ? String(value)
      : '';

function valuesOf(cells: Cells, headers: readonly string[]): Values {
  return headers.map((name) => {
    const value = cells[name];
    return typeof value === 'number' ? value : textOf(value);
  });
}

/** Lines are made as they are read, so that a million points are not held twice. */
function tableOf(lists: readonly List[], headers: readonly string[]): Table {
  function* lines(): Iterable<Values> {
    for (const list of lists)
      for (const item of list.items) yield valuesOf(cellsOf(item, list), headers);
  }
  function placeOf(index: number): HallErrorParams {
    let left = index;
    let list = 0;
    while (left >= lists[list].items.length) left -= lists[list++].items.length;
    return { place: `${lists[list].path}[${left}]` };
  }
  return { headers, lines: lines(), placeOf };
}

/** Of every item, since few may have a field such as `wheelchair`. */
function headersOf(lists: readonly List[]): string[] {
  const names = new Set<string>();
  for (const list of lists) {
    for (const item of list.items) for (const name in cellsOf(item, list)) names.add(name);
  }
  return [...names].slice(0, MOST_COLUMNS);
}
