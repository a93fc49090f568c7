import { expect } from 'vitest';
import { test } from '../support/fixtures.ts';
import { LiveMap } from '../support/live-map.ts';
import {
  FIRST_NIGHT,
  FLOOR,
  showingAt,
  testCatalog,
  TICKETS_ON_SALE,
} from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 15_000 });

test('holds, sales and releases made on one server reach a map on another', async ({ shop }) => {
  const buyer = await shop.visitor();
  const map = await LiveMap.open(buyer, (await shop.addServer()).origin);

  await buyer.hold(1, 2, [FLOOR, 2]);
  await soon(() => map.seats).toEqual([1, 2]);
  expect([map.standing.get(FLOOR), map.left]).toEqual([148, TICKETS_ON_SALE - 4]);
  await buyer.hold([1, 0], [FLOOR, 0]);
  await buyer.buy([2, 3]);
  await soon(() => map.seats).toEqual([2, 3]);
});

test('the counts of the other dates follow, also for a map that opens later', async ({ shop }) => {
  const [viewer, buyer] = [await shop.visitor(), await shop.visitor('play', 1)];
  const map = await LiveMap.open(viewer);
  await soon(() => [...map.leftElsewhere]).toEqual([[buyer.showingId, TICKETS_ON_SALE]]);
  await buyer.hold(1, 2);
  const after = [[buyer.showingId, TICKETS_ON_SALE - 2]];
  await soon(() => [...map.leftElsewhere]).toEqual(after);
  const later = await LiveMap.open(viewer);
  await soon(() => [...later.leftElsewhere]).toEqual(after);
});

test('holds that run out are published, with the sweeper stopped', async ({ shop }) => {
  const [buyer, dancer] = [await shop.visitor(), await shop.visitor()];
  const map = await LiveMap.open(buyer);
  await buyer.hold(1);
  shop.wait(5);
  await dancer.hold([FLOOR, 3]);
  await soon(() => map.standing.get(FLOOR)).toBe(147);

  shop.wait(10);
  await soon(() => map.seats).toEqual([]);
  expect(map.standing.get(FLOOR)).toBe(147);
  shop.wait(5);
  await soon(() => map.standing.get(FLOOR)).toBe(150);
});

test('a map that slept through expiries and a restart catches up exactly', async ({ shop }) => {
  const buyer = await shop.visitor();
  await buyer.hold(1, 2);
  const map = await LiveMap.open(buyer);
  map.disconnect();
  await buyer.buy([2, 7]);
  shop.wait(20);
  await shop.restart();

  await map.connect(shop.origin);
  await soon(() => map.seats).toEqual([2, 7]);
  expect(map.gaps).toBe(0);
});

test('maps end up exact while a crowd races on two servers', async ({ shop }) => {
  const crowd = await shop.crowd(30);
  const maps = await Promise.all(crowd.slice(0, 4).map((visitor) => LiveMap.open(visitor)));
  await outcomesOf(
    crowd.map(async (visitor, i) => {
      await visitor.hold(i, 50 + (i % 20));
      await visitor.hold([i, 0], 100 + i);
    }),
  );
  const truth = await crowd[0].takenSeats();
  expect(truth.length).toBe(40);
  for (const map of maps) await soon(() => map.seats).toEqual(truth);
  expect(maps.map(({ gaps }) => gaps)).toEqual([0, 0, 0, 0]);
});

test('new prices, or a version that the shop never had, ask for a reload', async ({ shop }) => {
  const buyer = await shop.visitor();
  const [repriced, ahead] = [await LiveMap.open(buyer), await LiveMap.open(buyer)];
  ahead.disconnect();
  ahead.version += 100;
  await ahead.connect(shop.origin);
  await soon(() => ahead.events.filter((event) => event !== 'counts')).toEqual(['reload']);

  await shop.apply(
    testCatalog({ showings: [showingAt(FIRST_NIGHT, { prices: { A: { price: 1 } } })] }),
  );
  await soon(() => repriced.events.at(-1)).toBe('reload');
});
