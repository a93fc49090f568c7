import type { RequestOf } from '../../../contract/call.ts';
import type { resendCall } from '../../../contract/staff/orders.ts';
import { moveSubscriptions } from '../../allowances/subscriptions.ts';
import type { Instant } from '../../clock.ts';
import type { Transaction } from '../../database/tables.ts';
import { transact } from '../../database/transaction.ts';
import { moveEarnedBonuses } from '../../discounts/bonuses.ts';
import { lockOrder } from '../../orders/locked-order.ts';
import { orderById, ticketsOf, type Order } from '../../orders/order.ts';
import type { Shop } from '../../shop.ts';
import { queueConfirmation } from '../../orders/order-letters.ts';
import { indexAgain } from '../search/search-index.ts';
import { type Actor, record } from '../staff-log.ts';
import { validEmail } from '../valid-email.ts';

export async function correctAndResend(
  shop: Shop,
  actor: Actor,
  { orderId, email }: RequestOf<typeof resendCall>,
): Promise<void> {
  validEmail(email);
  await orderById(shop.db, orderId);
  const catalog = await shop.catalog();
  await transact(shop.db, async (trx) => {
    const before = await lockOrder(trx, orderId);
    await trx.updateTable('orders').set({ buyer_email: email }).where('id', '=', orderId).execute();
    await indexAgain(trx, orderId);
    const order = { ...before, buyer_email: email };
    if (order.customer_id === null) await creditNewAddress(trx, order, actor.now);
    await queueConfirmation({ trx, now: actor.now, catalog, order });
    const note = [...new Set([before.buyer_email, email])].filter(Boolean).join(' → ');
    await record(trx, actor, 'resend', { order_id: orderId, note });
  });
}

/** What a guest's order put on an account went to the mistyped address, where it is out of reach. */
async function creditNewAddress(trx: Transaction, order: Order, now: Instant): Promise<void> {
  const tickets = await ticketsOf(trx, order.id);
  await moveSubscriptions(trx, tickets, order.buyer_email, now);
  await moveEarnedBonuses(trx, order, tickets, now);
}
