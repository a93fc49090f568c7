import { type AnswerOf, toFlag } from '../../contract/call.ts';
import { SUCCESS } from '../../contract/errors.ts';
import type { Language } from '../../contract/languages.ts';
import { type Money, sumOf } from '../../contract/money.ts';
import { ORDER_STATUS_ID, type OrderView, type ticketViewCall } from '../../contract/order.ts';
import { secondsUntil } from '../clock.ts';
import { discountViewOf } from '../discounts/discount-view.ts';
import { offersViewOf } from '../offers/offers-view.ts';
import { awaitsPayment, orderByHash, type Ticket } from './order.ts';
import { checkPaymentsOfOrder } from '../payments/check-payment.ts';
import { bankNoticeOf, paymentViewOf } from '../payments/payment-view.ts';
import { hasReturnPage } from '../returns/view-return.ts';
import type { Shop } from '../shop.ts';
import { contentsOf, contentsOfTicket } from './order-contents.ts';
import { ticketLineOf } from '../tickets/ticket-line.ts';

export async function viewOrder(
  shop: Shop,
  hash: string,
  lang: Language,
  visitor: string,
): Promise<OrderView> {
  await checkPaymentsOfOrder(shop, hash);
  const contents = await contentsOf(shop, await orderByHash(shop.db, hash));
  const { now, order } = contents;
  const paid = order.state === 'paid';
  // A payment may land between the two reads, and an unpaid view must carry no code.
  const tickets = contents.tickets.map((ticket) => (paid ? ticket : { ...ticket, code: null }));
  const payable = awaitsPayment(order, now);
  const payment = await paymentViewOf(shop, order, lang);

  return {
    errorCode: SUCCESS,
    errorText: '',
    ord_num: order.id,
    hash,
    demandstatusid: ORDER_STATUS_ID[paid ? 'paid' : payable ? 'unpaid' : 'cancelled'],
    reservetime: payable ? secondsUntil(order.expires_at, now) : 0,
    name: order.buyer_name,
    email: order.buyer_email,
    phone: order.buyer_phone,
    carnumber: order.car_number,
    usepushkarta: toFlag(order.card === 'youth'),
    awaitsNames: payable && order.awaits_names === 1,
    main: tickets.map((ticket) => ticketLineOf(contents, ticket, lang)),
    service: feesByShowing(tickets),
    cost: sumOf(tickets.map(({ price }) => price)),
    demsumma: order.total,
    returnedsumma: sumOf(tickets.map(({ refunded }) => refunded)),
    printingAllowed: paid,
    returnAllowed: hasReturnPage(contents),
    discountData: {
      ...(await discountViewOf(shop.db, contents, visitor)),
      ...bankNoticeOf(order, payment, lang),
    },
    ...offersViewOf(contents, lang),
    ...payment,
  };
}

export async function viewTicket(
  shop: Shop,
  hash: string,
  lang: Language,
): Promise<AnswerOf<typeof ticketViewCall>> {
  const contents = await contentsOfTicket(shop, hash);
  return {
    ticket: ticketLineOf(contents, contents.tickets[0], lang),
    carnumber: contents.order.car_number,
  };
}

function feesByShowing(tickets: readonly Ticket[]): OrderView['service'] {
  const fees = new Map<number, Money>();
  for (const { showing_id, fee } of tickets) {
    if (fee > 0) fees.set(showing_id, (fees.get(showing_id) ?? 0) + fee);
  }
  return [...fees].map(([action_group, cost]) => ({ action_group, cost }));
}
