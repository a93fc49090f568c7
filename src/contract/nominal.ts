import {
  array,
  defaulted,
  enums,
  integer,
  nullable,
  number,
  size,
  string,
  type Struct,
  type,
  union,
} from 'superstruct';
import { CheckboxList } from './buyer-consents.ts';
import { defineCall, Flag, Hash, Id, Typed } from './call.ts';
import { CaptchaProof } from './captcha.ts';
import { MAX_TICKETS } from './cart.ts';
import { OrderCreated } from './create-order.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { ORDER_STATUS_ID } from './order.ts';
import { Consent, Day, Time } from './scheme.ts';

/** The values of `needage`. */
export const NEED_AGE = { none: 0, years: 1, 'birth-date': 2 } as const;

/** One ticket that needs its visitor. The order's own fields repeat in each row. */
const NamedTicket = type({
  id: Id,
  ord_num: integer(),
  demandstatusid: enums(Object.values(ORDER_STATUS_ID)),
  /** Seconds left to confirm and pay. */
  reservetime: integer(),
  usepushkarta: Flag,
  usenopushkarta: Flag,
  hash_id: string(),
  action: string(),
  day: Day,
  time: Time,
  category: string(),
  clientcategory: string(),
  sector: string(),
  row: string(),
  seat: string(),
  summa: Amount,
  usereturn: Flag,
  /** Null until the order is paid. */
  tickethash_id: nullable(string()),
  needmiddlename: Flag,
  needage: enums(Object.values(NEED_AGE)),
  needdocument: Flag,
  needcountry: Flag,
  needregion: Flag,
  /** The country to start from. Countries' ids are ISO 3166 codes. */
  country_id: nullable(string()),
});

export const orderDataCall = defineCall({
  method: 'POST',
  path: '/api/order-data',
  request: type({ hash: Hash, lang: Lang }),
  answer: type({
    data: array(NamedTicket),
    /** The whole order's total, with its other tickets. */
    demsumma: Amount,
    /** At the venue. No one was born later. */
    today: Day,
    /** On a youth-card order, the one person whom the ticket may name. */
    cardHolder: nullable(string()),
    text: string(),
    checkboxList: array(type({ ...Consent.schema, filled: Flag })),
    /** A document with no country is taken from the citizens of any. */
    docTypes: array(
      type({ id: Id, name: string(), note: string(), country_id: nullable(string()) }),
    ),
    countries: array(type({ id: string(), name: string() })),
    regions: array(type({ id: Id, country_id: string(), name: string() })),
  }),
  suffixed: { checkboxList: ['name'] },
});

/** A value for each ticket of `id`, in the same order. */
const column = <Value>(value: Struct<Value, null>): Struct<(Value | null)[]> =>
  defaulted(size(array(nullable(value)), 0, MAX_TICKETS), []) as Struct<(Value | null)[]>;

/** Safe to repeat. Until the order is paid, it also corrects the names. */
export const confirmNominalCall = defineCall({
  method: 'POST',
  path: '/api/confirm-nominal',
  request: type({
    hash: Hash,
    lang: Lang,
    id: size(array(Id), 1, MAX_TICKETS),
    surname: column(Typed),
    name: column(Typed),
    middleName: column(Typed),
    age: column(union([Typed, number()])),
    date: column(Typed),
    docTypeId: column(Id),
    docNum: column(Typed),
    countryId: column(Typed),
    regionId: column(Id),
    checkboxList: CheckboxList,
    ...CaptchaProof.schema,
  }),
  answer: OrderCreated,
});
