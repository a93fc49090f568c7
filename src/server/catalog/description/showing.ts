import {
  array,
  dynamic,
  enums,
  type Infer,
  object,
  optional,
  partial,
  record,
  string,
  type Struct,
} from 'superstruct';
import type { Money } from '../../../contract/money.ts';
import {
  between,
  Count,
  keyIn,
  LocalDay,
  LocalTime,
  Sum,
  SumOrPercent,
  Text,
  TimeOfDay,
  Words,
} from './values.ts';

const SumsByType = record(string(), Sum);

const priceFields = {
  /** What buyers see. The zone's or the sector's own name when not given. */
  category: optional(Text),
  /** One sum, of which each ticket type takes its percentage, or a sum for each type on sale. */
  price: dynamic(
    (value) => (typeof value === 'object' ? SumsByType : Sum) as Struct<unknown>,
  ) as Struct<Money | Record<string, Money>, null>,
  fee: optional(SumOrPercent),
};
const Price = object(priceFields);
export type PriceDescription = Infer<typeof Price>;

const Labels = partial(object({ sector: Words, row: Words, seat: Words }));

/** What is on sale, for how much and when. An event gives these for showings that do not. */
export const termFields = {
  hall: optional(keyIn('halls')),
  /** Instead of a hall: how many people each named quota takes. Buyers then choose from a table. */
  quotas: optional(record(string(), Count)),
  /** By the names of the hall's zones, or of the quotas. A zone with no price is not on sale. */
  prices: optional(record(string(), Price)),
  /** Sectors, or some of their rows, priced apart from their zones. Later ones win. */
  sectorPrices: optional(
    array(object({ sector: Words, rows: optional(array(Words)), ...priceFields })),
  ),
  fee: optional(SumOrPercent),
  /** Read when the hall changes: where places went whose labels have changed. */
  seatMoves: optional(array(object({ from: Labels, to: Labels }))),
  saleOpens: optional(LocalTime),
  /** Minutes before the start, or after it if below 0. At the start when not given. */
  saleClosesBefore: optional(between(-1440, 525_600)),
};

export const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;

export const ShowingDescription = object({
  /** Names the showing for good. Its start when not given, so give it before moving a showing. */
  key: optional(Words),
  startsAt: LocalTime,
  /** Every day from the start to `until`, or only on the given weekdays. */
  repeat: optional(
    object({
      until: LocalDay,
      on: optional(array(enums(WEEKDAYS))),
      times: optional(array(TimeOfDay)),
      except: optional(array(LocalDay)),
    }),
  ),
  ...termFields,
  /** Places that are gone before the sale opens. Read only when the showing is first applied. */
  soldElsewhere: optional(array(object({ seatId: between(0, 2 ** 31 - 1), quantity: Count }))),
});
export type ShowingDescription = Infer<typeof ShowingDescription>;
