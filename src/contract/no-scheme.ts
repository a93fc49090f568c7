import { array, assign, enums, integer, nullable, string, type } from 'superstruct';
import { defineCall, Flag, Id } from './call.ts';
import { Amount } from './money.ts';
import { Action, CompositionLine, Consent, Day, EventQuery, priceFields, Time } from './scheme.ts';

/** The values of `useproculture`. */
export const ROW_CARDS = { any: 0, youth: 1, bank: 2 } as const;

/** In place of `minlimit`, for a type that is sold only as all the places of a single time. */
export const SINGLE_TIME_MINIMUM = 999;

/** One ticket type in one quota, for all showings that have this `pricetype_id`. */
export const PriceRow = type({
  action_id: Id,
  pricetype_id: Id,
  /** The first day with these prices. */
  action_day: Day,
  /** The quota, and how many people it takes when nothing is sold. */
  zonelevel_id: Id,
  zonelevel: string(),
  quantity: integer(),
  /** The ticket type. Its name, `category`, is empty when the event has one type. */
  clientcategory_id: Id,
  ...priceFields,
  category_descript: string(),
  /** Price and fee. */
  sum: Amount,
  useproculture: enums(Object.values(ROW_CARDS)),
  /** Limits on the type, across quotas. See `ticket-limits.ts`. */
  minlimit: integer(),
  maxlimit: integer(),
  needprice: integer(),
  /** How many people one ticket lets in. */
  passagequant: integer(),
});

const ROW_TEXTS = ['category', 'category_descript', 'zonelevel'];

const TimeItem = type({
  calendar_id: Id,
  time: Time,
  pricetype_id: Id,
  /** The version of the quotas. Their ids mean nothing in another. */
  hall: string(),
  /** The places left: in all, and by `zonelevel_id`. */
  quantity: integer(),
  left: array(integer()),
});

export const noSchemeCall = defineCall({
  method: 'GET',
  path: '/api/no-scheme',
  request: EventQuery,
  answer: type({
    /** `rowcount` is how many price rows show before "more", or null for all. */
    action: assign(Action, type({ maybefree: Flag, rowcount: nullable(integer()) })),
    actionStr: array(CompositionLine),
    /** Empty for an event that is sold on a hall's map. */
    calendar: array(type({ day: Day, _time: array(TimeItem) })),
    /** Tickets for one person, and tickets for groups. */
    price: array(PriceRow),
    ticketPrice: array(PriceRow),
    ticketInfo: array(type({ clientcategory_id: Id, category: string(), passagequant: integer() })),
    checkboxList: array(Consent),
  }),
  suffixed: {
    action: ['action', 'note', 'seatroot', 'address'],
    actionStr: ['str_action', 'str_seatroot', 'str_address'],
    price: ROW_TEXTS,
    ticketPrice: ROW_TEXTS,
    ticketInfo: ['category'],
  },
});
