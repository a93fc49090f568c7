import { transition } from '../audit/transitions.ts';
import { HOUR_MS } from '../clock.ts';
import type { Problem } from '../database/tables/payments.ts';
import { transact } from '../database/transaction.ts';
import type { Shop } from '../shop.ts';
import { awaitVerification } from './await-verification.ts';
import { isOpen, type Payment } from './payment.ts';
import { type PaymentStatus, providerById } from './provider.ts';
import { settlePayment } from './settle-payment.ts';

/** Some banks let a buyer try another card on a declined page. No page lives this long. */
const SECOND_LOOK_MS = 2 * HOUR_MS;

/**
 * Asks the bank how a payment stands and acts on its word. Callbacks, returning buyers, staff and
 * the sweeper all come here, in any order and any number of times. Undefined if it must be tried
 * again.
 */
export async function checkPayment(
  shop: Shop,
  payment: Payment,
): Promise<PaymentStatus['state'] | undefined> {
  try {
    const status = await statusOf(shop, payment);
    if (status.state === 'succeeded') await settlePayment(shop, payment, status);
    if (status.state === 'verifying') await awaitVerification(shop, payment);
    if (status.state === 'pending') await resumePayment(shop, payment);
    if (status.state === 'failed') await failPayment(shop, payment);
    if (status.state === 'unclear') await flagPayment(shop, payment, 'unclear');
    return status.state;
  } catch (err) {
    shop.log.warn({ err, payment: payment.id }, 'A payment could not be checked');
    return undefined;
  }
}

/** False if the bank was silent about an open attempt. A paid order keeps no buyer waiting. */
export async function checkPaymentsOfOrder(shop: Shop, orderHash: string): Promise<boolean> {
  const watched = await shop.db
    .selectFrom('orders')
    .innerJoin('payments', 'payments.order_id', 'orders.id')
    .selectAll('payments')
    .where('orders.hash', '=', orderHash)
    .where('orders.state', '!=', 'paid')
    .where('payments.check_at', 'is not', null)
    .execute();
  const states = await Promise.all(watched.map((payment) => checkPayment(shop, payment)));
  return watched.every((payment, i) => states[i] !== undefined || !isOpen(payment));
}

export async function flagPayment(shop: Shop, { id }: Payment, problem: Problem): Promise<void> {
  const isNew = await transact(shop.db, (trx) =>
    transition(trx, 'payments', id, 'flag', shop.clock(), { problem, check_at: null }),
  );
  if (isNew) shop.log.error({ payment: id, problem }, 'A payment needs a person');
}

async function statusOf(shop: Shop, payment: Payment): Promise<PaymentStatus> {
  const { provider_id, bank_id, created_at } = payment;
  if (bank_id) return providerById(shop.providers, provider_id).paymentStatus(bank_id);
  // No buyer has been given this payment's page, so it cannot have been paid.
  return { state: shop.clock() < created_at + HOUR_MS ? 'pending' : 'failed' };
}

/**
 * The bank's check ended without a verdict, so the buyer must be let try again. `state` was read
 * before the bank was asked, so an answer older than the check cannot undo it.
 */
async function resumePayment({ db, clock }: Shop, { id, state }: Payment): Promise<void> {
  if (state !== 'verifying') return;
  await transact(db, (trx) => transition(trx, 'payments', id, 'resume', clock()));
}

async function failPayment({ db, clock }: Shop, { id, state }: Payment): Promise<void> {
  if (state === 'failed') return;
  const now = clock();
  const secondLook = { check_at: now + SECOND_LOOK_MS };
  await transact(db, (trx) => transition(trx, 'payments', id, 'fail', now, secondLook));
}
