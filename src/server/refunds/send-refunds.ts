import { transition } from '../audit/transitions.ts';
import { HOUR_MS } from '../clock.ts';
import { fromJson } from '../database/columns.ts';
import type { Transaction } from '../database/tables.ts';
import type { Problem } from '../database/tables/payments.ts';
import { transact } from '../database/transaction.ts';
import { closeJob, dueJobs, type Job } from '../outbox/outbox.ts';
import {
  type Receipt,
  providerById,
  type RefundRequest,
  type RefundStatus,
} from '../payments/provider.ts';
import { randomKey } from '../random-key.ts';
import type { Shop } from '../shop.ts';
import { queueRefund, REFUND_JOB, type RefundJob } from './request-refund.ts';

/** Banks remember an idempotency key for a day. After that a repeat could pay out twice. */
const RETRY_FOR_MS = 20 * HOUR_MS;
const MAX_DECLINES = 3;
/** The usual cause of a decline is a shop's balance that the day's sales will mend. */
const PAUSE_AFTER_DECLINE_MS = 4 * HOUR_MS;

interface Owed {
  readonly id: number;
  readonly providerId: number;
  readonly request: RefundRequest;
}

export async function sendRefunds(shop: Shop): Promise<void> {
  for await (const job of dueJobs<RefundJob>(shop, REFUND_JOB)) {
    const owed = await owedBy(shop, job.body.refundId);
    // A key that has never been sent cannot lapse, however long the shop was stopped.
    const isOverdue = job.isRetry && shop.clock() >= job.createdAt + RETRY_FOR_MS;
    const status = await ask(shop, owed, { maySend: !isOverdue });
    if (status !== 'succeeded' && status !== 'failed' && !isOverdue) continue;

    await transact(shop.db, async (trx) => {
      await closeJob(trx, job.id);
      if (status === 'succeeded') {
        await transition(trx, 'refunds', owed.id, 'succeed', shop.clock());
      } else if (status === 'failed') {
        await afterDecline(shop, trx, owed, job);
      } else {
        await flag(shop, trx, owed, status === 'pending' ? 'unfinished' : 'no-answer');
      }
    });
  }
}

/** Learns whether a flagged refund has gone through after all. False if the bank is silent. */
export async function checkRefund(shop: Shop, id: number): Promise<boolean> {
  const status = await ask(shop, await owedBy(shop, id), { maySend: false });
  if (status === 'succeeded') {
    await transact(shop.db, (trx) => transition(trx, 'refunds', id, 'succeed', shop.clock()));
  }
  return status !== 'unknown';
}

async function owedBy({ db }: Shop, id: number): Promise<Owed> {
  const row = await db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.payment_id')
    .selectAll('refunds')
    .select(['payments.provider_id', 'payments.bank_id'])
    .where('refunds.id', '=', id)
    .executeTakeFirstOrThrow();
  const request = {
    idempotencyKey: row.idempotency_key,
    bankId: row.bank_id!,
    amount: row.amount,
    currency: row.currency,
    receipt: row.receipt ? fromJson<Receipt>(row.receipt) : undefined,
  };
  return { id, providerId: row.provider_id, request };
}

/** A refund is sent only when the bank has just said that it has none with this key. */
async function ask(
  shop: Shop,
  { id, providerId, request }: Owed,
  { maySend }: { maySend: boolean },
): Promise<RefundStatus | 'unsent' | 'unknown'> {
  try {
    const provider = providerById(shop.providers, providerId);
    const status = await provider.refundStatus?.(request);
    return status ?? (maySend ? await provider.refund(request) : 'unsent');
  } catch (err) {
    shop.log.warn({ err, refund: id }, 'The outcome of a refund is unknown');
    return 'unknown';
  }
}

/** The old key would only replay the failure. Of two servers that heard of it, one replaces it. */
async function afterDecline(
  shop: Shop,
  trx: Transaction,
  owed: Owed,
  { body }: Job<RefundJob>,
): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('refunds')
    .set({ idempotency_key: randomKey() })
    .where('id', '=', owed.id)
    .where('idempotency_key', '=', owed.request.idempotencyKey)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  const declines = body.declines + 1;
  if (declines === MAX_DECLINES) return flag(shop, trx, owed, 'declined');
  await queueRefund(trx, { ...body, declines }, shop.clock() + PAUSE_AFTER_DECLINE_MS);
}

async function flag(shop: Shop, trx: Transaction, { id }: Owed, problem: Problem): Promise<void> {
  if (await transition(trx, 'refunds', id, 'flag', shop.clock(), { problem })) {
    shop.log.error({ refund: id, problem }, 'A refund needs a person');
  }
}
