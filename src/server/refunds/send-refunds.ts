import { transition } from '../audit/transitions.ts';
import { HOUR_MS } from '../clock.ts';
import { transact } from '../database/transaction.ts';
import { closeJob, dueJobs, type Job } from '../outbox/outbox.ts';
import { providerById, type RefundStatus } from '../payments/provider.ts';
import type { Shop } from '../shop.ts';
import { REFUND_JOB, type RefundJob } from './request-refund.ts';

/** Banks remember an idempotency key for a day. After that a repeat could pay out twice. */
const RETRY_FOR_MS = 20 * HOUR_MS;

export async function sendRefunds(shop: Shop): Promise<void> {
  for await (const job of dueJobs<RefundJob>(shop.db, REFUND_JOB, shop.clock())) {
    const { refundId } = job.body;
    const overdue = shop.clock() >= job.createdAt + RETRY_FOR_MS;
    const status = await attempt(shop, job, overdue).catch((err: unknown) => {
      shop.log.warn({ err, refund: refundId }, 'The outcome of a refund is unknown');
      return 'pending';
    });
    if (status === 'pending' && !overdue) continue;

    const move = status === 'succeeded' ? 'succeed' : 'flag';
    await transact(shop.db, async (trx) => {
      await transition(trx, 'refunds', refundId, move, shop.clock());
      await closeJob(trx, job.id);
    });
    if (move === 'flag') shop.log.error({ refund: refundId }, 'A refund needs a person');
  }
}

async function attempt(shop: Shop, job: Job<RefundJob>, overdue: boolean): Promise<RefundStatus> {
  const { providerId, bankId, amount, currency } = job.body;
  const provider = providerById(shop.providers, providerId);
  const request = { idempotencyKey: job.idempotencyKey, bankId, amount, currency };
  if (!job.isRetry) return provider.refund(request);
  return (await provider.refundStatus(request)) ?? (overdue ? 'failed' : provider.refund(request));
}
