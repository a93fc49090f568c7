import { transition } from '../audit/transitions.ts';
import { HOUR_MS } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { closeJob, dueJobs, type Job } from '../outbox/outbox.ts';
import type { Shop } from '../shop.ts';
import {
  askAbout,
  flagRefund,
  refundAtBank,
  type RefundAtBank,
  replaceKey,
} from './refund-at-bank.ts';
import { queueRefund, REFUND_JOB, type RefundJob } from './request-refund.ts';

/** Banks remember an idempotency key for a day. After that a repeat could pay out twice. */
const RETRY_FOR_MS = 20 * HOUR_MS;
const MAX_DECLINES = 3;
/** The usual cause of a decline is a shop's balance that the day's sales will mend. */
const PAUSE_AFTER_DECLINE_MS = 4 * HOUR_MS;

export async function sendRefunds(shop: Shop): Promise<void> {
  for await (const job of dueJobs<RefundJob>(shop, REFUND_JOB)) {
    const refund = await refundAtBank(shop, job.body.refundId);
    // A key that has never been sent cannot lapse, however long the shop was stopped.
    const isOverdue = job.isRetry && shop.clock() >= job.createdAt + RETRY_FOR_MS;
    const status = await askAbout(shop, refund, { maySend: !isOverdue });
    if (status !== 'succeeded' && status !== 'failed' && !isOverdue) continue;

    await transact(shop.db, async (trx) => {
      await closeJob(trx, job.id);
      if (status === 'succeeded') {
        await transition(trx, 'refunds', refund.id, 'succeed', shop.clock());
      } else if (status === 'failed') {
        await afterDecline(shop, trx, refund, job);
      } else {
        await flagRefund(shop, trx, refund.id, status === 'pending' ? 'unfinished' : 'no-answer');
      }
    });
  }
}

/** Learns whether a flagged refund has gone through after all. False if the bank is silent. */
export async function checkRefund(shop: Shop, id: number): Promise<boolean> {
  const status = await askAbout(shop, await refundAtBank(shop, id), { maySend: false });
  if (status === 'succeeded') {
    await transact(shop.db, (trx) => transition(trx, 'refunds', id, 'succeed', shop.clock()));
  }
  return status !== 'unknown';
}

async function afterDecline(
  shop: Shop,
  trx: Transaction,
  refund: RefundAtBank,
  { body }: Job<RefundJob>,
): Promise<void> {
  if (!(await replaceKey(trx, refund))) return;
  const declines = body.declines + 1;
  if (declines === MAX_DECLINES) return flagRefund(shop, trx, refund.id, 'declined');
  await queueRefund(trx, { ...body, declines }, shop.clock() + PAUSE_AFTER_DECLINE_MS);
}
