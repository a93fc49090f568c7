import { array, type Infer, integer, nullable, string, type } from 'superstruct';
import { defineCall, Flag, Id } from './call.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { Day, Time } from './scheme.ts';
import { SetupParams } from './setup.ts';

/** In place of a count of tickets whose sale has not opened. */
export const SOON_ON_SALE = -99_999;

/** The time of a showing that lasts all day. */
export const NO_TIME = '00:00';

export const PRODUCT_KIND = { tickets: 1, subscriptions: 2, concerts: 3 } as const;

/** Ids of menus and tags are the catalog's keys, so links to them outlive any reordering. */
const Poster = type({
  kind_menu: array(
    type({
      menukind_id: string(),
      menukindname: string(),
      menukindsortnum: integer(),
      product_kind: integer(),
      /** Null leaves it to `setup`. */
      menucolumncount: nullable(integer()),
      /** Events to a batch. */
      menurowcount: integer(),
      showfiltercalendar: Flag,
      showattribute: Flag,
      title_h1: string(),
    }),
  ),
  main_menu: array(
    type({
      mainmenu_id: string(),
      menukind_id: string(),
      mainmenu: string(),
      mainmenusortnum: integer(),
      showimage: Flag,
      title_h2: string(),
    }),
  ),
  /** Where events are listed besides their own `mainmenu_id`. */
  sub_menu: array(type({ mainmenu_id: string(), event_id: Id })),
  action: array(
    type({
      event_id: Id,
      hash_id: string(),
      mainmenu_id: string(),
      seatroot_id: Id,
      eventsotrnum: integer(),
      event: string(),
      descript: string(),
      descript_url: nullable(string()),
      image_id: nullable(string()),
      image_url: nullable(string()),
      age_from: integer(),
      useseatsvg: Flag,
      usepushkarta: Flag,
      signlang: Flag,
      /** Whether the card, and the list of its days, say how many tickets are left. */
      showticketcount: Flag,
      showquant: Flag,
      /** The least that a ticket of the usual type costs, with its fee. */
      minprice: nullable(Amount),
      totalticketcount: integer(),
    }),
  ),
  /** Each event's showings are in order. */
  calendar: array(type({ event_id: Id, eventday: Day, eventtime: Time, ticketcount: integer() })),
  venues: array(
    type({
      seatroot_id: Id,
      seatroot: string(),
      address: string(),
      urlyandexmap: nullable(string()),
    }),
  ),
  list_tags: array(type({ attr_id: string(), attrname: string() })),
  /** `attr_id` is a list with commas. */
  event_tags: array(type({ event_id: Id, attr_id: string() })),
  images: array(type({ image_id: string(), image_url: string() })),
  /** A season ticket's performances, or the events that a subscription admits to. */
  composition: array(
    type({
      event_id: Id,
      eventstrsortnum: integer(),
      eventstr: string(),
      seatroot: string(),
      address: string(),
      eventstr_day: nullable(Day),
      /** That day in Russian words. */
      str_day_ru: nullable(string()),
      eventstr_time: nullable(Time),
      url: nullable(string()),
    }),
  ),
  setup: SetupParams,
});
export type Poster = Infer<typeof Poster>;

/** Everything that is on sale or soon will be. Its counts may be a second old. */
export const afishaCall = defineCall({
  method: 'GET',
  path: '/api/afisha',
  request: type({ lang: Lang }),
  answer: Poster,
  suffixed: {
    kind_menu: ['menukindname'],
    main_menu: ['mainmenu'],
    action: ['event', 'descript', 'descript_url', 'image_id', 'image_url'],
    venues: ['seatroot', 'address'],
    list_tags: ['attrname'],
    composition: ['eventstr', 'seatroot', 'address'],
  },
});
