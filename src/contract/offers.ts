import { array, integer, literal, optional, size, string, type } from 'superstruct';
import { defineCall, Flag, Hash, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';

const MAX_AT_ONCE = 1000;

const offerFields = {
  /** The ticket that it goes with, that ticket's showing, and the offer's key in the catalog. */
  parent_id: Id,
  package_id: Id,
  price_id: size(string(), 1, 100),
  cost: Amount,
};

/** One offer for one ticket. */
export const OfferLine = type({
  uid: string(),
  ...offerFields,
  action: string(),
  descript: string(),
  /** How many more with this `package_id` and `price_id` the order can take. */
  limit: integer(),
});

/** An offer that was added. */
export const ExtraLine = type({
  id: Id,
  ...offerFields,
  action: string(),
  limit: OfferLine.schema.limit,
  candelete: Flag,
});

/** Adds all or none. Safe to repeat, as a ticket has each offer once. */
export const addOffersCall = defineCall({
  method: 'POST',
  path: '/api/order/add-special-offer',
  request: type({
    hash: Hash,
    lang: Lang,
    data: size(array(type({ uid: optional(string()), ...offerFields })), 1, MAX_AT_ONCE),
  }),
  answer: type({ errorCode: literal(SUCCESS) }),
});

export const removeOfferCall = defineCall({
  method: 'POST',
  path: '/api/order/remove-special-offer',
  request: type({ hash: Hash, lang: Lang, id: Id }),
  answer: type({ errorCode: literal(SUCCESS) }),
});
