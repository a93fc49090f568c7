import {
  array,
  boolean,
  defaulted,
  enums,
  integer,
  literal,
  nullable,
  optional,
  record,
  size,
  string,
  type,
  unknown,
} from 'superstruct';
import { defineCall, Flag, Hash, Id } from './call.ts';
import { MAX_TICKETS } from './cart.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount } from './money.ts';
import { Day, Time } from './scheme.ts';

export const YOUTH_CARD_TICKET_LIMIT = 1;

export const ORDER_STATUS_ID = { unpaid: 10, paid: 20, cancelled: 90 } as const;
export const BANK_CODE = { success: 0, verifying: 3, failed: 4 } as const;
export const TICKET_TYPE = { qr: 1, none: 2, barcode: 3 } as const;

const Typed = size(string(), 0, 500);

/** Takes over the visitor's holds and claims the free places not yet held. Safe to repeat. */
export const createSchemeOrderCall = defineCall({
  method: 'POST',
  path: '/api/order/create-scheme',
  request: type({
    lang: Lang,
    action_id: Id,
    calendarId: Id,
    tickets: size(
      array(type({ seat_id: Id, quantity: size(integer(), 1, MAX_TICKETS) })),
      1,
      MAX_TICKETS,
    ),
    fio: Typed,
    phone: Typed,
    email: Typed,
    checkboxList: defaulted(size(array(type({ id: Id, checked: boolean() })), 0, 100), []),
    /** 1 to pay by the youth card. */
    usepushkarta: defaulted(Flag, 0),
    /** The total the buyer saw. It is only compared: a difference is `price-changed`. */
    demsumma: optional(Amount),
    /** Authorises nothing. */
    crmClient: optional(unknown()),
  }),
  answer: type({ errorCode: literal(SUCCESS), errorText: string(), hash: string() }),
});

const OrderRequest = type({ hash: Hash, lang: Lang, bank_data: optional(unknown()) });

/** One line for each ticket, a standing one too. */
const TicketLine = type({
  id: Id,
  action_group: Id,
  action: string(),
  hash_id: string(),
  seatroot: string(),
  address: string(),
  day: Day,
  time: Time,
  age_from: integer(),
  seat_id: Id,
  sector: string(),
  rowname: string(),
  seat: string(),
  category: string(),
  personname: nullable(string()),
  quant: integer(),
  price: Amount,
  /** Price and fee. */
  cost: Amount,
  status_id: integer(),
  tickettype: integer(),
  /** These three are null until the order is paid. `_qrcode` is a data address of an image. */
  ticketcode: nullable(string()),
  tickethash_id: nullable(string()),
  _qrcode: nullable(string()),
});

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
    /** How the latest attempt to pay stands, or null when the bank has nothing to say yet. */
    bank_code: nullable(enums(Object.values(BANK_CODE))),
    /** Money that came too late or twice, and has been or is being sent back. */
    refunded: Amount,
    name: string(),
    email: string(),
    phone: string(),
    usepushkarta: Flag,
    main: array(TicketLine),
    service: array(type({ action_group: Id, cost: Amount })),
    /** The tickets without fees, and the total to pay. */
    cost: Amount,
    demsumma: Amount,
    printingAllowed: boolean(),
    paymentAllowed: boolean(),
    payments: array(
      type({
        creditcompany_id: Id,
        protocol_type: string(),
        protocol_kind: string(),
        name: string(),
        descript: string(),
      }),
    ),
    creditCompanyId: nullable(Id),
    /** The address of the pay call for each `creditcompany_id`. */
    urnPay: record(string(), string()),
  }),
});

/** Sent to one of the order's `urnPay` addresses. Safe to repeat. */
export const payCall = defineCall({
  method: 'POST',
  path: '/api/order/pay/:bank',
  request: OrderRequest,
  answer: type({ errorCode: literal(SUCCESS), errorText: string(), bankUrl: string() }),
});
