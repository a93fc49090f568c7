import { HOUR_MS, type Instant, MINUTE_MS } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { fromJson, toJson } from '../database/columns.ts';
import { randomKey } from '../random-key.ts';
import type { Shop } from '../shop.ts';
import { inShortRun } from '../short-run.ts';

export interface Job<Body> {
  readonly id: number;
  readonly idempotencyKey: string;
  readonly body: Body;
  /** An earlier attempt may have gone through. */
  readonly isRetry: boolean;
  readonly createdAt: Instant;
}

/** Written in the transaction that causes the job, so that neither exists without the other. */
export async function enqueue(
  trx: Transaction,
  kind: string,
  body: object,
  now: Instant,
): Promise<void> {
  await trx
    .insertInto('outbox')
    .values({
      kind,
      idempotency_key: randomKey(),
      body: toJson(body),
      attempts: 0,
      created_at: now,
      run_at: now,
    })
    .execute();
}

/**
 * Hands out the jobs that are due, each to one server. Taking a job books its next attempt, so one
 * that is never closed, as after a crash, comes round again.
 */
export async function* dueJobs<Body>(
  { db, clock }: Pick<Shop, 'db' | 'clock'>,
  kind: string,
): AsyncGenerator<Job<Body>> {
  const now = clock();
  const due = await db
    .selectFrom('outbox')
    .selectAll()
    .where('kind', '=', kind)
    .where('run_at', '<=', now)
    .orderBy('run_at')
    .limit(100)
    .execute();
  for (const { id, idempotency_key, body, attempts, created_at } of inShortRun(due, clock)) {
    const { numUpdatedRows } = await db
      .updateTable('outbox')
      .set({ attempts: attempts + 1, run_at: now + Math.min(MINUTE_MS * 2 ** attempts, HOUR_MS) })
      .where('id', '=', id)
      .where('attempts', '=', attempts)
      .where('run_at', 'is not', null)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) continue;
    yield {
      id,
      idempotencyKey: idempotency_key,
      body: fromJson<Body>(body),
      isRetry: attempts > 0,
      createdAt: created_at,
    };
  }
}

export async function closeJob(trx: Transaction, id: number): Promise<void> {
  await trx.updateTable('outbox').set({ run_at: null }).where('id', '=', id).execute();
}
