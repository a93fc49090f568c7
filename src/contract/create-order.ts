import {
  array,
  defaulted,
  integer,
  literal,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct';
import { CheckboxList } from './buyer-consents.ts';
import { defineCall, Flag, Hash, Id, Typed } from './call.ts';
import { CaptchaProof } from './captcha.ts';
import { MAX_TICKETS, placeFields } from './cart.ts';
import { CrmClient } from './crm-client.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { Day, Time } from './scheme.ts';

export const YOUTH_CARD_TICKET_LIMIT = 1;

const Quantity = size(integer(), 1, MAX_TICKETS);

/** What every way of ordering sends beside its tickets. */
export const checkoutFields = {
  lang: Lang,
  fio: defaulted(Typed, ''),
  phone: defaulted(Typed, ''),
  email: Typed,
  repeatedEmail: optional(Typed),
  carNumber: optional(Typed),
  checkboxList: CheckboxList,
  ...CaptchaProof.schema,
  /** 1 to pay by the youth card. */
  usepushkarta: optional(Flag),
  /** The total the buyer saw. It is only compared: a difference is `price-changed`. */
  demsumma: optional(Amount),
  crmClient: optional(nullable(CrmClient)),
};

export const OrderCreated = type({
  errorCode: literal(SUCCESS),
  errorText: string(),
  hash: string(),
});

/** Takes over the visitor's holds and claims the free places not yet held. Safe to repeat. */
export const createSchemeOrderCall = defineCall({
  method: 'POST',
  path: '/api/order/create-scheme',
  request: type({
    ...checkoutFields,
    action_id: Id,
    calendarId: Id,
    tickets: size(array(type({ ...placeFields, quantity: Quantity })), 1, MAX_TICKETS),
  }),
  answer: OrderCreated,
});

const DataLine = type({
  actionId: Id,
  day: Day,
  time: Time,
  /** Needed only to tell apart two showings of an event that begin together. */
  calendarId: optional(Id),
  /** A place on a hall's map, or else a quota: a price row's `zonelevel_id`. */
  seatId: optional(nullable(Id)),
  zoneId: optional(nullable(Id)),
  hall: placeFields.hall,
  /** The ticket type: a price row's `clientcategory_id`. */
  categoryId: optional(nullable(Id)),
  quantity: Quantity,
  /** What the buyer saw, with fees. Without `demsumma`, the lines' sums are compared instead. */
  sum: optional(Amount),
  /** These three are accepted, and decide nothing. */
  price: optional(Amount),
  actionHashId: optional(Hash),
  url: optional(nullable(string())),
});

/** Orders quotas and seats, of any number of events, all or none. Safe to repeat. */
export const createOrderCall = defineCall({
  method: 'POST',
  path: '/api/order/create',
  request: type({
    ...checkoutFields,
    /** The event that the buyer began with. The lines decide what is ordered. */
    hash: optional(Hash),
    data: size(array(DataLine), 1, MAX_TICKETS),
  }),
  answer: OrderCreated,
});
