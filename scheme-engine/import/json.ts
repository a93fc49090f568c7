import {
  coerce,
  define,
  nullable,
  number,
  optional,
  string,
  type Struct,
  union,
} from 'superstruct';
import { HallError } from '../model/index.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = error.message.replace(/\s+/g, ' ');
    // Engines word this differently, and name no position when the text simply stops.
    const offset = /end of (?:JSON|data)/i.test(cause)
      ? text.length
      : /position (\d+)/.exec(cause)?.[1];
    const place = offset === undefined ? undefined : lineAndColumn(text, Number(offset));
    const where = place ? ` (line ${place.line}, column ${place.column})` : '';
    throw new HallError('bad-json', `The JSON is malformed or cut short${where}. ${cause}`, place);
  }
}

function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value as `struct` reads it, or an error that names the place in the file that does not fit. */
export function checked<Value>(
  value: unknown,
  struct: Struct<Value, unknown>,
  what: string,
  at = '',
): Value {
  const [error, result] = struct.validate(value, { coerce: true });
  if (!error) return result;
  const steps = error.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  const place = (at + steps.join('')).replace(/^\./, '');
  const fault = error.value === undefined ? 'is missing' : `is not a valid ${error.type}`;
  throw new HallError('bad-value', `In this ${what}, ${place || 'the content'} ${fault}.`, {
    place,
  });
}

export const Finite = define<number>('number', Number.isFinite);

/** A label, which a file may give as a number. */
export const Text = coerce(string(), union([string(), number()]), (value) =>
  String(value).trim().normalize(),
);

/** For a field that may be absent or null. */
export const maybe = <Value>(
  struct: Struct<Value, unknown>,
): Struct<Value | null | undefined, unknown> => optional(nullable(struct));
