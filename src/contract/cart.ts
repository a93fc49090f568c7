import {
  array,
  assign,
  boolean,
  defaulted,
  integer,
  literal,
  optional,
  size,
  string,
  type,
} from 'superstruct';
import { defineCall, Flag, Hash, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { Day, priceFields, Time } from './scheme.ts';

/** No cart or order holds more tickets, whatever its events allow. */
export const MAX_TICKETS = 100;

/** A hold can be extended once so few seconds are left. That is when to warn the buyer. */
export const EXTENDABLE_SECONDS = 120;

/** How a request names a place. */
export const placeFields = {
  seat_id: Id,
  /** The ticket type. */
  clientcategory_id: optional(Id),
  /** The hall version that `seat_id` is from. If the showing has moved on: `showing-changed`. */
  hall: optional(Hash),
};

const CartAnswer = type({
  errorCode: literal(SUCCESS),
  /** The visitor's live holds that are in no order yet, oldest first: a line for each ticket type. */
  data: array(
    type({
      hash_id: string(),
      action_id: Id,
      action: string(),
      useseatsvg: Flag,
      /** `dd.mm.yyyy hh:mm`. */
      actiondate: string(),
      calendar_id: Id,
      event_day: Day,
      event_time: Time,
      hall: string(),
      seat_id: Id,
      clientcategory_id: Id,
      /** The ticket type's name. Empty when the event has one type. */
      clientcategory: string(),
      standing: boolean(),
      sector: string(),
      row: string(),
      seat: string(),
      quantity: integer(),
      ...priceFields,
      /** Every ticket type that the place is sold as. The line's fee applies to each price. */
      types: array(type({ clientcategory_id: Id, name: string(), price: Amount })),
      /** Price and fee, times the quantity. */
      rowcost: Amount,
      /** Seconds left on the hold. */
      reservetime: integer(),
      /** How many more times the hold can be extended. */
      extensions: integer(),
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

/**
 * Sets what the visitor holds of each place named (0 releases it), all or none. The lines for one
 * place, a line for each ticket type, replace all that was held of it. Safe to repeat.
 */
export const cartUpdateCall = defineCall({
  method: 'POST',
  path: '/api/cart/update',
  request: type({
    lang: Lang,
    tickets: size(
      array(type({ calendar_id: Id, ...placeFields, quantity: size(integer(), 0, MAX_TICKETS) })),
      1,
      MAX_TICKETS,
    ),
  }),
  answer: CartAnswer,
});

/** Gives more time to the holds that are about to end, and so is safe to repeat. */
export const cartExtendCall = defineCall({
  method: 'POST',
  path: '/api/cart/extend',
  request: type({ lang: Lang }),
  answer: CartAnswer,
});

export const MAX_BEST_SEATS = 20;

/** Chooses the best free seats and holds them, as one step. Refuses with `no-seats`. */
export const bestSeatsCall = defineCall({
  method: 'POST',
  path: '/api/scheme/best',
  request: type({
    lang: Lang,
    calendar_id: Id,
    count: size(integer(), 1, MAX_BEST_SEATS),
    /** For one ticket, with its fee. */
    max_price: optional(Amount),
    /** An index into the map's `sectors`. */
    sector: optional(Id),
    /** 1 for a wheelchair space among the seats. */
    wheelchair: defaulted(Flag, 0),
    /** Seats offered before, which are not offered again. */
    skip: defaulted(size(array(Id), 0, 1000), []),
    /** Seats of the cart to release in the same step, if others are found. */
    replace: defaulted(size(array(Id), 0, MAX_TICKETS), []),
  }),
  /** `blocks` has one list of neighbours, or several when the seats had to be split. */
  answer: assign(CartAnswer, type({ blocks: array(array(Id)) })),
});
