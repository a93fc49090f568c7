import { describe, expect } from 'vitest';
import { cartUpdateCall } from '../../src/contract/cart.ts';
import {
  ADULT,
  CHILD,
  GROUP,
  HALLS,
  leftOf,
  lineOf,
  openBookingEvents,
  orderLines,
  payFor,
  STUDENT,
  tableOf,
  VAULT,
} from '../support/booking.ts';
import { test } from '../support/fixtures.ts';
import { FIRST_NIGHT, SECOND_NIGHT } from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

test.beforeEach(async ({ shop }) => {
  await openBookingEvents(shop);
});

describe('the price table', () => {
  test('gives each type in each quota its price, limits and cards', async ({ shop }) => {
    const { action, price, ticketPrice, ticketInfo } = await tableOf(await shop.visitor('museum'));
    expect(action).toMatchObject({ useseatsvg: 0, maybefree: 0, demquantlimit: 10 });
    expect(price.filter(({ zonelevel_id }) => zonelevel_id === HALLS)).toMatchObject([
      { zonelevel: 'Halls', category: 'Adult', price: 1000, sum: 1100, useproculture: 2 },
      { category: 'Child', sum: 550, minlimit: 2, maxlimit: 3, useproculture: 0 },
      { category: 'Student', sum: 880, useproculture: 1 },
    ]);
    expect(ticketPrice.map(({ passagequant }) => passagequant)).toEqual([20, 20]);
    expect(ticketInfo).toEqual([{ clientcategory_id: GROUP, category: 'Group', passagequant: 20 }]);
  });

  test('is sent once for all the showings that share it', async ({ shop }) => {
    const daily = { startsAt: FIRST_NIGHT, repeat: { until: '2030-04-08' } };
    const morning = { startsAt: '2030-03-10 09:00', prices: { halls: { price: 700 } } };
    await openBookingEvents(shop, { museum: { showings: [daily, morning] } });
    const { calendar, price } = await tableOf(await shop.visitor('museum'));
    expect(calendar).toHaveLength(30);
    expect(calendar[0]._time).toMatchObject([
      { time: '09:00', pricetype_id: 0, quantity: 50 },
      { time: '19:00', pricetype_id: 1, quantity: 52 },
    ]);
    expect(price.map(({ pricetype_id }) => pricetype_id).join('')).toBe('000111111');
  });

  test('is empty for a seated event, and missing for an unknown one', async ({ shop }) => {
    const visitor = await shop.visitor('play');
    expect(await tableOf(visitor)).toMatchObject({ action: { useseatsvg: 1 }, calendar: [] });
    visitor.event = 'nothing';
    await expect(tableOf(visitor)).rejects.toThrow('not-found');
  });
});

describe('an order from the table', () => {
  test('is priced by the server, paid, and counted against its quotas', async ({ shop }) => {
    const buyer = await shop.visitor('museum');
    const hash = await orderLines(buyer, [
      lineOf(buyer, 1, { categoryId: ADULT, price: 1, sum: 1100, seatId: null }),
      lineOf(buyer, 2, { categoryId: CHILD, zoneId: VAULT, sum: 3300 }),
    ]);
    expect(await payFor(buyer, hash)).toMatchObject({ demsumma: 4400, printingAllowed: true });
    shop.wait(60);
    expect(await leftOf(buyer)).toEqual([49, 0]);
  });

  test('is refused, with nothing kept, when a line is wrong', async ({ shop }) => {
    const buyer = await shop.visitor('museum');
    const before = await shop.books();
    for (const [quantity, line, reason] of [
      [1, { sum: 1000 }, 'price-changed'],
      [1, { time: '20:00' }, 'not-found'],
      [1, { actionId: 999 }, 'not-found'],
      [1, { zoneId: null }, 'bad-request'],
      [1, { zoneId: 2 }, 'bad-request'],
      [1, { categoryId: 9 }, 'seat-taken'],
      [1, { hall: 'older' }, 'showing-changed'],
      [1, { categoryId: CHILD }, 'category-limit'],
      [4, { categoryId: CHILD }, 'category-limit'],
      [1, { categoryId: STUDENT }, 'youth-card-only'],
      [3, { zoneId: VAULT }, 'seat-taken'],
      [11, {}, 'limit'],
    ] as const) {
      const outcome = await outcomesOf([orderLines(buyer, [lineOf(buyer, quantity, line)])]);
      expect([line, outcome]).toEqual([line, { [reason]: 1 }]);
    }
    expect(await shop.books()).toEqual(before);
  });

  test('needs its required type, where that is on sale', async ({ shop }) => {
    const ticketTypes = [
      { key: 'visitor', name: 'Visitor' },
      { key: 'guide', name: 'Guide', required: 1 },
    ];
    const unguided = { startsAt: SECOND_NIGHT, prices: { halls: { price: { visitor: 500 } } } };
    await openBookingEvents(shop, {
      museum: { ticketTypes, showings: [{ startsAt: FIRST_NIGHT }, unguided] },
    });
    const buyer = await shop.visitor('museum');
    await expect(orderLines(buyer, [lineOf(buyer)])).rejects.toThrow('category-limit');
    await orderLines(buyer, [lineOf(buyer), lineOf(buyer, 1, { categoryId: 1 })]);
    await orderLines(buyer, [lineOf(buyer, 1, { day: '11.03.2030' })]);
    expect(await shop.rows('orders')).toHaveLength(2);
  });

  test('has every place of a time, for a type that is sold only so', async ({ shop }) => {
    const museum = {
      quotas: { halls: 6 },
      prices: { halls: { price: 1000 } },
      ticketTypes: [
        { key: 'single', name: 'Single' },
        { key: 'private', name: 'Private', admits: 2, min: 'all' as const },
      ],
    };
    await openBookingEvents(shop, { museum });
    const [party, other] = await shop.crowd(2, 'museum');
    expect((await tableOf(party)).ticketPrice).toMatchObject([{ minlimit: 999, quantity: 6 }]);
    const hire = (quantity: number, day: string) =>
      orderLines(party, [lineOf(party, quantity, { categoryId: 1, day })]);

    await orderLines(other, [lineOf(other)]);
    await expect(hire(2, '10.03.2030')).rejects.toThrow('category-limit');
    await expect(hire(3, '10.03.2030')).rejects.toThrow('seat-taken');
    await hire(3, '11.03.2030');

    for (const quotas of [{ halls: 6, vault: 2 }, { halls: 22 }, { halls: 1 }]) {
      await expect(openBookingEvents(shop, { museum: { ...museum, quotas } })).rejects.toThrow(
        'one order can fill',
      );
    }
  });

  test('takes a place for each person on a group ticket, until its hold ends', async ({ shop }) => {
    const [school, other] = await shop.crowd(2, 'museum');
    await orderLines(school, [lineOf(school, 2, { categoryId: GROUP })]);
    expect(await shop.rows('tickets')).toMatchObject([{ admits: 20 }, { admits: 20 }]);
    expect(await leftOf(other)).toEqual([10, 2]);
    const group = [lineOf(other, 1, { categoryId: GROUP })];
    await expect(orderLines(other, group)).rejects.toThrow('seat-taken');
    shop.wait(15);
    await orderLines(other, group);
    expect(await leftOf(other)).toEqual([30, 2]);
  });

  test('needs no bank when it is free, and is not made twice by a retry', async ({ shop }) => {
    const buyer = await shop.visitor('talk');
    const hashes = await Promise.all([1, 2, 3].map(() => orderLines(buyer, [lineOf(buyer, 2)])));
    expect(new Set(hashes).size).toBe(1);
    expect(await buyer.view(hashes[0])).toMatchObject({ demsumma: 0, printingAllowed: true });
    expect(await shop.rows('payments')).toEqual([]);
    expect(await tableOf(buyer)).toMatchObject({ action: { maybefree: 1 } });
    expect(await leftOf(buyer)).toEqual([18]);
  });

  test('checks the form by the rules that the browser has', async ({ shop }) => {
    await openBookingEvents(shop, { shop: { asksName: false, phoneInput: { only: ['RU'] } } });
    const buyer = await shop.visitor('museum');
    for (const wrong of [{ repeatedEmail: 'x' }, { carNumber: 'А1' }, { phone: '+77011234567' }]) {
      await expect(orderLines(buyer, [lineOf(buyer)], wrong)).rejects.toMatchObject({
        message: 'invalid-buyer',
        field: Object.keys(wrong)[0],
      });
    }
    await orderLines(buyer, [lineOf(buyer)], { fio: undefined, carNumber: ' А123ВС  77 ' });
    expect(await shop.rows('orders')).toMatchObject([{ buyer_name: '', car_number: 'А123ВС 77' }]);
  });
});

describe('quotas under a race', () => {
  test('60 buyers ask for the last 2 places: two get them', async ({ shop }) => {
    const crowd = await shop.crowd(60, 'museum');
    const orders = crowd.map((buyer) => orderLines(buyer, [lineOf(buyer, 1, { zoneId: VAULT })]));
    expect(await outcomesOf(orders)).toEqual({ ok: 2, 'seat-taken': 58 });
  });

  test('groups and single visitors together never overfill', async ({ shop }) => {
    const crowd = await shop.crowd(40, 'museum');
    await outcomesOf(
      crowd.map((buyer, i) =>
        orderLines(buyer, [i % 4 ? lineOf(buyer, 2) : lineOf(buyer, 1, { categoryId: GROUP })]),
      ),
    );
    const people = (await shop.rows('tickets')).reduce((sum, { admits }) => sum + admits, 0);
    expect([people, await leftOf(crowd[0])]).toEqual([50, [0, 2]]);
  });
});

describe('one order for several events', () => {
  test('takes over a cart of seats and quotas, and is paid once', async ({ shop }) => {
    const buyer = await shop.visitor('play');
    await buyer.hold(5);
    const seat = lineOf(buyer, 1, { seatId: 5, zoneId: 99 });
    await buyer.open('museum');
    await buyer.call(cartUpdateCall, {
      tickets: [{ calendar_id: buyer.showingId, seat_id: VAULT, quantity: 2 }],
    });
    const data = [lineOf(buyer, 2, { zoneId: VAULT }), seat];
    const hash = await orderLines(buyer, data);
    expect(await orderLines(buyer, data.toReversed())).toBe(hash);
    expect((await buyer.cart()).data).toEqual([]);

    const { main, demsumma } = await payFor(buyer, hash);
    expect(main.map(({ hash_id }) => hash_id).sort()).toEqual(['museum', 'museum', 'play']);
    expect(await shop.rows('payments')).toMatchObject([{ amount: 9288 }]);
    expect(demsumma).toBe(9288);
  });

  test('is all or none, whichever way round its rivals name the events', async ({ shop }) => {
    const crowd = await shop.crowd(20, 'museum');
    const play = await shop.visitor('play');
    const orders = crowd.map((buyer, i) => {
      const data = [lineOf(play, 1, { seatId: i }), lineOf(buyer, 1, { zoneId: VAULT })];
      return orderLines(buyer, i % 3 ? data : data.toReversed());
    });
    expect(await outcomesOf(orders)).toEqual({ ok: 2, 'seat-taken': 18 });
    expect(await play.takenSeats()).toHaveLength(2);
  });
});
