import Papa from 'papaparse';
import { HallError } from '../../model/index.ts';
import { bestOf } from '../statistics.ts';
import { columnsOf, MOST_TITLE_LINES, tableOfSheet } from './columns.ts';
import { checkLineCount, type Table } from './table.ts';
import { MAX_LIST_LINES } from '../limits.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEAD = 8_000;

export function readCsv(file: string): Table {
  const text = file.replace(/\r\n?/g, '\n');
  // The parser's own guess is misled by a title line and by decimal commas, which a heading never has.
  const head = text.slice(0, HEAD).split('\n', MOST_TITLE_LINES);
  const headings = (delimiter: string): number =>
    Math.max(...head.map((line) => Object.keys(columnsOf(line.split(delimiter))).length));
  const delimiter = bestOf(
    DELIMITERS.filter((one) => head.some((line) => line.includes(one))),
    headings,
  );
  if (!delimiter) {
    throw new HallError('unknown-format', 'The file is not an SVG drawing, JSON or a seat list.');
  }

  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview: MAX_LIST_LINES + 1,
  });
  const lineOf = (index: number): number =>
    data.slice(0, index).reduce((line, cells) => line + cells.join('').split('\n').length, 1);
  if (errors.length > 0) {
    const line = lineOf(errors[0].row ?? 0);
    throw new HallError(
      'bad-table',
      `The list is malformed or cut short: ${errors[0].message.toLowerCase()} (line ${line}).`,
      { line },
    );
  }
  checkLineCount(data.length);
  return { ...tableOfSheet(data, lineOf), isDelimited: true };
}
