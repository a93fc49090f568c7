import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  optional,
  size,
  string,
  type,
} from 'superstruct';
import { defineCall, Hash, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount, type Money, sumOf } from './money.ts';
import { Day, Time } from './scheme.ts';

const MAX_AT_ONCE = 1000;

/** `applied` awaits the link in the letter. `confirmed` is void, and its money is on the way. */
export const RETURN_STATUS_ID = { kept: 0, applied: 60, confirmed: 70, refunded: 80 } as const;
export type ReturnStatus = keyof typeof RETURN_STATUS_ID;

export interface Refundable {
  readonly money: Money;
  /** Spent on the ticket, and given back. */
  readonly bonusesBack: Money;
  /** Earned by the ticket, and to be returned. */
  readonly bonusesOwed: Money;
}

/** Earned bonuses that the card no longer has come out of the money, or refunds would mint them. */
export function withheldFor(tickets: readonly Refundable[], onCard: Money): Money {
  const sum = (part: keyof Refundable): Money => sumOf(tickets.map((ticket) => ticket[part]));
  return Math.min(sum('money'), Math.max(0, sum('bonusesOwed') - sum('bonusesBack') - onCard));
}

/** What the order's page and the return's page both say of a ticket. */
export const TicketFacts = type({
  id: Id,
  action: string(),
  day: Day,
  time: Time,
  sector: string(),
  rowname: string(),
  seat: string(),
  category: string(),
  /** Empty when the event has one ticket type. */
  typename: string(),
  personname: nullable(string()),
  extras: array(string()),
  quant: integer(),
  status_id: enums(Object.values(RETURN_STATUS_ID)),
  used: boolean(),
});
export type TicketFacts = Infer<typeof TicketFacts>;

/** One row for each ticket. */
const ReturnRow = type({
  ...TicketFacts.schema,
  ord_num: integer(),
  owner_name: string(),
  email: string(),
  phone: string(),
  /** The ticket's group, which is its showing. */
  sortnum: Id,
  /** The server's time and the ticket's deadline, in ISO 8601. Null if it takes no application. */
  datime: string(),
  returndatime: nullable(string()),
  /** What was paid for the ticket and its extras, and how much of that comes back. */
  cost: Amount,
  percent: integer(),
  summa: Amount,
  bonusesBack: Amount,
  bonusesOwed: Amount,
  /** The application that the ticket is in, and its reason. */
  return_id: nullable(Id),
  returnreason_id: nullable(Id),
  /** Part of the application that `hashConf` confirms. */
  toConfirm: boolean(),
});

export const returnViewCall = defineCall({
  method: 'POST',
  path: '/api/order/return/:hash',
  request: type({ hash: Hash, lang: Lang, hashConf: optional(nullable(size(string(), 0, 100))) }),
  answer: type({
    /** Not 0 when `hashConf` is wrong or too old. The rows are then as without it. */
    error_code: integer(),
    rows: array(ReturnRow),
    /** The card's balance, as far as `withheldFor` needs to know it. */
    bonusesOnCard: Amount,
    /** The consent, and today's date at the venue. */
    text: string(),
    date: Day,
    reasons: array(type({ id: Id, name: string(), descript: string() })),
  }),
});

/** Mails a link that confirms the application. A repeat makes no second application. */
export const returnCreateCall = defineCall({
  method: 'POST',
  path: '/api/order/return-create',
  request: type({ hash: Hash, lang: Lang, reason: Id, id: size(array(Id), 1, MAX_AT_ONCE) }),
  answer: type({ errorCode: literal(SUCCESS) }),
});

/** Voids the tickets and asks the bank for the money. Safe to repeat. */
export const returnConfirmCall = defineCall({
  method: 'POST',
  path: '/api/order/return-confirm',
  request: type({
    hash: Hash,
    lang: Lang,
    hashConf: Hash,
    /** The sum that the buyer saw. It is only compared. */
    summa: optional(Amount),
  }),
  answer: type({ errorCode: literal(SUCCESS) }),
});
