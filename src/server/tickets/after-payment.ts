import { earnBonuses } from '../discounts/bonuses.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { ticketsOf } from '../orders/order.ts';
import { queueConfirmation } from './order-letters.ts';

/** What else happens in the transaction that issues an order's tickets. */
export async function afterPayment(locked: LockedOrder): Promise<void> {
  const { trx, order, showings } = locked;
  for (const { showing } of showings) {
    await trx
      .updateTable('tickets')
      .set({ sold_for: showing.startsAt })
      .where('order_id', '=', order.id)
      .where('showing_id', '=', showing.id)
      .execute();
  }
  await earnBonuses(locked, await ticketsOf(trx, order.id));
  await queueConfirmation(locked);
}
