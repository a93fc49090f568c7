import { visitorNamesOf } from '../booking/visitor-names.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Instant } from '../clock.ts';
import { type Extra, extrasOf } from '../offers/extras.ts';
import { type Order, type Ticket, ticketsOf } from './order.ts';
import { Refusal } from '../refusal.ts';
import { type ReturnState, returnStatesOf } from '../returns/applications.ts';
import type { Shop } from '../shop.ts';

/** All that an order's pages and files are made from. */
export interface OrderContents {
  readonly now: Instant;
  readonly catalog: Catalog;
  readonly order: Order;
  readonly tickets: readonly Ticket[];
  readonly extras: readonly Extra[];
  /** Whom a named ticket admits. */
  readonly holderOf: (ticket: Ticket) => string | null;
  readonly returnOf: (ticket: Ticket) => ReturnState;
}

export async function contentsOf(shop: Shop, order: Order): Promise<OrderContents> {
  const { db } = shop;
  const now = shop.clock();
  const tickets = await ticketsOf(db, order.id);
  const names = await visitorNamesOf(
    db,
    tickets.map(({ id }) => id),
  );
  return {
    now,
    order,
    tickets,
    catalog: await shop.catalog(),
    extras: await extrasOf(db, order.id),
    holderOf: ({ id }) => names.get(id) ?? (order.card === 'youth' ? order.buyer_name : null),
    returnOf: await returnStatesOf(db, order, now),
  };
}

/** The order of the ticket with this link, as if it had no other ticket. */
export async function contentsOfTicket(shop: Shop, hash: string): Promise<OrderContents> {
  const order = await shop.db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'tickets.order_id')
    .selectAll('orders')
    .where('tickets.hash', '=', hash)
    .executeTakeFirst();
  if (!order) throw new Refusal('not-found');
  const contents = await contentsOf(shop, order);
  return { ...contents, tickets: contents.tickets.filter((ticket) => ticket.hash === hash) };
}
