import {
  coerce,
  define,
  type Infer,
  is,
  number,
  pattern,
  record,
  refine,
  string,
  type Struct,
  union,
} from 'superstruct';
import { fromQuery } from '../../../contract/call.ts';
import { LANGUAGES } from '../../../contract/languages.ts';
import type { Fee, Money } from '../../../contract/money.ts';
import type { Text as AnyText } from '../../language/text.ts';

/** A value that passes `test`. Any other is reported as "must be ...". */
export function mustBe<Value>(
  what: string,
  test: (value: unknown) => boolean,
): Struct<Value, null> {
  return define(
    what,
    (value) => test(value) || (value === undefined ? 'is missing' : `must be ${what}`),
  );
}

const matching = (what: string, shape: RegExp): Struct<string, null> =>
  mustBe(what, (value) => typeof value === 'string' && shape.test(value));

/** Any words. A file may leave a title such as 1984 unquoted. */
export const Words = coerce(matching('text', /^[^\0]*$/), number(), String);

export const Text = coerce(
  mustBe<AnyText>(
    `text, or a text for each of ${LANGUAGES.join(', ')}`,
    (value) =>
      is(value, Words) ||
      (is(value, record(string(), Words)) &&
        Object.keys(value).length > 0 &&
        Object.keys(value).every((key) => (LANGUAGES as readonly string[]).includes(key))),
  ),
  number(),
  String,
);

export const Link = refine(
  Text,
  'link',
  (text) =>
    (typeof text === 'string' ? [text] : Object.values(text)).every((address) =>
      /^(https?:\/\/|\/(?![/\\]))/i.test(address),
    ) || 'must begin with https://, http:// or /',
);

export const Key = coerce(
  matching('Latin letters, digits and hyphens', /^[\w-]{1,100}$/),
  number(),
  String,
);

/** A file may quote the number. */
export const between = (least: number, most: number): Struct<number, null> =>
  fromQuery(
    mustBe(
      `a whole number from ${least} to ${most}`,
      (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
    ),
  );

export const Count = between(1, 10_000_000);
export const Percent = coerce(
  mustBe<number>(
    'a number from 0 to 100',
    (value) => is(value, number()) && value >= 0 && value <= 100,
  ),
  pattern(string(), /^\d+(\.\d+)?$/),
  Number,
);

/** `1500.5`, `1 500,50`. A sum that is neither stays as it is, and is reported. */
function minorUnits(written: string | number): unknown {
  const [, whole, part = ''] =
    /^(\d+)(?:[.,](\d{1,2}))?$/.exec(String(written).replaceAll(/\s/g, '')) ?? [];
  return whole ? Number(whole + part.padEnd(2, '0')) : String(written);
}

const Written = union([string(), number()]);
const WholeMinorUnits = mustBe<Money>('a sum of money, such as 1500 or 1500.50', (value) =>
  is(value, between(0, 1e11)),
);

/** Minor units in code. A file gives roubles, tenge or dollars. */
export const Sum = coerce(WholeMinorUnits, Written, minorUnits);

/** A file gives `150` or `5%`. */
export const SumOrPercent = coerce(
  mustBe<Fee>('a sum or a percentage, such as 150 or 5%', (value) => {
    const fee = value as Fee | undefined;
    return fee?.kind === 'amount' ? is(fee.amount, WholeMinorUnits) : is(fee?.percent, Percent);
  }),
  Written,
  (written) => {
    const percent = /^([\d.,]+)\s*%$/.exec(String(written))?.[1];
    return percent
      ? { kind: 'percent', percent: Number(percent.replace(',', '.')) }
      : { kind: 'amount', amount: minorUnits(written) };
  },
);

/** Brings `31.12.2030`, `2030-12-31T9:00:00` and the like to one spelling. */
const respell = (written: string): string =>
  written
    .trim()
    .replace(/^(\d\d?)\.(\d\d?)\.(\d{4})/, '$3-$2-$1')
    .replace(/^(\d{4})[./](\d\d?)[./]/, '$1-$2-')
    .replace(/(?<=\d)(T|,?\s+)(?=\d)/, ' ')
    .replace(/(:\d\d):00$/, '$1')
    .replaceAll(/\b\d\b/g, '0$&');

/** `yyyy-mm-dd`, and in the calendar: `Date` alone would take 31 April for 1 May. */
export const isDay = (value: unknown): boolean =>
  typeof value === 'string' && new Date(value).toJSON()?.slice(0, 10) === value;

const spelt = (what: string, shape: RegExp): Struct<string, null> =>
  coerce(matching(what, shape), string(), respell);

/** `yyyy-mm-dd hh:mm` on the venue's clock. */
export const LocalTime = spelt('a time such as 2030-12-31 19:00', /^\d{4}-\d\d-\d\d \d\d:\d\d$/);
export type LocalTime = Infer<typeof LocalTime>;
export const LocalDay = coerce(
  mustBe<string>('a date such as 2030-12-31', isDay),
  string(),
  respell,
);
export const TimeOfDay = spelt('a time of day such as 19:00', /^([01]\d|2[0-3]):[0-5]\d$/);

/**
 * The key of something that the catalog lists at `path`, such as `keyIn('shop', 'tags')`: a name in
 * a mapping, or the `key` of an item in a list.
 */
export function keyIn(...path: string[]): Struct<string, null> {
  return refine(Words, 'known', (key, { branch: [catalog] }) => {
    const listed = path.reduce((inner, name) => inner?.[name], catalog) ?? {};
    const known = Array.isArray(listed)
      ? listed.some((item) => String(item?.key) === key)
      : Object.hasOwn(listed, key);
    return known || `"${key}" is not among the ${path.at(-1)}`;
  });
}

export const ImageKey = keyIn('images');

/** Refuses a list in which two items have the same `field`. */
export function distinct<Item, Schema>(
  list: Struct<Item[], Schema>,
  field: keyof Item & string,
): Struct<Item[], Schema> {
  return refine(list, 'distinct', (items, { path }) => {
    const seen = new Set<unknown>();
    const i = items.findIndex((item) => seen.size === seen.add(item[field]).size);
    return i < 0 || { message: 'is used twice', path: [...path, i, field] };
  });
}
