import type { RequestOf } from '../../../contract/call.ts';
import type { refundCall } from '../../../contract/staff/orders.ts';
import { withLockedOrder } from '../../orders/locked-order.ts';
import { orderById } from '../../orders/order.ts';
import { Refusal } from '../../refusal.ts';
import { refundTickets } from '../../returns/refund-tickets.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record } from '../staff-log.ts';

/** A manager may refund what a buyer may not: outside the scale, and after the door. */
export async function refundOrder(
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
