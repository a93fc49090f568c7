import {
  array,
  coerce,
  enums,
  integer,
  nullable,
  number,
  pattern,
  string,
  type,
} from 'superstruct';
import { defineCall, Flag, Hash, Id } from './call.ts';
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

/** `cat` is the index of one of the hall's price zones. A zone with no price is not on sale. */
const ZonePrice = type({ cat: integer(), ...priceFields });

const EventQuery = type({ hash: Hash, lang: Lang });

export const schemeCall = defineCall({
  method: 'GET',
  path: '/api/scheme',
  request: EventQuery,
  answer: type({
    action: type({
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
    }),
    calendar: array(CalendarItem),
    action_str: array(
      type({
        str_action: string(),
        str_seatroot: string(),
        str_address: string(),
        str_day: Day,
        str_time: Time,
      }),
    ),
    /** The prices of the first showing on sale. The map call has each showing's own. */
    price_list: array(ZonePrice),
    /** Consents. Those with `filling` 1 must be ticked. */
    checkboxList: array(type({ id: Id, name: string(), url: nullable(string()), filling: Flag })),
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
    calendar_id: coerce(Id, pattern(string(), /^\d+$/), Number),
    lang: Lang,
  }),
  answer: type({
    /** The address of the backdrop, a file cached for good. */
    svg: string(),
    /** The address of the packed seats, a file cached for good. */
    seat_numbers: string(),
    sectors: array(type({ name: string(), rows: integer() })),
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
    price_list: array(ZonePrice),
    /** Seats that are sold or held, by this visitor too. See `taken-seats.ts`. */
    taken: string(),
  }),
});

/** The events on sale, for the front page. */
export const afishaCall = defineCall({
  method: 'GET',
  path: '/api/afisha',
  request: type({ lang: Lang }),
  answer: type({
    action: array(
      type({
        event_id: Id,
        hash_id: string(),
        event: string(),
        descript: string(),
        seatroot: string(),
        age_from: integer(),
        usepushkarta: Flag,
        totalticketcount: integer(),
      }),
    ),
    calendar: array(type({ event_id: Id, eventday: Day, eventtime: Time, ticketcount: integer() })),
  }),
});
