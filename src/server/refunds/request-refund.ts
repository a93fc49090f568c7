import { recordCreation } from '../audit/transitions.ts';
import type { Instant } from '../clock.ts';
import type { Row, Transaction } from '../database/tables.ts';
import { enqueue } from '../outbox/outbox.ts';
import type { Sum } from '../payments/provider.ts';

export const REFUND_JOB = 'refund';

export interface RefundJob extends Sum {
  readonly refundId: number;
  readonly providerId: number;
  readonly bankId: string;
}

/** Records that money is owed back. The outbox takes it to the bank after the commit. */
export async function requestRefund(
  trx: Transaction,
  payment: Row<'payments'>,
  { amount, currency }: Sum,
  reason: string,
  now: Instant,
): Promise<void> {
  const refund = await trx
    .insertInto('refunds')
    .values({
      order_id: payment.order_id,
      payment_id: payment.id,
      state: 'pending',
      reason,
      amount,
      currency,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordCreation(trx, 'refunds', refund);
  const job: RefundJob = {
    refundId: refund.id,
    providerId: payment.provider_id,
    bankId: payment.bank_id!,
    amount,
    currency,
  };
  await enqueue(trx, REFUND_JOB, job, now);
}
