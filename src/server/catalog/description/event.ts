import {
  array,
  boolean,
  defaulted,
  dynamic,
  enums,
  type Infer,
  nonempty,
  object,
  optional,
  refine,
  type Struct,
} from 'superstruct';
import { MAX_TICKETS } from '../../../contract/cart.ts';
import { wholeTimeTickets } from '../../../contract/ticket-limits.ts';
import { afterSaleEventFields } from './after-sale.ts';
import { bookingEventFields } from './booking.ts';
import { ShowingDescription, termFields } from './showing.ts';
import { storefrontEventFields } from './storefront.ts';
import { between, Count, distinct, Key, keyIn, Link, LocalTime, Percent, Text } from './values.ts';

const Cards = nonempty(array(enums(['bank', 'youth'] as const)));
const Tickets = between(1, MAX_TICKETS);

const Minimum = dynamic(
  (value) => (value === 'all' ? enums(['all']) : Tickets) as Struct<unknown>,
) as Struct<number | 'all', null>;

const TicketType = object({
  key: Key,
  name: Text,
  description: optional(Text),
  /** Of a price that is given as one sum. 100 when not given. */
  percent: optional(Percent),
  /** For a group ticket: how many people it lets in. */
  admits: optional(Count),
  /** `all` sells the type only as every place of one time. */
  min: optional(Minimum),
  max: optional(Tickets),
  required: optional(Tickets),
  /** All the event's cards when not given. */
  cards: optional(Cards),
});
export type TicketType = Infer<typeof TicketType>;

const detailFields = {
  title: Text,
  note: optional(Text),
  infoUrl: optional(Link),
  minutes: optional(Count),
  ageFrom: defaulted(between(0, 99), 0),
  /** The most tickets for one showing that a visitor can have in their cart and unpaid orders. */
  ticketLimit: defaulted(Tickets, 10),
  cards: defaulted(Cards, ['bank']),
  ticketTypes: optional(distinct(nonempty(array(TicketType)), 'key')),
  /** Refuses a choice that strands a single seat, where there is another. */
  noLoneSeats: optional(boolean()),
  /** For a season ticket: the performances that it admits to. */
  composition: optional(array(object({ title: Text, startsAt: LocalTime }))),
  /** Given, each ticket puts so many visits to these events on the buyer's account. */
  subscription: optional(object({ visits: Count, events: array(keyIn('events')) })),
  ...storefrontEventFields,
  ...bookingEventFields,
  ...afterSaleEventFields,
};
export const EventDetails = object(detailFields);
export type EventDetails = Infer<typeof EventDetails>;

const EventFields = object({
  /** The event's name in addresses: `/scheme/{key}` or `/event/{key}`. */
  key: Key,
  venue: keyIn('venues'),
  ...detailFields,
  ...termFields,
  showings: array(ShowingDescription),
});
export type EventDescription = Infer<typeof EventFields>;

export const EventDescription = refine(
  EventFields,
  'event',
  (event) =>
    canSellWholeTimes(event) ||
    'has a ticket type with `min: all`, so each showing needs one quota that one order can fill',
);

function canSellWholeTimes(event: EventDescription): boolean {
  const { ticketTypes = [], showings, ticketLimit } = event;
  return ticketTypes
    .filter(({ min }) => min === 'all')
    .every(({ admits, max = ticketLimit }) =>
      showings.every(({ hall, quotas = hall ? {} : event.quotas }) => {
        const [capacity, ...others] = Object.values(quotas ?? {});
        const tickets = wholeTimeTickets(capacity, admits);
        return others.length === 0 && tickets >= 1 && tickets <= Math.min(max, ticketLimit);
      }),
    );
}
