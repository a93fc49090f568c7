import { withLockedOrder } from '../../../src/server/orders/locked-order.ts';
import { orderByHash } from '../../../src/server/orders/order.ts';
import { requestRefund } from '../../../src/server/refunds/request-refund.ts';
import type { TestShop } from '../test-shop.ts';

/** Asks for money back as a confirmed return does, with one item for each amount. */
export async function refund(shop: TestShop, hash: string, ...amounts: number[]) {
  const { id } = await orderByHash(shop.db, hash);
  const items = amounts.map((amount) => ({ name: 'A ticket', amount }));
  return withLockedOrder(shop.servers[0].shop, id, (locked) =>
    requestRefund(locked, items, 'test'),
  );
}

export async function sweepHourly(shop: TestShop, hours: number) {
  for (let hour = 0; hour < hours; hour++) {
    await shop.sweep();
    shop.wait(60);
  }
}

export const statesOf = async (shop: TestShop, table: 'orders' | 'payments' | 'refunds') =>
  (await shop.rows(table)).sort((a, b) => a.id - b.id).map(({ state }) => state);

/** The letters that have been queued, sent or not. */
export const lettersOf = async (shop: TestShop) =>
  (await shop.rows('outbox'))
    .filter(({ kind }) => kind === 'mail')
    .map(({ body }) => JSON.parse(body));
