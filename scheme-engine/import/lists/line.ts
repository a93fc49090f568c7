import { HallError, type HallErrorCode, MAX_SEATS } from '../../model/index.ts';
import { singleSpaced } from '../text.ts';
import type { Column, Columns } from './columns.ts';
import { describePlace, type Table, type Values } from './table.ts';

/** An export puts an apostrophe before what a spreadsheet would take for a formula. */
const DEFUSED = /(?<=^|[;\t\r\n])'(?=["\s]*[=+\-@＝＋－＠])/g;
const DECIMAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** 1,500 and 1.500 may be thousands or decimals. */
const THOUSANDS = /[.,]\d{3}$/;

export const isFilled = (cell: Values[number]): boolean =>
  typeof cell === 'number' || !!cell?.trim();

/** One line of a table, read by the meaning of its columns. */
export class Line {
  readonly cells: Values;
  readonly #table: Table;
  readonly #columns: Columns;
  readonly #index: number;

  constructor(table: Table, columns: Columns, cells: Values, index: number) {
    this.cells = cells;
    this.#table = table;
    this.#columns = columns;
    this.#index = index;
  }

  get isEmpty(): boolean {
    return !this.cells.some(isFilled);
  }

  get place(): string {
    return describePlace(this.#table.placeOf(this.#index));
  }

  heading(column: Column): string {
    return this.#table.headers[this.#columns[column] ?? -1] ?? '';
  }

  has(column: Column): boolean {
    return isFilled(this.#cell(column));
  }

  text(column: Column): string {
    const cell = this.#cell(column);
    if (typeof cell !== 'string') return cell === undefined ? '' : String(cell);
    // A spreadsheet's cell may have a line break, which a ticket cannot print.
    const text = singleSpaced(cell.trim());
    return text.includes("'") ? text.replace(DEFUSED, '') : text;
  }

  /** NaN for an empty cell. */
  number(column: Column): number {
    const cell = this.#cell(column);
    if (typeof cell === 'number') return cell;
    const text = this.text(column);
    if (text === '') return NaN;
    const plain = DECIMAL.test(text)
      ? text
      : text.normalize('NFKC').replace(/\s/g, '').replace('−', '-');
    if (DECIMAL.test(plain)) return Number(plain.replace(',', '.'));
    throw this.error(`"${text}" under "${this.heading(column)}" is not a plain number`);
  }

  count(column: Column): number {
    const value = this.number(column);
    const isCount = Number.isInteger(value) && value >= 0 && value <= MAX_SEATS;
    if (isCount && !THOUSANDS.test(this.text(column))) return value;
    throw this.error(
      `"${this.text(column)}" is not a whole number such as 1500, up to ${MAX_SEATS}`,
    );
  }

  error(cause: string, code: HallErrorCode = 'bad-value'): HallError {
    return new HallError(code, `${cause} (${this.place}).`, this.#table.placeOf(this.#index));
  }

  #cell(column: Column): Values[number] {
    const at = this.#columns[column];
    return at === undefined ? undefined : this.cells[at];
  }
}
