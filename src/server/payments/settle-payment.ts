import { transition } from '../audit/transitions.ts';
import type { Row } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { completeOrder } from '../orders/complete-order.ts';
import { withLockedOrder } from '../orders/locked-order.ts';
import { requestRefund } from '../refunds/request-refund.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import type { Sum } from './provider.ts';

/**
 * Money that the bank has taken ends as tickets or as a refund. Either is written together with
 * the payment's one move to `succeeded`, so exactly one of them happens, once.
 */
export async function settlePayment(
  shop: Shop,
  payment: Row<'payments'>,
  taken: Sum,
): Promise<void> {
  try {
    await issueTickets(shop, payment, taken);
  } catch (error) {
    // A hall that changed this very moment is a reason to try again, not to refund.
    if (!(error instanceof Refusal) || error.reason === 'showing-changed') throw error;
    await transact(shop.db, async (trx) => {
      const now = shop.clock();
      if (await transition(trx, 'payments', payment.id, 'succeed', now)) {
        await requestRefund(trx, payment, taken, error.reason, now);
      }
    });
  }
}

function issueTickets(shop: Shop, payment: Row<'payments'>, taken: Sum): Promise<void> {
  return withLockedOrder(shop, payment.order_id, async (locked) => {
    const { trx, now, order } = locked;
    if (!(await transition(trx, 'payments', payment.id, 'succeed', now))) return;
    if (taken.amount !== order.total || taken.currency !== order.currency) {
      throw new Refusal('price-changed');
    }
    await completeOrder(locked);
  });
}
