import { sumOf } from '../../contract/money.ts';
import type { Instant } from '../clock.ts';
import { extrasOf } from '../offers/extras.ts';
import { completeIfFree } from './complete-order.ts';
import { type LockedOrder, withLockedOrder } from './locked-order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { awaitsPayment, orderByHash, paidFor, ticketsOf, type Order } from './order.ts';

/**
 * Changes what an unpaid order is made of, and then its total. A payment that is open for the old
 * total stays open: if its money comes, it no longer matches and goes back.
 */
export async function changeOrder(
  shop: Shop,
  hash: string,
  change: (locked: LockedOrder) => Promise<void>,
): Promise<Order> {
  const { id } = await orderByHash(shop.db, hash);
  return withLockedOrder(shop, id, async (locked) => {
    const { trx, now } = locked;
    if (!isChangeable(locked.order, now)) throw new Refusal('order-not-changeable');
    await change(locked);
    const total =
      sumOf((await ticketsOf(trx, id)).map(paidFor)) +
      sumOf((await extrasOf(trx, id)).map(({ price }) => price));
    const order = await trx
      .updateTable('orders')
      .set({ total })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await completeIfFree({ ...locked, order });
    return order;
  });
}

/** The youth card pays for a ticket alone and in full, so it takes no extras and no discounts. */
export const isChangeable = (order: Order, now: Instant): boolean =>
  awaitsPayment(order, now) && order.card === 'bank';
