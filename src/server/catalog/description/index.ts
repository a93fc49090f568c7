import {
  array,
  coerce,
  defaulted,
  enums,
  type Infer,
  instance,
  nonempty,
  object,
  optional,
  record,
  string,
} from 'superstruct';
import type { Hall } from '../../../../scheme-engine/model/index.ts';
import { LANGUAGES } from '../../../contract/languages.ts';
import { CURRENCIES } from '../../../contract/money.ts';
import { afterSaleShopFields } from './after-sale.ts';
import { bookingShopFields } from './booking.ts';
import { EventDescription } from './event.ts';
import { storefrontShopFields } from './storefront.ts';
import { between, Count, distinct, ImageKey, Link, mustBe, Text } from './values.ts';

export type { EventDescription, EventDetails, TicketType } from './event.ts';
export type { PriceDescription, ShowingDescription } from './showing.ts';
export type { LocalTime } from './values.ts';

const ShopDetails = object({
  name: Text,
  /** The first is the default. */
  languages: defaulted(nonempty(array(enums(LANGUAGES))), LANGUAGES),
  currency: defaulted(
    coerce(enums(CURRENCIES), string(), (code) => code.toUpperCase()),
    'RUB',
  ),
  /** 15 when not given. */
  holdMinutes: optional(between(1, 1440)),
  /** The most unpaid places in one showing for one network address. */
  holdsPerAddress: optional(Count),
  ...storefrontShopFields,
  ...bookingShopFields,
  ...afterSaleShopFields,
});
export type ShopDetails = Infer<typeof ShopDetails>;

function isTimeZone(name: unknown): boolean {
  try {
    return typeof name === 'string' && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

const VenueDetails = object({
  name: Text,
  address: Text,
  mapUrl: optional(Link),
  timeZone: mustBe<string>('a time zone such as Asia/Almaty', isTimeZone),
});
export type VenueDetails = Infer<typeof VenueDetails>;

const HallDescription = object({
  hall: mustBe<Hall>('a hall', Boolean),
  /** Translations of the plan's names for its sectors and standing areas. */
  names: optional(record(string(), Text)),
  /** The view from each sector, by its name. */
  photos: optional(record(string(), ImageKey)),
});
export type HallDescription = Infer<typeof HallDescription>;

/** Everything a shop sells, as its operator describes it. A key names a thing for good. */
export const CatalogDescription = object({
  shop: ShopDetails,
  venues: record(string(), VenueDetails),
  halls: record(string(), HallDescription),
  images: optional(record(string(), object({ type: string(), body: instance(Buffer) }))),
  /** In the order in which the shop lists them. */
  events: distinct(array(EventDescription), 'key'),
});
export type CatalogDescription = Infer<typeof CatalogDescription>;
