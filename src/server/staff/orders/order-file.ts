import type { Language } from '../../../contract/languages.ts';
import { MAX_FOUND, type OrderFile, type OrderSummary } from '../../../contract/staff/orders.ts';
import { type Catalog, knownShowing } from '../../catalog/catalog.ts';
import type { Instant } from '../../clock.ts';
import type { Database } from '../../database/tables.ts';
import { extrasOf } from '../../offers/extras.ts';
import {
  awaitsPayment,
  orderById,
  ticketsOf,
  type Order,
  type Ticket,
} from '../../orders/order.ts';
import { paymentsOf } from '../../payments/payment.ts';
import { quoteRefund } from '../../returns/quote-refund.ts';
import type { Shop } from '../../shop.ts';
import { shopTimeOf } from '../shop-time.ts';
import { titleOf } from '../showings/list-showings.ts';
import { readLog } from '../staff-log.ts';
import { doorTicketsOf } from '../door-tickets.ts';

type TicketState = Pick<Ticket, 'showing_id' | 'voided_at'>;

export async function latestOrderIds(db: Database): Promise<number[]> {
  const rows = await db
    .selectFrom('orders')
    .select('id')
    .orderBy('id', 'desc')
    .limit(MAX_FOUND)
    .execute();
  return rows.map(({ id }) => id);
}

/** In the order of `ids`, without those that name no order. */
export async function summariesOf(
  { db, clock, catalog: readCatalog }: Shop,
  ids: readonly number[],
  lang: Language,
): Promise<OrderSummary[]> {
  if (ids.length === 0) return [];
  const orders = await db.selectFrom('orders').selectAll().where('id', 'in', ids).execute();
  const tickets = await db
    .selectFrom('tickets')
    .select(['order_id', 'showing_id', 'voided_at'])
    .where('order_id', 'in', ids)
    .execute();
  const catalog = await readCatalog();
  return orders
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((order) => {
      const own = tickets.filter(({ order_id }) => order_id === order.id);
      return summaryOf(catalog, order, own, clock(), lang);
    });
}

function summaryOf(
  catalog: Catalog,
  order: Order,
  tickets: readonly TicketState[],
  now: Instant,
  lang: Language,
): OrderSummary {
  const showingIds = [...new Set(tickets.map(({ showing_id }) => showing_id))];
  return {
    id: order.id,
    status: statusOf(order, tickets, now),
    channel: order.channel,
    createdAt: shopTimeOf(catalog, order.created_at),
    name: order.buyer_name,
    phone: order.buyer_phone,
    email: order.buyer_email,
    total: order.total,
    ticketCount: tickets.length,
    showings: showingIds.map((id) => titleOf(knownShowing(catalog, id), lang)),
  };
}

function statusOf(
  order: Order,
  tickets: readonly TicketState[],
  now: Instant,
): OrderSummary['status'] {
  if (order.state !== 'paid') return awaitsPayment(order, now) ? 'unpaid' : 'lapsed';
  return tickets.some(({ voided_at }) => voided_at === null) ? 'paid' : 'refunded';
}

export async function orderFileOf(shop: Shop, orderId: number, lang: Language): Promise<OrderFile> {
  const { db } = shop;
  const order = await orderById(db, orderId);
  const tickets = await ticketsOf(db, orderId);
  const extras = await extrasOf(db, orderId);
  const catalog = await shop.catalog();
  const now = shop.clock();
  const described = await doorTicketsOf(db, catalog, tickets, lang);
  return {
    ...summaryOf(catalog, order, tickets, now, lang),
    hash: order.hash,
    tickets: tickets.map((ticket, i) => {
      const { paid, money } = quoteRefund(catalog, ticket, extras, { scaleAt: now });
      return { ...described[i], paid, byScale: money, refunded: ticket.refunded };
    }),
    transfers: await transfersOf(db, catalog, orderId),
    log: (await readLog(shop, { orderId })).entries,
  };
}

async function transfersOf(
  db: Database,
  catalog: Catalog,
  orderId: number,
): Promise<OrderFile['transfers']> {
  const payments = await paymentsOf(db, orderId);
  const refunds = await db
    .selectFrom('refunds')
    .selectAll()
    .where('order_id', '=', orderId)
    .execute();
  return [
    ...payments.map((row) => ({ row, kind: 'payment' as const, bankId: row.bank_id })),
    ...refunds.map((row) => ({ row, kind: 'refund' as const, bankId: null })),
  ]
    .sort((a, b) => a.row.created_at - b.row.created_at)
    .map(({ row: { id, state, amount, created_at }, kind, bankId }) => {
      return { kind, id, state, amount, bankId, at: shopTimeOf(catalog, created_at) };
    });
}
