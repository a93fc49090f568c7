import { sql } from 'kysely';
import { transition } from '../audit/transitions.ts';
import { HOUR_MS, MINUTE_MS } from '../clock.ts';
import type { Row } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import type { Shop } from '../shop.ts';
import { providerById } from './provider.ts';
import { settlePayment } from './settle-payment.ts';

export const CHECK_INTERVAL_MS = MINUTE_MS;

/**
 * Asks the bank how a payment stands and acts on its word. Callbacks, returning buyers and the
 * sweeper all come here, in any order and any number of times. False if it must be tried again.
 */
export async function checkPayment(shop: Shop, payment: Row<'payments'>): Promise<boolean> {
  try {
    const status = await statusOf(shop, payment);
    if (status.state === 'succeeded') await settlePayment(shop, payment, status);
    if (status.state === 'failed') {
      await transact(shop.db, (trx) =>
        transition(trx, 'payments', payment.id, 'fail', shop.clock()),
      );
    }
    return true;
  } catch (err) {
    shop.log.warn({ err, payment: payment.id }, 'A payment could not be checked');
    return false;
  }
}

export async function checkPaymentsOfOrder(shop: Shop, orderHash: string): Promise<boolean> {
  const pending = await shop.db
    .selectFrom('orders')
    .innerJoin('payments', 'payments.order_id', 'orders.id')
    .selectAll('payments')
    .where('orders.hash', '=', orderHash)
    .where('payments.state', '=', 'pending')
    .execute();
  const checked = await Promise.all(pending.map((payment) => checkPayment(shop, payment)));
  return checked.every(Boolean);
}

/** Finds the payments whose callback never came. Of several servers, one takes each. */
export async function checkOverduePayments(shop: Shop): Promise<void> {
  const now = shop.clock();
  const overdue = await shop.db
    .selectFrom('payments')
    .selectAll()
    .where('state', '=', sql.lit('pending'))
    .where('check_at', '<=', now)
    .orderBy('check_at')
    .limit(200)
    .execute();
  for (const payment of overdue) {
    const { numUpdatedRows } = await shop.db
      .updateTable('payments')
      .set({ check_at: now + CHECK_INTERVAL_MS })
      .where('id', '=', payment.id)
      .where('check_at', '=', payment.check_at)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0n) await checkPayment(shop, payment);
  }
}

async function statusOf(shop: Shop, { provider_id, bank_id, created_at }: Row<'payments'>) {
  if (bank_id) return providerById(shop.providers, provider_id).paymentStatus(bank_id);
  // No buyer has been given this payment's page, so it cannot have been paid.
  return { state: shop.clock() < created_at + HOUR_MS ? 'pending' : 'failed' } as const;
}
