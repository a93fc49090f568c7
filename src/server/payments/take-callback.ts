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
  const bankId = bankIdIn(callback, provider);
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
    .where('taken_at', 'is', null)
    .executeTakeFirst();
  // An error status asks the bank to call again.
  if (payment && !(await checkPayment(shop, payment))) throw new Refusal('payment-error');
}

function bankIdIn(callback: Callback, provider: PaymentProvider): string | undefined {
  try {
    return provider.bankIdInCallback(callback);
  } catch {
    throw new Refusal('bad-request');
  }
}
