import { setImmediate as nextTurn } from 'node:timers/promises';

export type Outcome<Result> = { readonly value: Result } | { readonly error: unknown };

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (value: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Gathers what is asked under one key while its last batch is running, and runs that as the next.
 * A batch starts after all its callers arrived, so none is given anything older than its call.
 * `run` gives an outcome for each item, in order.
 */
export function inBatches<Item, Result>(
  run: (items: readonly Item[]) => Promise<Outcome<Result>[]>,
): (key: string, item: Item) => Promise<Result> {
  const queues = new Map<string, Waiting<Item, Result>[]>();

  async function drain(key: string, queue: Waiting<Item, Result>[]): Promise<void> {
    do {
      // Lets in the other requests that the network has already delivered.
      await nextTurn();
      const batch = queue.splice(0);
      const outcomes = await run(batch.map(({ item }) => item)).catch((error: unknown) =>
        batch.map(() => ({ error })),
      );
      for (const [i, outcome] of outcomes.entries()) {
        if ('value' in outcome) batch[i].resolve(outcome.value);
        else batch[i].reject(outcome.error);
      }
    } while (queue.length > 0);
    queues.delete(key);
  }

  return (key, item) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(key) ?? [];
      queue.push({ item, resolve, reject });
      if (queues.has(key)) return;
      queues.set(key, queue);
      void drain(key, queue);
    });
}

/** For a reading that is the same for all who ask under one key. */
export function sharedReading<Result>(): (
  key: string,
  read: () => Promise<Result>,
) => Promise<Result> {
  return inBatches<() => Promise<Result>, Result>(async (readers) => {
    const outcome = { value: await readers[0]() };
    return readers.map(() => outcome);
  });
}
