import fc from 'fast-check';
import { expect } from 'vitest';
import { payCall } from '../../src/contract/payment.ts';
import { SOLD } from '../../src/server/inventory/stock.ts';
import { test } from '../support/fixtures.ts';
import { PIT } from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const EXPECTED_OUTCOMES = ['ok', 'seat-taken', 'limit', 'order-not-payable'];

const step = fc.record({
  kind: fc.constantFrom('hold', 'release', 'order', 'order', 'pay', 'pay quietly', 'sweep'),
  who: fc.nat(3),
  seats: fc.subarray([0, 1, 2]),
  standing: fc.nat(2),
  email: fc.constantFrom('a@example.com', 'b@example.com'),
});
const round = fc.record({
  steps: fc.array(step, { minLength: 2, maxLength: 4 }),
  minutes: fc.constantFrom(0, 0, 4, 16),
});

test.for([1, 2, 3])(
  'stock and money add up after a tangle of calls, seed %i',
  async (seed, { shop }) => {
    const buyers = await shop.crowd(4);
    const pages: string[] = [];
    const unvisited: string[] = [];

    for (const [i, { steps, minutes }] of fc.sample(round, { seed, numRuns: 40 }).entries()) {
      const calls = steps.map(async ({ kind, who, seats, standing, email }) => {
        const buyer = buyers[who];
        // The contested seats move on, as sold ones never come back.
        const first = 3 * Math.floor(i / 4);
        const places = [first + 3, ...seats.map((seat) => first + seat)].map((id) => [id, 1]);
        if (standing > 0 && i > 20) places.push([PIT, standing]);

        if (kind === 'hold') return buyer.hold(...places.slice(-2));
        if (kind === 'release') return buyer.hold(...places.map(([id]) => [id, 0]));
        if (kind === 'sweep') return shop.sweep();
        if (kind === 'order') {
          const hash = await buyer.order(places.slice(-2), { email });
          const { bankUrl: page } = await buyer.call(payCall, { hash }, '/api/order/pay/1');
          pages.push(page);
          return unvisited.push(page);
        }
        const page = unvisited.shift();
        return page && (kind === 'pay' ? buyer.decide(page, 'paid') : shop.payQuietly(page));
      });
      expect(EXPECTED_OUTCOMES).toEqual(
        expect.arrayContaining(Object.keys(await outcomesOf(calls))),
      );
      shop.wait(minutes);

      const live = (claim) => claim.held_until > shop.now;
      const seats = (await shop.rows('seat_claims')).filter(live).map((claim) => claim.seat_id);
      const standing = (await shop.rows('counter_claims')).filter(live).map((c) => c.quantity);
      expect(new Set(await buyers[i % 2].takenSeats())).toEqual(new Set(seats));
      expect(await buyers[i % 2].standingLeft(PIT)).toBe(2 - sum(standing));
    }
    shop.wait(2);
    await shop.sweep();
    await shop.sweep();

    const tickets = (await shop.rows('tickets')).filter(({ code }) => code !== null);
    const sold = [...(await shop.rows('seat_claims')), ...(await shop.rows('counter_claims'))]
      .filter(({ held_until }) => held_until === SOLD)
      .flatMap(({ order_id, seat_id, quantity = 1 }) =>
        Array(quantity).fill(`${order_id}:${seat_id}`),
      );
    const issued = tickets.map(({ order_id, seat_id }) => `${order_id}:${seat_id}`);
    const byText = (a: string, b: string) => a.localeCompare(b);
    expect(issued.sort(byText)).toEqual(sold.sort(byText));

    const charges = await Promise.all([...new Set(pages)].map((page) => shop.chargeAt(page)));
    const kept = charges.filter(({ state }) => state === 'paid').map((c) => c.amount - c.refunded);
    expect(sum(kept)).toBe(sum(tickets.map(({ price, fee }) => price + fee)));
    expect(sum(kept)).toBeGreaterThan(0);
    expect(shop.logs).toEqual([]);
  },
);
