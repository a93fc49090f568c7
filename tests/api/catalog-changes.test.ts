import { describe, expect } from 'vitest';
import { buildHall, draftOf, type HallDraft } from '../../scheme-engine/model/index.ts';
import { cartUpdateCall } from '../../src/contract/cart.ts';
import { sessionsCall } from '../../src/contract/scheme.ts';
import { showingsCall } from '../../src/contract/staff/showings.ts';
import { describeChanges } from '../../src/server/catalog/changes.ts';
import { refundedAt, returnTickets } from '../support/after-sale.ts';
import { test } from '../support/fixtures.ts';
import { Member } from '../support/staff.ts';
import {
  FIRST_NIGHT,
  FLOOR,
  PRICES,
  SECOND_NIGHT,
  showingAt,
  testCatalog,
  testHall,
} from '../support/test-catalog.ts';
import type { TestShop } from '../support/test-shop.ts';

const stored = (shop: TestShop) =>
  Promise.all([
    ...(['shop', 'events', 'showings', 'halls'] as const).map((t) => shop.rows(t)),
    shop.books(),
  ]);

test('it says what changes, and a dry run or a repeat writes nothing', async ({ shop }) => {
  const showings = [
    showingAt(FIRST_NIGHT, { prices: { ...PRICES, B: { price: 1200 } } }),
    showingAt('2030-04-01 12:00', {
      repeat: { until: '2030-04-14', on: ['sat', 'sun'], except: ['2030-04-07'] },
    }),
  ];
  const catalog = testCatalog({ title: 'Renamed', showings });
  const expected = [
    '~ event play: title',
    `~ event play, ${FIRST_NIGHT}: prices`,
    '+ event play, 3 showings, 2030-04-06 12:00 to 2030-04-14 12:00',
    `- event play, ${SECOND_NIGHT}`,
  ];
  const before = await stored(shop);
  expect(describeChanges(await shop.apply(catalog, { dryRun: true }))).toEqual(expected);
  expect(await stored(shop)).toEqual(before);

  expect(describeChanges(await shop.apply(catalog))).toEqual(expected);
  const after = await stored(shop);
  expect(await shop.apply(catalog)).toEqual([]);
  expect(await stored(shop)).toEqual(after);
});

test('new prices apply to the next order and leave earlier ones alone', async ({ shop }) => {
  const buyer = await shop.visitor();
  const earlier = await buyer.order([100]);
  await shop.apply(
    testCatalog({ showings: [showingAt(FIRST_NIGHT, { prices: { B: { price: 1200 } } })] }),
  );
  await buyer.decide(await buyer.pay(earlier), 'paid');
  expect(await buyer.view(earlier)).toMatchObject({ demsumma: 1000, printingAllowed: true });
  expect((await buyer.buy([101])).demsumma).toBe(1200);
});

test('a sale opens and closes when the catalog says', async ({ shop }) => {
  const buyer = await shop.visitor();
  await shop.apply(testCatalog({ saleOpens: '2030-03-01 18:30', saleClosesBefore: 60 }));
  await expect(buyer.hold(1)).rejects.toThrow('not-on-sale');
  shop.wait(30);
  await buyer.hold(1);
  shop.now = Date.parse('2030-03-10T09:00Z');
  expect(await buyer.call(sessionsCall, { hash: 'play' })).toMatchObject([
    { event_day: '11.03.2030' },
  ]);
});

test('an all-day showing is sold, listed for staff and kept until its day ends', async ({
  shop,
}) => {
  await shop.apply(testCatalog({ showings: [showingAt('2030-03-10 00:00')] }));
  // A minute to midnight at the venue.
  shop.now = Date.parse('2030-03-10T14:59Z');
  const buyer = await shop.visitor();
  await buyer.buy([1]);
  const { showings } = await (await Member.manager(shop)).call(showingsCall, { lang: 'en' });
  expect(showings).toContainEqual(expect.objectContaining({ day: '10.03.2030', time: '00:00' }));
  const without = testCatalog({ showings: [showingAt(SECOND_NIGHT)] });
  await expect(shop.apply(without)).rejects.toThrow('tickets are sold or ordered');
  shop.wait(1);
  await expect(buyer.hold(2)).rejects.toThrow('not-on-sale');
});

test.for([
  ['tickets are sold or ordered', { showings: [showingAt(SECOND_NIGHT)] }],
  [
    'Postpone it on the staff pages',
    { showings: [showingAt('2030-03-12 19:00', { key: FIRST_NIGHT })] },
  ],
])('a sold showing is neither dropped nor moved: %s', async ([message, changes], { shop }) => {
  await (await shop.visitor()).order([1]);
  const before = await stored(shop);
  const catalog = testCatalog({ title: 'Renamed', ...changes });
  await expect(shop.apply(catalog)).rejects.toThrow(message);
  expect(await stored(shop)).toEqual(before);

  shop.wait(15);
  expect(await shop.apply(catalog)).not.toEqual([]);
});

test('late money for a showing that the catalog has moved can be had back in full', async ({
  shop,
}) => {
  const buyer = await shop.visitor();
  const hash = await buyer.order([1]);
  const bankUrl = await buyer.pay(hash);
  shop.wait(15);
  await shop.apply(
    testCatalog({ showings: [showingAt('2030-03-12 19:00', { key: FIRST_NIGHT })] }),
  );
  await buyer.decide(bankUrl, 'paid');

  const { main, demsumma } = await buyer.view(hash);
  expect(main).toMatchObject([{ day: '12.03.2030', change: 'postponed' }]);
  await returnTickets(shop, buyer, hash, [main[0].id]);
  expect(await refundedAt(shop, bankUrl)).toBe(demsumma);
});

test('a past showing can be left out, but not given a new date', async ({ shop }) => {
  await (await shop.visitor()).buy([1]);
  shop.now = Date.parse('2030-04-01T00:00Z');
  const nextYear = (key: string) =>
    shop.apply(testCatalog({ showings: [showingAt('2031-03-10 19:00', { key })] }));
  await expect(nextYear(FIRST_NIGHT)).rejects.toThrow('give a new showing a new key');
  expect(describeChanges(await nextYear('revival'))).toContain('+ event play, revival');
});

describe('a corrected hall', () => {
  function corrected(change: (draft: HallDraft) => Partial<HallDraft>, terms = {}) {
    const draft = draftOf(testHall());
    const catalog = testCatalog(terms);
    return { ...catalog, halls: { main: { hall: buildHall({ ...draft, ...change(draft) }) } } };
  }
  const withoutFrontRow = ({ sectors: [stalls, ...rest] }: HallDraft) => ({
    sectors: [{ ...stalls, rows: stalls.rows.slice(1) }, ...rest],
  });

  test('keeps every sale, order and hold in its chair', async ({ shop }) => {
    const [buyer, payer, browser] = await shop.crowd(3);
    const sold = await buyer.buy([11, [FLOOR, 2]]);
    const unpaid = await payer.order([12]);
    await browser.hold(0, 13);
    const { hall } = await browser.map();
    await shop.apply(corrected(withoutFrontRow));

    expect(await buyer.takenSeats()).toEqual([1, 2, 3]);
    expect(await buyer.standingLeft(FLOOR - 10)).toBe(148);
    expect((await browser.cart()).data).toMatchObject([{ seat_id: 3, row: '2', seat: '4' }]);
    const [ticket] = (await buyer.view(sold.hash)).main;
    expect(ticket).toMatchObject({
      seat_id: 1,
      rowname: '2',
      seat: '2',
      ticketcode: sold.main[0].ticketcode,
    });
    await payer.decide(await payer.pay(unpaid), 'paid');
    expect((await payer.view(unpaid)).printingAllowed).toBe(true);

    const tickets = [{ calendar_id: browser.showingId, seat_id: 50, quantity: 1, hall }];
    await expect(browser.call(cartUpdateCall, { tickets })).rejects.toThrow('showing-changed');
  });

  test('waits until a sold seat that it lacks is given another', async ({ shop }) => {
    const buyer = await shop.visitor();
    await buyer.buy([0, 19]);
    await expect(shop.apply(corrected(withoutFrontRow))).rejects.toThrow(
      '"Stalls", row 1, seat 1 is taken',
    );
    const moveTo = (seat: string) => ({
      seatMoves: [{ from: { row: '1' }, to: { row: '2', seat } }],
    });
    await expect(shop.apply(corrected(withoutFrontRow, moveTo('10')))).rejects.toThrow(
      'too small for the 2',
    );
    await shop.apply(corrected(withoutFrontRow, moveTo('5')));
    expect(await buyer.takenSeats()).toEqual([4, 9]);
  });

  test('cannot shrink an area below what is sold', async ({ shop }) => {
    await (await shop.visitor()).buy([[FLOOR, 3]]);
    const sized = (capacity: number) =>
      corrected(({ standing }) => ({ standing: standing.map((area) => ({ ...area, capacity })) }));
    await expect(shop.apply(sized(2))).rejects.toThrow('"Floor" is too small for the 3');
    await shop.apply(sized(4));
    expect(await (await shop.visitor()).standingLeft(FLOOR)).toBe(1);
  });

  test('refunds late money for a seat that is gone', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([0]);
    const bankUrl = await buyer.pay(hash);
    shop.wait(16);
    await shop.apply(corrected(withoutFrontRow));
    await buyer.decide(bankUrl, 'paid');
    expect(await buyer.view(hash)).toMatchObject({ printingAllowed: false, surplus: 2688 });
    expect(await buyer.takenSeats()).toEqual([]);
  });
});

test('correcting a venue’s time zone postpones nothing', async ({ shop }) => {
  const buyer = await shop.visitor();
  const { hash } = await buyer.buy([0]);
  const catalog = testCatalog();
  catalog.venues.house.timeZone = 'Europe/Moscow';
  await shop.apply(catalog);
  expect(await buyer.view(hash)).toMatchObject({
    main: [{ time: '19:00', change: null }],
    returnAllowed: false,
  });
});
