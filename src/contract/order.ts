import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  literal,
  nullable,
  size,
  string,
  type,
} from 'superstruct';
import { type AnswerOf, defineCall, Flag, Hash, Id } from './call.ts';
import { DiscountData } from './discount.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { ExtraLine, OfferLine } from './offers.ts';
import { OrderRequest, PaymentView } from './payment.ts';
import { TicketFacts } from './return.ts';
import { Day, Time } from './scheme.ts';

export const ORDER_STATUS_ID = { unpaid: 10, paid: 20, cancelled: 90 } as const;
export const TICKET_TYPE = { qr: 1, none: 2, barcode: 3 } as const;

/** One line for each ticket, a standing one too. */
const TicketLine = type({
  ...TicketFacts.schema,
  action_group: Id,
  hash_id: string(),
  useseatsvg: Flag,
  seatroot: string(),
  address: string(),
  age_from: integer(),
  /** What has become of the showing since the ticket was bought. */
  change: nullable(enums(['cancelled', 'postponed'] as const)),
  /** The performances of a season ticket. */
  composition: array(type({ action: string(), day: Day, time: Time })),
  seat_id: Id,
  /** A sum of `SEAT_MARKS`. */
  marks: integer(),
  admits: integer(),
  price: Amount,
  /** Price and fee, before discounts. */
  cost: Amount,
  tickettype: integer(),
  /** These four are null unless the ticket is paid for and valid. Pictures are data addresses. */
  ticketcode: nullable(string()),
  tickethash_id: nullable(string()),
  _qrcode: nullable(string()),
  _barcode: nullable(string()),
});
export type TicketLine = Infer<typeof TicketLine>;

/** Also asks the bank about an unfinished payment, so a buyer who returns from it sees the result. */
export const orderViewCall = defineCall({
  method: 'POST',
  path: '/api/order/view/',
  request: OrderRequest,
  answer: type({
    errorCode: literal(SUCCESS),
    errorText: string(),
    ord_num: integer(),
    hash: string(),
    demandstatusid: enums(Object.values(ORDER_STATUS_ID)),
    /** Seconds left to pay. */
    reservetime: integer(),
    name: string(),
    email: string(),
    phone: string(),
    carnumber: nullable(string()),
    usepushkarta: Flag,
    /** The visitors' details must be entered before paying. */
    awaitsNames: boolean(),
    main: array(TicketLine),
    service: array(type({ action_group: Id, cost: Amount })),
    toping: array(ExtraLine),
    addToping: array(OfferLine),
    discountData: DiscountData,
    /** The tickets without fees, the total to pay, and what was refunded for returned tickets. */
    cost: Amount,
    demsumma: Amount,
    returnedsumma: Amount,
    printingAllowed: boolean(),
    returnAllowed: boolean(),
    ...PaymentView.schema,
  }),
});
export type OrderView = AnswerOf<typeof orderViewCall>;

export const orderNumberCall = defineCall({
  method: 'POST',
  path: '/api/order/get-num',
  request: type({ hash: Hash, lang: Lang }),
  answer: type({ num: integer() }),
});

/** Takes a `tickethash_id`, and tells nothing of the order or its buyer. */
export const ticketViewCall = defineCall({
  method: 'POST',
  path: '/api/ticket/view',
  request: type({ hash: Hash, lang: Lang }),
  answer: type({ ticket: TicketLine, carnumber: nullable(string()) }),
});

/** Mails the address its orders. The answer is the same whether or not it has any. */
export const findOrderCall = defineCall({
  method: 'POST',
  path: '/api/order/find',
  request: type({ email: size(string(), 1, 254), lang: Lang }),
  answer: type({ errorCode: literal(SUCCESS) }),
});

export const FILE_KINDS = ['pdf', 'ics'] as const;
export type FileKind = (typeof FILE_KINDS)[number];
export type FileScope = 'order' | 'ticket';

/** A GET that downloads the valid tickets of an order, or one ticket. It takes `?lang=`. */
export const filePath = (scope: FileScope, hash: string, kind: FileKind | ':kind'): string =>
  `/api/files/${scope}/${hash}/${kind}`;
