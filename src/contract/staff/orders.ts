import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  size,
  string,
  type,
} from 'superstruct';
import { Id } from '../call.ts';
import { MAX_TICKETS } from '../cart.ts';
import { Amount } from '../money.ts';
import { Email, LogEntry } from './access.ts';
import { DoorTicket, Query } from './door.ts';
import { ShowingTitle } from './showings.ts';
import { Moment, Nothing, Reason, staffCall } from './staff-call.ts';

const OrderSummary = type({
  id: Id,
  /** `refunded` once no ticket is left. */
  status: enums(['unpaid', 'paid', 'refunded', 'lapsed'] as const),
  channel: enums(['online', 'cash', 'complimentary'] as const),
  createdAt: Moment,
  name: string(),
  phone: string(),
  email: string(),
  total: Amount,
  ticketCount: integer(),
  showings: array(ShowingTitle),
});
export type OrderSummary = Infer<typeof OrderSummary>;

export const MAX_FOUND = 30;

/** By number, ticket code, name, phone or e-mail. */
export const findOrdersCall = staffCall(
  'manager',
  'orders/find',
  type({ query: Query }),
  array(OrderSummary),
);

export const latestOrdersCall = staffCall('manager', 'orders', Nothing, array(OrderSummary));

/** The sums include the ticket's extras. `byScale` is what a buyer would get back today. */
const OrderTicket = type({
  ...DoorTicket.schema,
  paid: Amount,
  byScale: Amount,
  refunded: Amount,
});
export type OrderTicket = Infer<typeof OrderTicket>;

const Transfer = type({
  kind: enums(['payment', 'refund'] as const),
  id: Id,
  at: Moment,
  state: enums([
    'pending',
    'verifying',
    'succeeded',
    'surplus',
    'failed',
    'flagged',
    'closed',
  ] as const),
  amount: Amount,
  /** The bank's name for a payment. */
  bankId: nullable(string()),
});

const OrderFile = type({
  ...OrderSummary.schema,
  hash: string(),
  tickets: array(OrderTicket),
  transfers: array(Transfer),
  log: array(LogEntry),
});
export type OrderFile = Infer<typeof OrderFile>;

export const orderFileCall = staffCall('manager', 'order', type({ orderId: Id }), OrderFile);

/** Makes `email` the order's address, and sends its valid tickets there. */
export const resendCall = staffCall(
  'manager',
  'order/resend',
  type({ orderId: Id, email: Email }),
  Nothing,
);

/** Refused with `price-changed` if the sum would be more than the manager saw. */
export const refundCall = staffCall(
  'manager',
  'order/refund',
  type({
    orderId: Id,
    ticketIds: size(array(Id), 1, MAX_TICKETS),
    inFull: boolean(),
    amountSeen: Amount,
    reason: Reason,
  }),
  Nothing,
);

const flaggedFields = { subject: enums(['payments', 'refunds'] as const), id: Id };

const Flagged = type({
  ...flaggedFields,
  orderId: Id,
  at: Moment,
  amount: Amount,
  bankId: nullable(string()),
  problem: enums([
    'no-answer',
    'unfinished',
    'unclear',
    'declined',
    'reversed',
    'outside',
    'held',
  ] as const),
});
export type Flagged = Infer<typeof Flagged>;

export const flaggedCall = staffCall('manager', 'flagged', Nothing, array(Flagged));

export const askBankCall = staffCall(
  'manager',
  'flagged/ask-bank',
  type(flaggedFields),
  type({ settled: boolean() }),
);

export const retryRefundCall = staffCall('manager', 'flagged/retry', type({ id: Id }), Nothing);

/** Records that the money has been dealt with outside the shop. */
export const settleCall = staffCall(
  'manager',
  'flagged/settle',
  type({ ...flaggedFields, reason: Reason }),
  Nothing,
);
