import { expect } from 'vitest';
import { parseScheme } from '../../scheme-engine/model/index.ts';
import { priceColours } from '../../src/contract/price-colours.ts';
import { schemeCall, sessionsCall } from '../../src/contract/scheme.ts';
import { afishaCall } from '../../src/contract/poster.ts';
import { setupCall } from '../../src/contract/setup.ts';
import { test } from '../support/fixtures.ts';
import {
  FLOOR,
  showingAt,
  testCatalog,
  testHall,
  TICKETS_ON_SALE,
} from '../support/test-catalog.ts';

test('the calls describe the shop, with times on the venue’s clock', async ({ shop }) => {
  await shop.apply(testCatalog({ composition: [{ title: 'Act', startsAt: '2030-04-01 00:30' }] }));
  const visitor = await shop.visitor();
  const [dearest, middle, cheapest] = priceColours(3);

  expect(await visitor.call(setupCall, {})).toMatchObject({ app: { currency: 'RUB' }, demo: true });
  expect(await visitor.call(schemeCall, { hash: 'play', lang: 'kz' })).toMatchObject({
    action: { action: 'A Play', demquantlimit: 4, usepushkarta: 1, usenopushkarta: 1 },
    calendar: [
      { event_day: '10.03.2030', event_time: '19:00', quant: TICKETS_ON_SALE },
      { event_day: '11.03.2030' },
    ],
    action_str: [{ str_action: 'Act', str_day: '01.04.2030', str_time: '00:30' }],
    price_list: [
      { price: 2500, priceservise: 7.5, currency_id: 2, zonecolor: dearest },
      { price: 1000, priceservise: 0, zonecolor: middle },
      { price: 500, priceservise: 50, currency_id: 1, zonecolor: cheapest },
    ],
    checkboxList: [{ filling: 1 }, { filling: 0 }],
  });
  expect((await visitor.call(afishaCall, { lang: 'ru' })).action).toMatchObject([
    { hash_id: 'play', event: 'Пьеса', totalticketcount: 2 * TICKETS_ON_SALE },
    { hash_id: 'gala' },
    { hash_id: 'lesson' },
  ]);
});

test.for(['br', 'gzip', 'identity'])('the hall arrives whole as %s', async (encoding, { shop }) => {
  const map = await (await shop.visitor()).map();
  const [svg, seats] = await Promise.all(
    [map.svg, map.seat_numbers].map((address) =>
      fetch(shop.origin + address, { headers: { 'accept-encoding': encoding } }),
    ),
  );
  expect(seats.headers.get('content-encoding') ?? 'identity').toBe(encoding);
  expect(seats.headers.get('cache-control')).toContain('immutable');
  expect(svg.headers.get('content-security-policy')).toContain('sandbox');
  const seat_numbers = new Uint8Array(await seats.arrayBuffer());
  expect(parseScheme({ ...map, svg: await svg.text(), seat_numbers })).toEqual(testHall());
});

test('applying a catalog again, even twice at once, disturbs no sale', async ({ shop }) => {
  const soldElsewhere = [
    { seatId: 5, quantity: 1 },
    { seatId: FLOOR, quantity: 50 },
  ];
  const catalog = testCatalog({ showings: [showingAt('2030-05-01 19:00', { soldElsewhere })] });
  await Promise.all([shop.apply(catalog), shop.apply(catalog)]);
  const buyer = await shop.visitor();
  await buyer.hold(1);
  await shop.apply(catalog);

  expect(await buyer.takenSeats()).toEqual([1, 5]);
  expect(await buyer.standingLeft(FLOOR)).toBe(100);
  await expect(buyer.hold(5)).rejects.toThrow('seat-taken');
  expect(await shop.rows('halls')).toHaveLength(1);
});

test('a sold showing that the demo drops goes off sale, and its orders stay whole', async ({
  shop,
}) => {
  const [buyer, browser] = [await shop.visitor(), await shop.visitor('play', 1)];
  const order = await buyer.buy([1]);
  await browser.hold(1);
  await shop.apply({ ...testCatalog(), events: [] }, { unlistSold: true });

  expect(await buyer.view(order.hash)).toEqual(order);
  await expect(buyer.hold(2)).rejects.toThrow('not-on-sale');
  await expect(buyer.call(sessionsCall, { hash: 'play' })).rejects.toThrow('not-found');
  expect((await browser.hold([1, 0])).data).toEqual([]);
  expect(await shop.rows('showings')).toHaveLength(1);

  await shop.apply(testCatalog());
  expect(await buyer.takenSeats()).toEqual([1]);
});
