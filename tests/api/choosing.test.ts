import { describe, expect } from 'vitest';
import { buildHall } from '../../scheme-engine/model/index.ts';
import { bestSeatsCall, cartExtendCall, cartUpdateCall } from '../../src/contract/cart.ts';
import { createSchemeOrderCall } from '../../src/contract/create-order.ts';
import { test } from '../support/fixtures.ts';
import { CHEAP_SEAT, FIRST_NIGHT, FLOOR, showingAt, testCatalog } from '../support/test-catalog.ts';
import { outcomesOf, type Visitor } from '../support/visitor.ts';

const best = async (visitor: Visitor, wish: object) =>
  (await visitor.call(bestSeatsCall, { calendar_id: visitor.showingId, ...wish })).blocks;

describe('best available', () => {
  test('holds a block within the price and the sector, and swaps it for the next', async ({
    shop,
  }) => {
    const buyer = await shop.visitor();
    const [first] = await best(buyer, { count: 4, max_price: 2687 });
    expect(first).toEqual([103, 104, 105, 106]);
    expect(await buyer.heldIds()).toEqual(first);

    const [next] = await best(buyer, { count: 4, sector: 1, skip: first, replace: first });
    expect(next).toEqual([113, 114, 115, 116]);
    expect(await buyer.takenSeats()).toEqual(next);
  });

  test('keeps the earlier offer when there is no next one', async ({ shop }) => {
    const buyer = await shop.visitor();
    const [first] = await best(buyer, { count: 2 });
    await expect(best(buyer, { count: 2, max_price: 1, replace: first })).rejects.toThrow(
      'no-seats',
    );
    await expect(best(buyer, { count: 3 })).rejects.toThrow('limit');
    expect(await buyer.heldIds()).toEqual(first);
  });

  test('splits a party that no row can seat', async ({ shop }) => {
    const blocks = await best(await shop.visitor('gala'), { count: 12 });
    expect(blocks.map(({ length }) => length)).toEqual([10, 2]);
  });

  test('serves 160 buyers at once in 8,000 seats, and no two overlap', async ({ shop }) => {
    const rows = Array.from({ length: 200 }, (_, row) => ({
      label: `${row}`,
      seats: Array.from({ length: 40 }, (_, i) => ({
        x: 3 * i,
        y: 3 * row,
        label: `${i}`,
        zone: 'A',
      })),
    }));
    const hall = buildHall({
      backdrop: '',
      seatRadius: 1,
      standing: [],
      sectors: [{ name: '', rows }],
    });
    const catalog = testCatalog({
      showings: [showingAt('2030-04-01 19:00', { hall: 'big', prices: { A: { price: 100 } } })],
    });
    await shop.apply({ ...catalog, halls: { ...catalog.halls, big: { hall } } });

    const crowd = await shop.crowd(160);
    const offers = await Promise.all(crowd.map((visitor) => best(visitor, { count: 4 })));
    expect(offers.every((blocks) => blocks.length === 1)).toBe(true);
    expect(new Set(offers.flat(2)).size).toBe(640);
    expect(await crowd[0].takenSeats()).toHaveLength(640);
  });
});

describe('the lone-seat rule', () => {
  test('refuses to strand a seat only where the event says so', async ({ shop }) => {
    await shop.apply(testCatalog({ noLoneSeats: true }));
    const buyer = await shop.visitor();
    await expect(buyer.order([1, 2])).rejects.toMatchObject({
      message: 'lone-seat',
      seat_ids: [0],
    });
    expect(await buyer.takenSeats()).toEqual([]);
    await buyer.order([0, 1]);
    await (await shop.visitor('gala')).order([1, 2]);
  });

  test('yields when there is no other choice', async ({ shop }) => {
    const soldElsewhere = Array.from({ length: 97 }, (_, i) => ({ seatId: i + 3, quantity: 1 }));
    const showings = [showingAt('2030-04-01 19:00', { soldElsewhere })];
    await shop.apply(testCatalog({ noLoneSeats: true, showings }));
    expect((await (await shop.visitor()).buy([0, 1])).printingAllowed).toBe(true);
  });
});

describe('a hold', () => {
  test('can be extended as it ends, ten times', async ({ shop }) => {
    const buyer = await shop.visitor();
    const extend = async () => (await buyer.call(cartExtendCall, {})).data;
    await buyer.hold(1, [FLOOR, 2]);
    expect(await extend()).toMatchObject([{ reservetime: 900, extensions: 10 }, { quantity: 2 }]);
    shop.wait(10);
    for (let left = 9; left >= 0; left--) {
      shop.wait(4);
      const extended = { reservetime: 300, extensions: left };
      expect(await extend()).toMatchObject([extended, extended]);
      expect(await extend()).toMatchObject([extended, extended]);
    }
    shop.wait(4);
    await expect(extend()).rejects.toThrow('hold-not-extendable');
    expect(await buyer.standingLeft(FLOOR)).toBe(148);
  });

  test('counts against its address, which only a trusted proxy can name', async ({ shop }) => {
    const catalog = testCatalog();
    await shop.apply({ ...catalog, shop: { ...catalog.shop, holdsPerAddress: 6 } });
    const from = async (address: string) =>
      Object.assign(await shop.visitor(), { headers: { 'x-forwarded-for': address } });
    const hoard = async (first: number, addresses: string[]) => {
      const crowd = await Promise.all(addresses.map(from));
      return outcomesOf(crowd.map((visitor, i) => visitor.hold(first + i, [FLOOR, 2])));
    };
    const oneLine = ['2001:db8::1', '2001:db8::2', '2001:db8::3'];
    expect(await hoard(0, oneLine)).toEqual({ ok: 3 });

    shop.env = { TRUST_PROXY: '127.0.0.1' };
    await shop.restart();
    expect(await hoard(10, [...oneLine, '192.0.2.1'])).toEqual({ ok: 3, 'too-many-holds': 1 });
    await expect((await from(oneLine[0])).order([20])).rejects.toThrow('too-many-holds');
    shop.wait(15);
    expect(await hoard(30, oneLine.slice(1))).toEqual({ ok: 2 });
  });
});

describe('prices', () => {
  const ticketTypes = [
    { key: 'adult', name: 'Adult' },
    { key: 'child', name: 'Child', percent: 50 },
  ];

  test('a seat changes its ticket type in the cart and keeps its deadline', async ({ shop }) => {
    await shop.apply(testCatalog({ ticketTypes }));
    const buyer = await shop.visitor();
    await buyer.hold(1);
    shop.wait(5);
    const line = { seat_id: 1, quantity: 1, clientcategory_id: 1 };
    const { data } = await buyer.call(cartUpdateCall, {
      tickets: [{ ...line, calendar_id: buyer.showingId }],
    });
    expect(data).toMatchObject([
      { clientcategory: 'Child', price: 1250, rowcost: 1344, reservetime: 600 },
    ]);
    expect(data[0].types).toEqual([
      { clientcategory_id: 0, name: 'Adult', price: 2500 },
      { clientcategory_id: 1, name: 'Child', price: 1250 },
    ]);

    const order = (tickets: object[]) =>
      buyer.call(createSchemeOrderCall, buyer.orderRequest([], { tickets }));
    await expect(order([{ ...line, clientcategory_id: 2 }])).rejects.toThrow('seat-taken');
    await expect(order([line, { ...line, clientcategory_id: 0 }])).rejects.toThrow('bad-request');
    expect((await buyer.view((await order([line])).hash)).demsumma).toBe(1344);
  });

  test('a row priced apart from its sector wins, and the sector over its zone', async ({
    shop,
  }) => {
    const sectorPrices = [
      { sector: 'Balcony', price: 700 },
      { sector: 'Balcony', rows: ['2'], price: 900 },
    ];
    await shop.apply(testCatalog({ showings: [showingAt(FIRST_NIGHT, { sectorPrices })] }));
    const { data } = await (
      await shop.visitor()
    ).hold(99, CHEAP_SEAT, CHEAP_SEAT + 10, CHEAP_SEAT + 20);
    expect(data.map(({ price }) => price)).toEqual([2500, 700, 900, 700]);
  });
});
