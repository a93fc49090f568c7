import { describe, expect } from 'vitest';
import { cartUpdateCall } from '../../src/contract/cart.ts';
import { sessionsCall } from '../../src/contract/scheme.ts';
import { test } from '../support/fixtures.ts';
import { FLOOR, PIT, TICKETS_ON_SALE, UNPRICED_SEAT } from '../support/test-catalog.ts';
import { outcomesOf, Visitor } from '../support/visitor.ts';

describe('races', () => {
  test('of 200 buyers who hold or order one seat at once, one wins', async ({ shop }) => {
    const crowd = await shop.crowd(200);
    const calls = crowd.map((buyer, i) => (i % 3 ? buyer.hold(7) : buyer.order([7])));
    expect(await outcomesOf(calls)).toEqual({ ok: 1, 'seat-taken': 199 });
  });

  test('of 200 buyers who want the last two standing places, two win', async ({ shop }) => {
    const crowd = await shop.crowd(200);
    const calls = crowd.map((buyer, i) => (i % 3 ? buyer.hold(PIT) : buyer.order([PIT])));
    expect(await outcomesOf(calls)).toEqual({ ok: 2, 'seat-taken': 198 });
    expect(await crowd[0].standingLeft(PIT)).toBe(0);
  });

  test('expired holds are handed on once, with the sweeper racing too', async ({ shop }) => {
    const [first, ...crowd] = await shop.crowd(61);
    await first.hold(7, [PIT, 2]);
    shop.wait(15);
    const [standing, seated] = await Promise.all([
      outcomesOf(crowd.map((buyer) => buyer.hold(PIT))),
      outcomesOf(crowd.map((buyer) => buyer.hold(7))),
      shop.sweep(),
    ]);
    expect(standing).toEqual({ ok: 2, 'seat-taken': 58 });
    expect(seated).toEqual({ ok: 1, 'seat-taken': 59 });
    expect(shop.logs).toEqual([]);
  });

  test('carts that name seats and showings in opposite orders do not deadlock', async ({
    shop,
  }) => {
    const crowd = await shop.crowd(40);
    const showings = await crowd[0].call(sessionsCall, { hash: 'play' });
    const tickets = showings.flatMap(({ calendar_id }) =>
      [1, 2, 3].map((seat_id) => ({ calendar_id, seat_id, quantity: 1 })),
    );
    const calls = crowd.map((buyer, i) =>
      buyer.call(cartUpdateCall, { tickets: i % 4 < 2 ? tickets : tickets.toReversed() }),
    );
    expect(await outcomesOf(calls)).toEqual({ ok: 1, 'seat-taken': 39 });
  });

  test('a visitor cannot pass the limit by asking many times at once', async ({ shop }) => {
    const buyer = await shop.visitor();
    const calls = Array.from({ length: 20 }, (_, i) => (i % 2 ? buyer.hold(i) : buyer.order([i])));
    expect(await outcomesOf(calls)).toEqual({ ok: 4, limit: 16 });
  });
});

describe('holds', () => {
  test('an expired hold is free after a restart, with no sweeper', async ({ shop }) => {
    const [first, next] = [await shop.visitor(), await shop.visitor()];
    await first.hold(7, [PIT, 2]);
    await first.order([8]);
    shop.wait(14.99);
    await shop.restart();
    await expect(next.hold(7, 8, PIT)).rejects.toMatchObject({ seat_ids: [7, 8, PIT] });
    expect(await first.heldIds()).toEqual([7, PIT]);

    shop.wait(0.01);
    await shop.restart();
    expect(await next.takenSeats()).toEqual([]);
    expect(await next.standingLeft(PIT)).toBe(2);
    expect(await first.heldIds()).toEqual([]);
    expect((await next.buy([7, 8, [PIT, 2]])).printingAllowed).toBe(true);
  });

  test('several places are held all or none, and a refusal keeps the cart', async ({ shop }) => {
    const [other, buyer] = await shop.crowd(2);
    await other.hold(2);
    await buyer.hold(9);
    await expect(buyer.hold([9, 0], 1, 2, FLOOR)).rejects.toMatchObject({
      message: 'seat-taken',
      seat_ids: [2],
    });
    expect(await buyer.heldIds()).toEqual([9]);
    expect(await buyer.takenSeats()).toEqual([2, 9]);
    expect(await buyer.standingLeft(FLOOR)).toBe(150);
  });

  test('neither a repeat nor a new quantity buys more time', async ({ shop }) => {
    const buyer = await shop.visitor();
    await buyer.hold(5, FLOOR);
    shop.wait(10);
    const { data } = await buyer.hold(5, [FLOOR, 2], 1);
    expect(data.map((line) => [line.seat_id, line.quantity, line.reservetime])).toEqual([
      [5, 1, 300],
      [FLOOR, 2, 300],
      [1, 1, 900],
    ]);
  });

  test('a visitor releases their own cart and nothing else', async ({ shop }) => {
    const [buyer, other] = await shop.crowd(2);
    await buyer.hold(1, [FLOOR, 2]);
    await buyer.order([2]);
    await other.hold([1, 0], [2, 0], [FLOOR, 0]);
    expect(await other.takenSeats()).toEqual([1, 2]);
    expect(await other.standingLeft(FLOOR)).toBe(148);

    await buyer.hold([1, 0], [2, 0], [FLOOR, 1]);
    expect(await other.takenSeats()).toEqual([2]);
    expect(await other.standingLeft(FLOOR)).toBe(149);
  });

  test('unpaid orders count towards the limit, and paid ones do not', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1, [FLOOR, 2]]);
    await buyer.hold(2);
    await expect(buyer.hold(3)).rejects.toThrow('limit');
    await expect(buyer.order([3])).rejects.toThrow('limit');
    await buyer.hold([2, 0], 3);

    await buyer.decide(await buyer.pay(hash), 'paid');
    expect((await buyer.hold(4, 5, 6)).data).toHaveLength(4);
  });

  test('a seat with no price, or in a showing that has begun, cannot be had', async ({ shop }) => {
    const buyer = await shop.visitor();
    await expect(buyer.hold(UNPRICED_SEAT)).rejects.toMatchObject({ seat_ids: [UNPRICED_SEAT] });
    await expect(buyer.order([UNPRICED_SEAT])).rejects.toThrow('seat-taken');

    shop.now = Date.parse('2030-03-10T19:00+09:00');
    await buyer.renewToken();
    await expect(buyer.hold(1)).rejects.toThrow('not-on-sale');
    await expect(buyer.order([1])).rejects.toThrow('not-on-sale');
    await expect(buyer.map()).rejects.toThrow('not-on-sale');
    expect(await buyer.call(sessionsCall, { hash: 'play' })).toHaveLength(1);
  });

  test('cart lines are priced and named in the language asked for', async ({ shop }) => {
    const buyer = await shop.visitor();
    await buyer.hold(12, [FLOOR, 3]);
    expect((await buyer.cart('ru')).data).toMatchObject([
      { action: 'Пьеса', sector: 'Партер', row: '2', seat: '3', category: 'Лучшие', rowcost: 2688 },
      { actiondate: '10.03.2030 19:00', sector: 'Танцпол', standing: true, rowcost: 1650 },
    ]);
  });
});

test('one server’s map and calendar follow what another sells', async ({ shop }) => {
  const buyer = await shop.visitor();
  const watcher = await Visitor.arrive(await shop.addServer());
  const seen = async () => ({
    taken: await watcher.takenSeats(),
    gone: (await watcher.call(sessionsCall, { hash: 'play' })).map(
      ({ quant }) => TICKETS_ON_SALE - quant,
    ),
  });

  expect(await seen()).toEqual({ taken: [], gone: [0, 0] });
  await buyer.hold(1, 2, [FLOOR, 2]);
  expect(await seen()).toEqual({ taken: [1, 2], gone: [4, 0] });
  await buyer.hold([2, 0]);
  await buyer.buy([3]);
  expect(await seen()).toEqual({ taken: [1, 3], gone: [4, 0] });
  shop.wait(15);
  expect(await seen()).toEqual({ taken: [3], gone: [1, 0] });
  await buyer.hold(1);
  await shop.sweep();
  expect(await seen()).toEqual({ taken: [1, 3], gone: [2, 0] });
});
