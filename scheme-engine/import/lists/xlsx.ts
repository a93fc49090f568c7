import { unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { compareLabels } from '../../model/compare-labels.ts';
import { HallError } from '../../model/index.ts';
import { MAX_UNZIPPED_BYTES } from '../limits.ts';
import { decodeText } from '../text.ts';
import { MOST_COLUMNS, tableOfSheet } from './columns.ts';
import { checkLineCount, type Table } from './table.ts';

// Spreadsheet libraries unzip without a limit, or only asynchronously, and only cell text is needed.
const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;
const STRINGS = 'xl/sharedStrings.xml';

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 0x09;

/** The sheets of a workbook that list places, with their names for the file's parts. */
export function readXlsx(bytes: Uint8Array): Table[] {
  const parts = unzip(bytes);
  const names = Object.keys(parts)
    .filter((name) => SHEET.test(name))
    .sort(compareLabels);
  if (names.length === 0) {
    throw new HallError(
      'unknown-format',
      'The file is a zip archive, but not an XLSX workbook. Save a spreadsheet as XLSX or CSV.',
    );
  }
  const strings = STRINGS in parts ? sharedStrings(parts[STRINGS]) : [];
  let refusal: unknown;
  const tables = names.flatMap((name, sheet): Table[] => {
    const { lines, numbers } = readSheet(parts[name], strings);
    try {
      const table = tableOfSheet(lines, (index) => numbers[index]);
      const placeOf: Table['placeOf'] = (index) => {
        const { line } = table.placeOf(index);
        return names.length > 1 ? { line, place: `sheet ${sheet + 1}, line ${line}` } : { line };
      };
      return [{ ...table, placeOf }];
    } catch (error) {
      // A sheet of notes beside the list is no fault.
      refusal ??= error;
      return [];
    }
  });
  if (tables.length === 0) throw refusal;
  return tables;
}

function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!SHEET.test(name) && name !== STRINGS) return false;
    // The unzipper never writes past the size that an entry states.
    if ((total += originalSize) <= MAX_UNZIPPED_BYTES) return true;
    const limit = MAX_UNZIPPED_BYTES / 1e6;
    throw new HallError('too-large', `The workbook unzips to more than ${limit} MB.`, { limit });
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw error instanceof HallError ? error : damaged();
  }
}

const damaged = (): HallError =>
  new HallError('bad-table', 'The workbook is damaged or cut short.');

/** Calls back as each element closes, with the text of the `<t>` and `<v>` since the last `reset`. */
function scan(
  xml: Uint8Array,
  onClose: (name: string, attributes: Partial<Record<string, string>>, text: string) => void,
  reset: string,
): void {
  const parser = new SaxesParser({ xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let isValue = false;
  let isPhonetic = false;
  parser.on('error', () => {
    throw damaged();
  });
  parser.on('opentag', (tag) => {
    const name = local(tag.name);
    if (name === reset) text = '';
    if (name === 'rPh') isPhonetic = true;
    isValue = !isPhonetic && (name === 't' || name === 'v');
  });
  parser.on('text', (content) => isValue && (text += content));
  parser.on('closetag', (tag) => {
    const name = local(tag.name);
    if (name === 'rPh') isPhonetic = false;
    isValue = false;
    onClose(name, tag.attributes, text);
  });
  parser.write(decodeText(xml)).close();
}

function sharedStrings(xml: Uint8Array): string[] {
  const strings: string[] = [];
  scan(xml, (name, _, text) => name === 'si' && strings.push(text), 'si');
  return strings;
}

function readSheet(
  xml: Uint8Array,
  strings: readonly string[],
): { lines: string[][]; numbers: number[] } {
  const lines: string[][] = [];
  const numbers: number[] = [];
  let cells: string[] = [];
  let column = -1;
  const merges: string[] = [];
  const onClose = (
    name: string,
    { r, t, ref }: Partial<Record<string, string>>,
    text: string,
  ): void => {
    if (name === 'c') {
      column = r === undefined ? column + 1 : columnOf(r);
      const value =
        t === 's' ? strings[Number(text)] : t === undefined || t === 'n' ? shown(text) : text;
      if (text !== '' && column >= 0 && column < MOST_COLUMNS) cells[column] = value;
    } else if (name === 'row') {
      if (cells.length > 0) {
        numbers.push(Number(r) || lines.length + 1);
        checkLineCount(lines.push(cells));
      }
      [cells, column] = [[], -1];
    } else if (name === 'mergeCell' && ref !== undefined) {
      merges.push(ref);
    }
  };
  scan(xml, onClose, 'c');
  fillMerged(lines, numbers, merges);
  return { lines, numbers };
}

/** A sector is often written once, in a cell merged down the lines of its seats. */
function fillMerged(
  lines: string[][],
  numbers: readonly number[],
  merges: readonly string[],
): void {
  const indexes = new Map(numbers.map((number, index) => [number, index]));
  for (const range of merges) {
    const [top, bottom] = range.match(/\d+/g)?.map(Number) ?? [];
    const column = columnOf(range);
    const first = indexes.get(top) ?? lines.length;
    const value = lines[first]?.[column];
    if (value === undefined) continue;
    for (let i = first + 1; numbers[i] <= bottom && lines[i][column] === undefined; i++) {
      lines[i][column] = value;
    }
  }
}

/** From `A1` as 0. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]{0,3}/.exec(reference)?.[0] ?? '';
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Some programs store seat 7 as `7.0`. */
const shown = (text: string): string => (Number.isNaN(Number(text)) ? text : String(Number(text)));
