import { array, boolean, enums, integer, literal, nullable, string, type } from 'superstruct';
import { defineCall, Flag, Id } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Amount } from './money.ts';
import { OrderRequest, PaymentView } from './payment.ts';
import { Day, Time } from './scheme.ts';

export const ORDER_STATUS_ID = { unpaid: 10, paid: 20, cancelled: 90 } as const;
export const TICKET_TYPE = { qr: 1, none: 2, barcode: 3 } as const;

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
    ...PaymentView.schema,
  }),
});
