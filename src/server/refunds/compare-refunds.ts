import type { Money } from '../../contract/money.ts';
import { transact } from '../database/transaction.ts';
import { lockOrder } from '../orders/locked-order.ts';
import type { Payment } from '../payments/payment.ts';
import { providerById } from '../payments/provider.ts';
import { amountOf } from '../payments/receipt.ts';
import type { Shop } from '../shop.ts';
import { askAbout, flagRefund, refundAtBank, replaceKey } from './refund-at-bank.ts';
import { refundsOf, saveRefund, wasMadeOutside } from './refund.ts';

/**
 * Asks the bank what has gone back of a payment that it took, and flags what the books do not have:
 * a refund that it paid and then failed, or one made in its dashboard. False if it must be tried again.
 */
export async function compareRefunds(shop: Shop, payment: Payment): Promise<boolean> {
  try {
    const provider = providerById(shop.providers, payment.provider_id);
    const refunded = await provider.refundedSum?.(payment.bank_id!);
    if (refunded) await recordOutsideRefund(shop, payment, refunded);
  } catch (err) {
    shop.log.warn({ err, payment: payment.id }, 'A payment’s refunds could not be checked');
    return false;
  }
  for (const refund of await refundsOf(shop.db, payment)) {
    if (refund.state !== 'succeeded' || wasMadeOutside(refund)) continue;
    if (!(await flagIfReversed(shop, refund.id))) return false;
  }
  return true;
}

/** The books are read after the bank, so they have every refund that the shop itself has sent. */
async function recordOutsideRefund(
  shop: Shop,
  payment: Payment,
  refundedAtBank: Money,
): Promise<void> {
  await transact(shop.db, async (trx) => {
    await lockOrder(trx, payment.order_id);
    const amount = refundedAtBank - amountOf(await refundsOf(trx, payment));
    if (amount <= 0) return;
    const { id, problem } = await saveRefund(trx, {
      order_id: payment.order_id,
      payment_id: payment.id,
      state: 'flagged',
      problem: 'outside',
      reason: '',
      amount,
      currency: payment.currency,
      created_at: shop.clock(),
    });
    shop.log.error({ refund: id, problem }, 'A refund needs a person');
  });
}

/** The card is usually closed, so the refund is not sent again unasked. False if the bank is silent. */
async function flagIfReversed(shop: Shop, id: number): Promise<boolean> {
  const refund = await refundAtBank(shop, id);
  const status = await askAbout(shop, refund, { maySend: false });
  if (status === 'failed') {
    await transact(shop.db, async (trx) => {
      if (await replaceKey(trx, refund)) await flagRefund(shop, trx, id, 'reversed');
    });
  }
  return status !== 'unknown';
}
