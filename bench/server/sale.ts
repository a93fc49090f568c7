import { setTimeout as sleep } from 'node:timers/promises';
import type { SeatId } from '../../scheme-engine/model/index.ts';
import { createSchemeOrderCall } from '../../src/contract/create-order.ts';
import type { BenchShop } from './bench-shop.ts';
import { type Client, type Load, type Reply, runLoad } from './client.ts';

/** How many buyers wait for an answer at any moment. */
export const BUYERS = 32;

/** Orders pairs of the given seats, each for a new visitor, until none is left. */
export function seller(
  client: Client,
  shop: BenchShop,
  showingId: number,
  seats: readonly SeatId[],
): () => Promise<Reply> | undefined {
  const tokens = Array.from({ length: seats.length >> 1 }, shop.newToken);
  return () => {
    const token = tokens.pop();
    const pair = seats.slice(2 * tokens.length, 2 * tokens.length + 2);
    return token
      ? client.post(createSchemeOrderCall.path, shop.orderOf(showingId, pair), token)
      : undefined;
  };
}

/** Makes requests at a steady rate, whatever their answers take, until `isOver`. */
export function paced(
  perSecond: number,
  isOver: () => boolean,
  next: () => Promise<Reply> | undefined,
): Promise<Load> {
  const start = performance.now();
  const times: number[] = [];
  return runLoad(BUYERS, (index) => {
    if (isOver()) return undefined;
    return sleep(start + (1000 * index) / perSecond - performance.now()).then(async () => {
      const sent = performance.now();
      const reply = await next()!;
      times.push(performance.now() - sent);
      return reply;
    });
  }).then((load) => ({ ...load, times }));
}
