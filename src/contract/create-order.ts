import {
  array,
  boolean,
  defaulted,
  integer,
  literal,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct';
import { defineCall, Flag, Id } from './call.ts';
import { MAX_TICKETS, placeFields } from './cart.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';

export const YOUTH_CARD_TICKET_LIMIT = 1;

const Typed = size(string(), 0, 500);

/** What every way of ordering sends beside its tickets. */
export const checkoutFields = {
  lang: Lang,
  fio: Typed,
  phone: Typed,
  email: Typed,
  checkboxList: defaulted(size(array(type({ id: Id, checked: boolean() })), 0, 100), []),
  /** 1 to pay by the youth card. */
  usepushkarta: optional(Flag),
  /** The total the buyer saw. It is only compared: a difference is `price-changed`. */
  demsumma: optional(Amount),
  /** Authorises nothing: the subscription must belong to whoever is signed in. */
  crmClient: optional(nullable(type({ subscritId: optional(nullable(Id)) }))),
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
    tickets: size(
      array(type({ ...placeFields, quantity: size(integer(), 1, MAX_TICKETS) })),
      1,
      MAX_TICKETS,
    ),
  }),
  answer: OrderCreated,
});
