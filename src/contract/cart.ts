import { array, boolean, integer, literal, size, string, type } from 'superstruct';
import { defineCall, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { Day, priceFields, Time } from './scheme.ts';

/** No request names more places, or more tickets for one place, whatever the event allows. */
export const MAX_TICKETS = 100;

const CartAnswer = type({
  errorCode: literal(SUCCESS),
  /** The visitor's live holds that are in no order yet, oldest first. */
  data: array(
    type({
      hash_id: string(),
      action: string(),
      /** `dd.mm.yyyy hh:mm`. */
      actiondate: string(),
      calendar_id: Id,
      event_day: Day,
      event_time: Time,
      seat_id: Id,
      standing: boolean(),
      sector: string(),
      row: string(),
      seat: string(),
      quantity: integer(),
      ...priceFields,
      /** Price and fee, times the quantity. */
      rowcost: Amount,
      /** Seconds left on the hold. */
      reservetime: integer(),
    }),
  ),
  /** The visitor's orders that await payment: the way back to one whose link was lost. */
  orders: array(type({ ord_num: integer(), hash: string(), reservetime: integer() })),
});

export const cartListCall = defineCall({
  method: 'POST',
  path: '/api/cart/list',
  request: type({ lang: Lang }),
  answer: CartAnswer,
});

/** Sets how many of each place the visitor holds (0 releases it), all or none. Safe to repeat. */
export const cartUpdateCall = defineCall({
  method: 'POST',
  path: '/api/cart/update',
  request: type({
    lang: Lang,
    tickets: size(
      array(type({ calendar_id: Id, seat_id: Id, quantity: size(integer(), 0, MAX_TICKETS) })),
      1,
      MAX_TICKETS,
    ),
  }),
  answer: CartAnswer,
});
