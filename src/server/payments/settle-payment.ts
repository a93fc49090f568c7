import type { Updateable } from 'kysely';
import { transition } from '../audit/transitions.ts';
import type { Instant } from '../clock.ts';
import type { Tables } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { completeOrder } from '../orders/complete-order.ts';
import { lockOrder, withLockedOrder } from '../orders/locked-order.ts';
import { writeToBuyer } from '../orders/order-letters.ts';
import { refundWhole } from '../refunds/request-refund.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { wordingIn } from '../tickets/wording.ts';
import type { Payment } from './payment.ts';
import type { Sum } from './provider.ts';

/**
 * Money that the bank has taken ends as tickets or as a refund. Either is written together with
 * the payment's last move, so exactly one of them happens, once.
 */
export async function settlePayment(shop: Shop, payment: Payment, taken: Sum): Promise<void> {
  try {
    await issueTickets(shop, payment, taken);
  } catch (error) {
    // A hall that changed this very moment is a reason to try again, not to refund.
    if (!(error instanceof Refusal) || error.reason === 'showing-changed') throw error;
    await sendBack(shop, payment, taken, error.reason);
  }
}

function issueTickets(shop: Shop, payment: Payment, taken: Sum): Promise<void> {
  return withLockedOrder(shop, payment.order_id, async (locked) => {
    const { trx, now, order } = locked;
    if (!(await transition(trx, 'payments', payment.id, 'succeed', now, took(taken, now)))) return;
    if (taken.amount !== order.total || taken.currency !== order.currency) {
      throw new Refusal('price-changed');
    }
    await completeOrder(locked);
  });
}

function sendBack(shop: Shop, { id, order_id }: Payment, taken: Sum, why: string): Promise<void> {
  return transact(shop.db, async (trx) => {
    const order = await lockOrder(trx, order_id);
    const now = shop.clock();
    if (!(await transition(trx, 'payments', id, 'reject', now, took(taken, now)))) return;
    await refundWhole(trx, { id, order_id, ...taken }, why, now);
    await writeToBuyer({ trx, now, order }, ({ t }) => {
      const total = wordingIn(order.language, taken.currency).money(taken.amount);
      const facts = { number: order.id, total };
      return {
        subject: t('bank.surplus.subject', facts),
        paragraphs: [
          t(order.state === 'paid' ? 'bank.surplus.twice' : 'bank.surplus.late', facts),
          t('bank.surplus.refund'),
        ],
        link: { label: t('bank.surplus.link'), path: `/order/${order.hash}` },
      };
    });
  });
}

function took({ amount, currency }: Sum, now: Instant): Updateable<Tables['payments']> {
  return { amount, currency, taken_at: now, check_at: null };
}
