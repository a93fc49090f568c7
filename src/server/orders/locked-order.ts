import { type Catalog, knownShowing } from '../catalog/catalog.ts';
import { type PricedHall, pricedHall } from '../catalog/priced-hall.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { lockAll, type Locked } from '../inventory/selection.ts';
import type { Places } from '../inventory/stock.ts';
import type { Shop } from '../shop.ts';
import { type Order, type Ticket, ticketsOf } from './order.ts';

/** An order inside a transaction that has locked it and the stock of all its showings. */
export interface LockedOrder {
  readonly trx: Transaction;
  readonly now: Instant;
  /** For its settings only: inside a transaction, `trx` is the database. */
  readonly shop: Pick<Shop, 'origin'>;
  readonly catalog: Catalog;
  readonly order: Order;
  readonly showings: readonly Locked<PricedHall>[];
}

/** Every change to an order that touches its places, total or tickets goes through here. */
export async function withLockedOrder<Result>(
  shop: Shop,
  orderId: number,
  work: (locked: LockedOrder) => Promise<Result>,
): Promise<Result> {
  const ids = new Set((await ticketsOf(shop.db, orderId)).map(({ showing_id }) => showing_id));
  const catalog = await shop.catalog();
  const halls = await Promise.all(
    [...ids].sort((a, b) => a - b).map((id) => pricedHall(shop, knownShowing(catalog, id))),
  );
  return transact(shop.db, async (trx) => {
    const now = shop.clock();
    const showings = await lockAll(trx, halls, now);
    return work({ trx, now, shop, catalog, showings, order: await lockOrder(trx, orderId) });
  });
}

/** A write that changes nothing, but makes others wait. */
export function lockOrder(trx: Transaction, id: number): Promise<Order> {
  return trx
    .updateTable('orders')
    .set((eb) => ({ total: eb.ref('total') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The places that these tickets take in one showing. */
export function placesOf(tickets: readonly Ticket[], showingId: number): Places {
  const places = new Map<number, { seatId: number; quantity: number; types: number[] }>();
  for (const { showing_id, seat_id, admits, ticket_type } of tickets) {
    if (showing_id !== showingId) continue;
    const place = places.get(seat_id) ?? { seatId: seat_id, quantity: 0, types: [] };
    place.quantity += admits;
    place.types.push(ticket_type);
    places.set(seat_id, place);
  }
  return [...places.values()];
}
