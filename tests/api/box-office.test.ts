import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { logCall } from '../../src/contract/staff/access.ts';
import { blockCall } from '../../src/contract/staff/showings.ts';
import { test } from '../support/smtp-fixtures.ts';
import { Member } from '../support/staff.ts';
import { PIT, UNPRICED_SEAT } from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

const BEST = 2688;

test('the box office issues tickets at once, with no address, and once for each key', async ({
  shop,
  smtp,
}) => {
  const manager = await Member.manager(shop);
  const key = randomUUID();
  const sales = await Promise.all(
    [1, 2, 3].map(() => manager.sell([0, 1, 2, 3, 4], 5 * BEST, { key })),
  );
  expect(new Set(sales.map(({ hash }) => hash)).size).toBe(1);
  const { main } = await manager.view(sales[0].hash);
  expect(main.filter(({ ticketcode }) => ticketcode)).toHaveLength(5);
  await shop.sweep();
  expect([smtp.letters, await shop.rows('payments')]).toEqual([[], []]);
  const { entries } = await manager.call(logCall, { action: 'sell' });
  expect(entries).toMatchObject([{ member: 'Boss', amount: 5 * BEST, orderId: sales[0].orderId }]);
});

test('complimentary tickets cost nothing, and can take blocked seats', async ({ shop, smtp }) => {
  const manager = await Member.manager(shop);
  await manager.lasso(blockCall, [0, 2]);
  const guest = { channel: 'complimentary', fio: 'A Critic', email: 'critic@example.org' };
  const { orderId } = await manager.sell([0], 0, guest);
  expect(await manager.file(orderId)).toMatchObject({ status: 'paid', total: 0 });
  expect((await manager.watch()).blocked).toEqual([[1, 2]]);
  await shop.sweep();
  expect(smtp.to(guest.email)).toHaveLength(1);
});

test('the box office refuses what cannot be sold, and then keeps its blocks', async ({ shop }) => {
  const manager = await Member.manager(shop);
  await (await shop.visitor()).hold(1);
  await manager.lasso(blockCall, [0, 1]);
  const before = await shop.books();
  await expect(manager.sell([0, 1], 2 * BEST)).rejects.toThrow('seat-taken');
  await expect(manager.sell([UNPRICED_SEAT], 0)).rejects.toThrow('seat-taken');
  await expect(manager.sell([0], 1)).rejects.toThrow('price-changed');
  await expect(manager.sell([0], BEST, { email: 'no address' })).rejects.toThrow('invalid-buyer');
  const lines = [{ seatId: PIT, type: 0, quantity: 3 }];
  await expect(manager.sell([], 1650, { lines })).rejects.toThrow('seat-taken');
  expect(await shop.books()).toEqual(before);
});

test('the box office and the shop never sell one seat twice, and it sells after the start', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const crowd = await shop.crowd(6);
  const tries = crowd.flatMap((buyer) => [manager.sell([7], BEST), buyer.order([7])]);
  expect(await outcomesOf(tries)).toEqual({ ok: 1, 'seat-taken': 11 });
  shop.now = Date.parse('2030-03-10T10:05:00Z');
  expect(await manager.sell([8], BEST)).toMatchObject({ total: BEST });
});
