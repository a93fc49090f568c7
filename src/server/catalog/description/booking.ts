import { array, boolean, object, optional } from 'superstruct';
import { Count, distinct, Link, Text } from './values.ts';

/** What the order form asks of every buyer. */
export const bookingShopFields = {
  /** Orders record the ids that their buyers accepted. */
  consents: distinct(
    array(object({ id: Count, text: Text, url: optional(Link), required: boolean() })),
    'id',
  ),
};

/** What the order form asks for one event. */
export const bookingEventFields = {
  repeatEmail: optional(boolean()),
  parking: optional(boolean()),
  /** Given, each ticket needs its visitor's name. */
  namedTickets: optional(object({})),
};
