import {
  array,
  enums,
  integer,
  nullable,
  number,
  pattern,
  record,
  string,
  tuple,
  type,
} from 'superstruct';
import { defineCall, Flag, fromQuery, Hash, Id } from './call.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';

/** `dd.mm.yyyy` and `hh:mm`, in the venue's time zone. */
export const Day = pattern(string(), /^\d\d\.\d\d\.\d{4}$/);
export const Time = pattern(string(), /^\d\d:\d\d$/);

const CalendarItem = type({ calendar_id: Id, event_day: Day, event_time: Time, quant: integer() });

export const priceFields = {
  /** Without the fee. */
  price: Amount,
  priceservise: number(),
  currency_id: enums([1, 2] as const),
  category: string(),
  /** `#rrggbb`. */
  zonecolor: string(),
};

/**
 * `cat` is a price tier: one of the hall's zones, or a tier of `price_ranges`. A tier with no price
 * is not on sale. `price` is that of the first of its `types`.
 */
const TierPrice = type({
  cat: integer(),
  ...priceFields,
  types: array(type({ clientcategory_id: Id, price: Amount })),
});

export const EventQuery = type({ hash: Hash, lang: Lang });

export const Action = type({
  action_id: Id,
  hash_id: string(),
  action: string(),
  note: string(),
  descript_url: nullable(string()),
  seatroot: string(),
  address: string(),
  /** Minutes. */
  duration: nullable(integer()),
  age_from: integer(),
  demquantlimit: integer(),
  useseatsvg: Flag,
  usepushkarta: Flag,
  usenopushkarta: Flag,
  mailconfirm: Flag,
  writeticketname: Flag,
  showparking: Flag,
  /** 1 when a choice may not strand a single seat. */
  no_lone_seats: Flag,
  /** 1 when the sale of some showing has yet to open. */
  soon_on_sale: Flag,
});

export const CompositionLine = type({
  str_action: string(),
  str_seatroot: string(),
  str_address: string(),
  str_day: Day,
  str_time: Time,
});

/** Those with `filling` 1 must be ticked. */
export const Consent = type({ id: Id, name: string(), url: nullable(string()), filling: Flag });

export const schemeCall = defineCall({
  method: 'GET',
  path: '/api/scheme',
  request: EventQuery,
  answer: type({
    action: Action,
    calendar: array(CalendarItem),
    action_str: array(CompositionLine),
    /** The prices of the first showing on sale. The map call has each showing's own. */
    price_list: array(TierPrice),
    /** Empty when the event sells one kind of ticket, which is type 0. */
    ticket_types: array(type({ clientcategory_id: Id, name: string(), descript: string() })),
    checkboxList: array(Consent),
  }),
});

export const sessionsCall = defineCall({
  method: 'GET',
  path: '/api/scheme/sessions',
  request: type({ hash: Hash }),
  answer: array(CalendarItem),
});

export const mapCall = defineCall({
  method: 'GET',
  path: '/api/scheme/map',
  request: type({
    hash: Hash,
    calendar_id: fromQuery(Id),
    lang: Lang,
  }),
  answer: type({
    /** The address of the backdrop, a file cached for good. */
    svg: string(),
    /** The address of the packed seats, a file cached for good. */
    seat_numbers: string(),
    /** The hall's version. Seat ids mean nothing in another. */
    hall: string(),
    /** `photo` is the address of a picture of the view from the sector. */
    sectors: array(type({ name: string(), rows: integer(), photo: nullable(string()) })),
    /** By their names in the packed seats. */
    floor_names: record(string(), string()),
    seat_stand: array(
      type({
        seat_id: Id,
        seat_name: string(),
        cat: integer(),
        /** The capacity, and how much of it is left. */
        limit: integer(),
        quant: integer(),
        outline: array(type({ x: number(), y: number() })),
      }),
    ),
    price_list: array(TierPrice),
    /** See `price-tiers.ts`. */
    price_ranges: array(tuple([Id, Id, integer()])),
    /** Seats that are sold or held, by this visitor too. See `taken-seats.ts`. */
    taken: string(),
    /** What to follow changes from. See `live.ts`. */
    version: integer(),
    revision: string(),
  }),
});
