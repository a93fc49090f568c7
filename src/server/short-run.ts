import { type Clock, SECOND_MS } from './clock.ts';

export const RUN_MS = 5 * SECOND_MS;

/**
 * As many of the items as a chore gets through in a few seconds; the rest wait for its next run. A
 * stopping server waits for the run under way, however slow the bank or the mail server is.
 */
export function* inShortRun<Item>(items: readonly Item[], clock: Clock): Generator<Item> {
  const stopAt = clock() + RUN_MS;
  for (const item of items) {
    yield item;
    if (clock() > stopAt) return;
  }
}
