import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from './clock.ts';
import { sweepCounters } from './inventory/counters.ts';
import { expireOrders } from './orders/order.ts';
import { checkOverduePayments } from './payments/check-payment.ts';
import { sendRefunds } from './refunds/send-refunds.ts';
import type { Shop } from './shop.ts';

const SWEEP_INTERVAL_MS = 5 * SECOND_MS;

/** One round of background work. Any number of servers may run it at once. */
export async function sweep(shop: Shop): Promise<void> {
  const chores = [
    () => checkOverduePayments(shop),
    () => sendRefunds(shop),
    () => expireOrders(shop.db, shop.clock()),
    () => sweepCounters(shop.db, shop.clock()),
  ];
  for (const chore of chores) {
    await chore().catch((err: unknown) => shop.log.error({ err }, 'Background work failed'));
  }
}

/** Sweeps until the returned function is called, which waits for the round under way. */
export function startSweeper(shop: Shop): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await sweep(shop);
      await sleep(SWEEP_INTERVAL_MS, undefined, { signal }).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
