import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { bookingChores } from './booking/booking-chores.ts';
import { SECOND_MS } from './clock.ts';
import { sweepCounters } from './inventory/counters.ts';
import { mailChores } from './mail/mail-chores.ts';
import { expireOrders } from './orders/order.ts';
import { paymentChores } from './payments/payment-chores.ts';
import type { Chore, Shop } from './shop.ts';
import { staffChores } from './staff/staff-chores.ts';
import { orderChores } from './orders/order-chores.ts';

const PAUSE_MS = SECOND_MS;

const CHORES: readonly Chore[] = [
  ...staffChores,
  ...paymentChores,
  ({ db, clock }) => expireOrders(db, clock()),
  ({ db, clock }) => sweepCounters(db, clock()),
  ...bookingChores,
  ...orderChores,
  ...mailChores,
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
