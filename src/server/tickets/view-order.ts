import type { AnswerOf } from '../../contract/call.ts';
import { SUCCESS } from '../../contract/errors.ts';
import type { Language } from '../../contract/languages.ts';
import type { Money } from '../../contract/money.ts';
import { ORDER_STATUS_ID, type orderViewCall, TICKET_TYPE } from '../../contract/order.ts';
import type { Showing } from '../catalog/catalog.ts';
import { secondsUntil } from '../clock.ts';
import { type Database } from '../database/tables.ts';
import { fromJson } from '../database/columns.ts';
import { inLanguage } from '../language/text.ts';
import { checkPaymentsOfOrder } from '../payments/check-payment.ts';
import { paymentViewOf } from '../payments/payment-view.ts';
import type { Shop } from '../shop.ts';
import { awaitsPayment, type Order, orderByHash, type Ticket, ticketsOf } from '../orders/order.ts';
import { type TicketLabels, totalOf } from '../orders/price-tickets.ts';
import { qrCodeAddress } from './ticket-code.ts';

type OrderView = AnswerOf<typeof orderViewCall>;

export async function viewOrder(shop: Shop, hash: string, lang: Language): Promise<OrderView> {
  await checkPaymentsOfOrder(shop, hash);
  const order = await orderByHash(shop.db, hash);
  const tickets = await ticketsOf(shop.db, order.id);
  const { showings } = await shop.catalog();
  const now = shop.clock();
  const paid = order.state === 'paid';
  const payable = awaitsPayment(order, now);
  const fees = feesByShowing(tickets);

  return {
    errorCode: SUCCESS,
    errorText: '',
    ord_num: order.id,
    hash,
    demandstatusid: ORDER_STATUS_ID[paid ? 'paid' : payable ? 'unpaid' : 'cancelled'],
    reservetime: payable ? secondsUntil(order.expires_at, now) : 0,
    refunded: await refundedOf(shop.db, order),
    name: order.buyer_name,
    email: order.buyer_email,
    phone: order.buyer_phone,
    usepushkarta: order.card === 'youth' ? 1 : 0,
    main: tickets.map((ticket) => ticketLine(ticket, showings.get(ticket.showing_id)!, paid, lang)),
    service: fees,
    cost: fees.reduce((rest, { cost }) => rest - cost, totalOf(tickets)),
    demsumma: order.total,
    printingAllowed: paid,
    ...(await paymentViewOf(shop, order, lang)),
  };
}

function ticketLine(
  ticket: Ticket,
  { event, id, day, time }: Showing,
  paid: boolean,
  lang: Language,
): OrderView['main'][number] {
  const labels = fromJson<TicketLabels>(ticket.labels);
  const code = paid ? ticket.code : null;
  return {
    id: ticket.id,
    action_group: id,
    action: inLanguage(event.title, lang),
    hash_id: event.key,
    seatroot: inLanguage(event.venue.name, lang),
    address: inLanguage(event.venue.address, lang),
    day,
    time,
    age_from: event.ageFrom,
    seat_id: ticket.seat_id,
    sector: inLanguage(labels.sector, lang),
    rowname: labels.row,
    seat: labels.seat,
    category: inLanguage(labels.category, lang),
    personname: null,
    quant: 1,
    price: ticket.price,
    cost: ticket.price + ticket.fee,
    status_id: 0,
    tickettype: TICKET_TYPE.qr,
    ticketcode: code,
    tickethash_id: code && ticket.hash,
    _qrcode: code && qrCodeAddress(code),
  };
}

function feesByShowing(tickets: readonly Ticket[]): OrderView['service'] {
  const fees = new Map<number, Money>();
  for (const { showing_id, fee } of tickets) {
    if (fee > 0) fees.set(showing_id, (fees.get(showing_id) ?? 0) + fee);
  }
  return [...fees].map(([action_group, cost]) => ({ action_group, cost }));
}

async function refundedOf(db: Database, order: Order): Promise<Money> {
  const { sum } = await db
    .selectFrom('refunds')
    .select(({ fn }) => fn.sum<Money | null>('amount').as('sum'))
    .where('order_id', '=', order.id)
    .executeTakeFirstOrThrow();
  return sum ?? 0;
}
