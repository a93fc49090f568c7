import { expect } from 'vitest';
import { blockCall, releaseCall, showingsCall } from '../../src/contract/staff/showings.ts';
import { test } from '../support/fixtures.ts';
import { Member } from '../support/staff.ts';
import { CHEAP_SEAT, FLOOR, showingAt, testCatalog } from '../support/test-catalog.ts';

const BEST = 2688;

test('a showing shows what is sold, held and blocked, and the revenue of each zone', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  await (await shop.visitor()).buy([0, 1, [FLOOR, 2]]);
  await (await shop.visitor()).hold(2, [FLOOR, 3]);
  await (await shop.visitor()).order([CHEAP_SEAT]);
  await manager.lasso(blockCall, [10, 15]);

  expect(await manager.watch()).toMatchObject({
    held: [
      [2, 3],
      [CHEAP_SEAT, CHEAP_SEAT + 1],
    ],
    blocked: [[10, 15]],
    zones: [
      { name: 'Best', sold: 2, held: 1, blocked: 5, free: 92, revenue: 2 * BEST },
      { name: 'Plain', sold: 0, held: 1, blocked: 0, free: 99, revenue: 0 },
      { name: 'Standing', sold: 2, held: 3, blocked: 0, free: 147, revenue: 1100 },
    ],
  });
  shop.wait(16);
  expect((await manager.watch()).held).toEqual([]);
});

test('a seat sold elsewhere counts as sold, and cannot be released', async ({ shop }) => {
  const soldElsewhere = [{ seatId: 0, quantity: 1 }];
  await shop.apply(testCatalog({ showings: [showingAt('2030-03-12 19:00', { soldElsewhere })] }));
  const manager = await Member.manager(shop);
  expect(await manager.lasso(releaseCall, [0, 1])).toBe(0);
  expect((await manager.watch()).zones[0]).toMatchObject({ sold: 1, blocked: 0, revenue: 0 });
});

test('showings are listed from tonight on, or from a day, or for one event', async ({ shop }) => {
  const usher = await (await Member.manager(shop)).hire('door');
  const listed = async (request: object) =>
    (await usher.call(showingsCall, { ...request, lang: 'en' })).showings.map(
      ({ title, day }) => `${title} ${day}`,
    );
  expect(await listed({ eventId: usher.eventId })).toEqual([
    'A Play 10.03.2030',
    'A Play 11.03.2030',
  ]);
  expect(await listed({ from: '2030-03-11' })).toEqual(['A Play 11.03.2030']);
  shop.now = Date.parse('2030-03-11T12:00:00Z');
  await usher.renewToken();
  expect(await listed({})).toEqual(['A Play 11.03.2030']);
});

test('a lasso blocks and releases only the seats that no buyer has', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  await buyer.buy([0]);
  await buyer.hold(1);
  expect(await manager.lasso(blockCall, [0, 210])).toBe(208);
  expect(await manager.lasso(blockCall, [0, 210])).toBe(0);
  await expect(buyer.hold(1, 2)).rejects.toThrow('seat-taken');

  expect(await manager.lasso(releaseCall, [0, 100], [101, 210])).toBe(207);
  expect(await buyer.takenSeats()).toEqual([0, 1, 100]);
  for (const runs of [
    [[0, 211]],
    [[5, 2]],
    [
      [0, 9],
      [0, 9],
    ],
    [[0, 2 ** 31 - 1]],
  ]) {
    await expect(manager.lasso(blockCall, ...runs)).rejects.toThrow('bad-request');
  }
  const stale = { showingId: manager.showingId, hall: 'older', seats: [[3, 4]] };
  await expect(manager.call(blockCall, stale)).rejects.toThrow('showing-changed');
});
