import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { forgetLapsedSignIns } from './accounts/sign-in.ts';
import { forgetOldCodes } from './booking/captcha-codes.ts';
import { eraseDocuments } from './booking/erase-documents.ts';
import { SECOND_MS } from './clock.ts';
import { sweepCounters } from './inventory/counters.ts';
import { MAIL_JOBS } from './mail/letter.ts';
import { sendLetters } from './mail/send-letters.ts';
import { expireOrders } from './orders/expire-orders.ts';
import { sendLostLinks } from './orders/lost-links.ts';
import { reconcilePayments } from './payments/reconcile.ts';
import { sendRefunds } from './refunds/send-refunds.ts';
import type { Chore, Shop } from './shop.ts';
import { catchUpSearch } from './staff/search/search-index.ts';
import { sendNotices } from './staff/showings/send-notices.ts';

const PAUSE_MS = SECOND_MS;

/** All the background work. Mail comes last, so that one sweep sends what the others queue. */
const CHORES: readonly Chore[] = [
  sendNotices,
  ({ db, clock }) => catchUpSearch(db, clock()),
  reconcilePayments,
  sendRefunds,
  expireOrders,
  ({ db, clock }) => sweepCounters(db, clock()),
  forgetOldCodes,
  forgetLapsedSignIns,
  eraseDocuments,
  sendLostLinks,
  (shop) => sendLetters(shop, MAIL_JOBS.urgent),
  (shop) => sendLetters(shop, MAIL_JOBS.usual),
];

const attempt = (chore: Chore, shop: Shop): Promise<void> =>
  chore(shop).catch((err: unknown) => shop.log.error({ err }, 'Background work failed'));

/** Runs each chore once, in turn. */
export async function sweep(shop: Shop): Promise<void> {
  for (const chore of CHORES) await attempt(chore, shop);
}

/**
 * Repeats each chore on its own, so that a slow bank holds up no mail, until the returned function
 * is called. That waits for the work under way.
 */
export function startSweeper(shop: Shop): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(CHORES.length, signal);
  const running = CHORES.map(async (chore) => {
    while (!signal.aborted) {
      await attempt(chore, shop);
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => {});
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
