import { array, enums, type Infer, integer, nullable, string, type } from 'superstruct';
import { Id } from '../call.ts';
import { OfShowing, ShowingTitle } from './showings.ts';
import { Moment, RequestKey, staffCall, typed } from './staff-call.ts';

/** All that the door learns of a ticket. It never sees an address, a price or a code. */
export const DoorTicket = type({
  id: Id,
  orderId: Id,
  showing: ShowingTitle,
  sector: string(),
  row: string(),
  seat: string(),
  /** The ticket's type, or its price category if the event has one type. */
  kind: string(),
  /** The name on the ticket, or else the buyer's. */
  visitor: string(),
  /** A named visitor's document number and birth date, until they are erased. */
  papers: array(string()),
  car: nullable(string()),
  admits: integer(),
  status: enums(['valid', 'used', 'refunded', 'unpaid'] as const),
  usedAt: nullable(Moment),
});
export type DoorTicket = Infer<typeof DoorTicket>;

const Verdict = type({
  verdict: enums(['admitted', 'used', 'refunded', 'cancelled', 'elsewhere', 'unknown'] as const),
  ticket: nullable(DoorTicket),
  /** Who let a used ticket in. */
  usedBy: nullable(string()),
});
export type Verdict = Infer<typeof Verdict>;

export const MAX_CODE_LENGTH = 200;
export const Query = typed(1, 100);

/** In people. */
export const doorCountCall = staffCall(
  'door',
  'door/count',
  OfShowing,
  type({ showing: ShowingTitle, admitted: integer(), expected: integer() }),
);

export const scanCall = staffCall(
  'door',
  'door/scan',
  type({ key: RequestKey, showingId: Id, code: typed(1, MAX_CODE_LENGTH) }),
  Verdict,
);

export const findTicketsCall = staffCall(
  'door',
  'door/find',
  type({ showingId: Id, query: Query }),
  array(DoorTicket),
);

export const admitCall = staffCall(
  'door',
  'door/admit',
  type({ key: RequestKey, showingId: Id, ticketId: Id }),
  Verdict,
);
