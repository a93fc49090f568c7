import type { Instant } from '../clock.ts';
import { toJson } from '../database/columns.ts';
import type { Transaction } from '../database/tables.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { enqueue } from '../outbox/outbox.ts';
import { type Payment, paymentsOf } from '../payments/payment.ts';
import type { Receipt } from '../payments/provider.ts';
import { amountOf, receiptFor, type ReceiptItem } from '../payments/receipt.ts';
import { Refusal } from '../refusal.ts';
import { refundsOf, saveRefund, wasMadeOutside } from './refund.ts';

export const REFUND_JOB = 'refund';

export interface RefundJob {
  readonly refundId: number;
  /** How many times the bank has failed this refund so far. */
  readonly declines: number;
}

type Charge = Pick<Payment, 'id' | 'order_id' | 'amount' | 'currency'>;

/**
 * Records that the items' money is owed back, out of the payment that bought the order. The outbox
 * takes it to the bank after the commit. Returns the refund's id, or undefined if no bank is
 * involved: the items were free, or the order was paid in cash.
 */
export async function requestRefund(
  { trx, now, order }: Pick<LockedOrder, 'trx' | 'now' | 'order'>,
  items: readonly ReceiptItem[],
  reason: string,
): Promise<number | undefined> {
  const amount = amountOf(items);
  const payment = (await paymentsOf(trx, order.id)).find(({ state }) => state === 'succeeded');
  if (!payment || amount === 0) return undefined;
  if (amount === payment.amount) return refundWhole(trx, payment, reason, now);
  return owe(trx, { ...payment, amount }, reason, now, receiptFor(order, items));
}

export const refundWhole = (
  trx: Transaction,
  payment: Charge,
  reason: string,
  now: Instant,
): Promise<number> => owe(trx, payment, reason, now);

export const queueRefund = (trx: Transaction, job: RefundJob, at: Instant): Promise<void> =>
  enqueue(trx, REFUND_JOB, job, at);

async function owe(
  trx: Transaction,
  { id, order_id, amount, currency }: Charge,
  reason: string,
  now: Instant,
  receipt?: Receipt,
): Promise<number> {
  const { numUpdatedRows } = await trx
    .updateTable('payments')
    .set((eb) => ({ refunded: eb('refunded', '+', amount) }))
    .where('id', '=', id)
    .where((eb) => eb(eb('refunded', '+', amount), '<=', eb.ref('amount')))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal('return-not-allowed');

  // A refund in the bank's dashboard may have been for these very tickets. Only a person can tell.
  const isHeld = (await refundsOf(trx, { id, order_id })).some(wasMadeOutside);
  const refund = await saveRefund(trx, {
    order_id,
    payment_id: id,
    state: isHeld ? 'flagged' : 'pending',
    problem: isHeld ? 'held' : null,
    reason,
    amount,
    currency,
    receipt: receipt && toJson(receipt),
    created_at: now,
  });
  if (!isHeld) await queueRefund(trx, { refundId: refund.id, declines: 0 }, now);
  return refund.id;
}
