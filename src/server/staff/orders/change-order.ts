import type { RequestOf } from '../../../contract/call.ts';
import type { refundCall, resendCall } from '../../../contract/staff/orders.ts';
import { transact } from '../../database/transaction.ts';
import { lockOrder, withLockedOrder } from '../../orders/locked-order.ts';
import { Refusal } from '../../refusal.ts';
import { refundTickets } from '../../returns/refund-tickets.ts';
import type { Shop } from '../../shop.ts';
import { queueConfirmation } from '../../tickets/order-letters.ts';
import { indexAgain } from '../search/search-index.ts';
import { type Actor, record } from '../staff-log.ts';
import { validEmail } from '../valid-email.ts';
import { orderById } from './order-file.ts';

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
    await queueConfirmation({ trx, now: actor.now, catalog, order });
    const note = [...new Set([before.buyer_email, email])].filter(Boolean).join(' → ');
    await record(trx, actor, 'resend', { order_id: orderId, note });
  });
}

/** A manager may refund what a buyer may not: outside the scale, and after the door. */
export async function refund(
  shop: Shop,
  actor: Actor,
  { orderId, ticketIds, inFull, amountSeen, reason }: RequestOf<typeof refundCall>,
): Promise<void> {
  await orderById(shop.db, orderId);
  await withLockedOrder(shop, orderId, async (locked) => {
    const share = inFull ? 'full' : { scaleAt: locked.now };
    const terms = { share, reason, evenIfUsed: true } as const;
    const { tickets, amount } = await refundTickets(locked, ticketIds, terms);
    // Saying "done" to a repeat could make two clerks each hand the cash over.
    if (tickets.length < new Set(ticketIds).size) throw new Refusal('return-not-allowed');
    // It may be less, by bonuses that the tickets earned and the buyer has spent.
    if (amount > amountSeen) throw new Refusal('price-changed', { demsumma: amount });
    await record(locked.trx, actor, 'refund', { order_id: orderId, amount, note: reason });
  });
}
