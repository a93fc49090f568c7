import { type Catalog, knownShowing } from '../catalog/catalog.ts';
import { type PricedHall, pricedHall } from '../catalog/priced-hall.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { lockAll, type Locked } from '../inventory/selection.ts';
import type { Shop } from '../shop.ts';
import { type Order, ticketsOf } from './order.ts';

/** An order inside a transaction that has locked it and the stock of all its showings. */
export interface LockedOrder {
  readonly trx: Transaction;
  readonly now: Instant;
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
    return work({ trx, now, catalog, showings, order: await lockOrder(trx, orderId) });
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
