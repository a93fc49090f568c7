import { compareRefunds } from '../refunds/compare-refunds.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkPayment } from './check-payment.ts';
import type { Callback, PaymentProvider } from './provider.ts';

const BANK_ID = /^[\w-]{1,255}$/;

/** Anyone may send one: all it can do is make the shop ask the bank. */
export async function takeCallback(
  shop: Shop,
  provider: PaymentProvider,
  callback: Callback,
): Promise<void> {
  const bankId = await bankIdIn(callback, provider);
  if (bankId === undefined) return;
  if (!BANK_ID.test(bankId)) throw new Refusal('bad-request');
  const sameBank = shop.providers.filter(({ protocol }) => protocol === provider.protocol);
  const payment = await shop.db
    .selectFrom('payments')
    .selectAll()
    .where(
      'provider_id',
      'in',
      sameBank.map(({ id }) => id),
    )
    .where('bank_id', '=', bankId)
    .executeTakeFirst();
  if (!payment) return;
  const check = payment.taken_at === null ? checkPayment : compareRefunds;
  // An error status asks the bank to call again.
  if (!(await check(shop, payment))) throw new Refusal('payment-error');
}

function bankIdIn(
  callback: Callback,
  provider: PaymentProvider,
): ReturnType<PaymentProvider['bankIdInCallback']> {
  try {
    return provider.bankIdInCallback(callback);
  } catch {
    throw new Refusal('bad-request');
  }
}
