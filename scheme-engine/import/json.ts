import type { Struct } from 'superstruct';
import { HallError } from '../model/index.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const cause = error.message.replace(/\s+/g, ' ');
    throw new HallError('bad-json', `The JSON is malformed or cut short. ${cause}`);
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value as `struct` reads it, or an error that names the place in the file that does not fit. */
export function checked<Value>(
  value: unknown,
  struct: Struct<Value, unknown>,
  what: string,
): Value {
  const [error, result] = struct.validate(value, { coerce: true });
  if (!error) return result;
  const place = error.path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .replace(/^\./, '');
  const fault = error.value === undefined ? 'is missing' : `is not a valid ${error.type}`;
  throw new HallError('bad-value', `In this ${what}, ${place || 'the content'} ${fault}.`, {
    place,
  });
}
