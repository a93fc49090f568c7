import { HallError, type HallErrorParams, MAX_SEATS } from '../../model/index.ts';
import { MAX_LIST_LINES } from '../limits.ts';

export type Cells = readonly (string | undefined)[];
/** JSON has numbers, and a million positions are slow to write out and read back. */
export type Values = readonly (string | number | undefined)[];

/** A list of places as cells, whichever kind of file it came from. */
export interface Table {
  readonly headers: readonly string[];
  readonly lines: Iterable<Values>;
  /** Whether cells are told apart only by a character that they might also hold. */
  readonly isDelimited?: boolean;
  /** Where a line is in the file. */
  readonly placeOf: (index: number) => HallErrorParams;
}

export const describePlace = ({ line, place }: HallErrorParams): string => place ?? `line ${line}`;

export function checkLineCount(count: number): void {
  if (count <= MAX_LIST_LINES) return;
  const message = `The list has more than ${MAX_LIST_LINES} lines; a hall has ${MAX_SEATS} seats at most.`;
  throw new HallError('too-many-seats', message, { limit: MAX_SEATS });
}
