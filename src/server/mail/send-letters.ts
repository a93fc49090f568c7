import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { NodemailerError } from 'nodemailer';
import { DAY_MS } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { closeJob, dueJobs, type Job } from '../outbox/outbox.ts';
import type { Shop } from '../shop.ts';
import { RUN_MS } from '../short-run.ts';
import { compose } from './compose.ts';
import { type Letter, recipientOf } from './letter.ts';
import { putInMailbox, showsMail } from './mailbox.ts';
import type { Mailer } from './mailer.ts';

export const GIVE_UP_AFTER_MS = 3 * DAY_MS;

/** The sender rests so many times as long as the server was busy while it made a letter. */
const REST_PER_WORK = 3;

/** A real shop without SMTP_URL keeps its letters until it has one. */
export async function sendLetters(shop: Shop, queue: string): Promise<void> {
  const { db, clock, mailer } = shop;
  if (!mailer && !showsMail(shop)) return;
  for await (const job of dueJobs<Letter>(shop, queue)) {
    if (mailer && !(await isDoneWith(shop, mailer, job))) return;
    await transact(db, async (trx) => {
      if (!mailer) await putInMailbox(trx, job.body, clock());
      await closeAndForget(trx, job.id);
    });
    // Calls that need no network never yield by themselves.
    await sleep(0);
  }
}

/** False when the letter should be tried again. The others then wait too, for the next run. */
async function isDoneWith(
  shop: Shop,
  mailer: NonNullable<Mailer>,
  job: Job<Letter>,
): Promise<boolean> {
  try {
    const before = performance.eventLoopUtilization();
    const message = await compose(shop, job.body);
    const busyMs = performance.eventLoopUtilization(before).active;
    await sleep(Math.min(busyMs * REST_PER_WORK, RUN_MS));
    // A letter sent twice, as after a crash, has one id, and mail programs show it once.
    const messageId = `<${job.idempotencyKey}@${new URL(shop.origin()).hostname}>`;
    // As an object, an address cannot be read as a list of several.
    const to = { name: '', address: await recipientOf(shop.db, job.body) };
    await mailer.sendMail({ ...message, to, messageId });
    return true;
  } catch (error) {
    const { code, command, permanent, responseCode } = error as NodemailerError;
    const givesUp =
      (command === 'RCPT TO' && permanent === true) ||
      shop.clock() - job.createdAt > GIVE_UP_AFTER_MS;
    // A mail server's own words may quote the letter or its address.
    const cause = responseCode ? { code, command, responseCode } : { err: error };
    shop.log.warn(
      { job: job.id, ...cause },
      givesUp ? 'A letter was given up' : 'A letter will be tried again',
    );
    return givesUp;
  }
}

/** A letter's link is a key to an order or an account, so nothing of it stays behind. */
async function closeAndForget(trx: Transaction, id: number): Promise<void> {
  await closeJob(trx, id);
  await trx.updateTable('outbox').set({ body: '{}' }).where('id', '=', id).execute();
}
