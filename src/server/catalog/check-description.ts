import { type Failure, type Struct, validate } from 'superstruct';
import { CatalogError } from './catalog-error.ts';

const MAX_MISTAKES = 20;

const KINDS: Record<string, string> = {
  object: 'a group of fields',
  record: 'a group of fields',
  array: 'a list',
  boolean: 'true or false',
  string: 'text',
};

/** Throws a `CatalogError` with the first mistakes. With `coerce`, reads values as a file spells them. */
export function checkDescription<Value>(
  given: unknown,
  schema: Struct<Value, any>,
  { coerce = false } = {},
): Value {
  const [error, value] = validate(given, schema, { coerce });
  if (!error) return value;
  const failures = error.failures().slice(0, MAX_MISTAKES);
  throw new CatalogError(...failures.map((one) => ({ path: one.path, cause: causeOf(one) })));
}

function causeOf({ type, value, refinement, message }: Failure): string {
  if (type === 'never') return 'is not a field that Parterre knows';
  if (value === undefined) return 'is missing';
  if (refinement === 'nonempty') return 'is empty';
  if (type === 'enums') return message.replace(/^Expected (.*), but received.*/, 'must be $1');
  return !refinement && type in KINDS ? `must be ${KINDS[type]}` : message;
}
