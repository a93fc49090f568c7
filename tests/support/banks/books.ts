import { expect } from 'vitest';
import { balanceOf } from '../../../src/server/allowances/allowances.ts';
import { SOLD } from '../../../src/server/inventory/stock.ts';
import { FLOOR } from '../test-catalog.ts';
import type { TestShop } from '../test-shop.ts';

export const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

const byText = (a: string, b: string) => a.localeCompare(b);
const placeOf = ({ showing_id, seat_id }) => `${showing_id}/${seat_id}`;

/** No seat has two owners, tickets and claims agree, and nothing is overdrawn. */
export async function expectSoundStock(shop: TestShop) {
  const orders = await shop.rows('orders');
  const waiting = new Set(
    orders.filter((o) => o.state === 'unpaid' && o.expires_at > shop.now).map((o) => o.id),
  );
  const owned = (await shop.rows('tickets')).filter(({ code, voided_at, order_id }) =>
    code ? voided_at === null : waiting.has(order_id),
  );
  const seats = owned.filter(({ seat_id }) => seat_id < FLOOR).map(placeOf);
  expect(
    seats.filter((seat, i) => seats.indexOf(seat) !== i),
    'seats with two owners',
  ).toEqual([]);

  const standing = await shop.rows('counter_claims');
  const claimed = [...(await shop.rows('seat_claims')), ...standing]
    .filter(({ order_id, held_until }) => order_id !== null && held_until > shop.now)
    .flatMap((claim) =>
      Array(claim.quantity ?? 1).fill(
        `${claim.order_id} ${placeOf(claim)} ${claim.held_until === SOLD}`,
      ),
    );
  const ticketed = owned.map(
    (ticket) => `${ticket.order_id} ${placeOf(ticket)} ${ticket.code !== null}`,
  );
  expect(claimed.sort(byText), 'claims').toEqual(ticketed.sort(byText));

  const miscounted = (await shop.rows('counters')).filter((counter) => {
    const claims = standing.filter((claim) => placeOf(claim) === placeOf(counter));
    return counter.used !== sum(claims.map((c) => c.quantity)) || counter.used > counter.capacity;
  });
  expect(miscounted, 'counters').toEqual([]);
  for (const { key } of await shop.rows('allowances')) {
    expect(await balanceOf(shop.db, key, shop.now), `balance of ${key}`).toBeGreaterThanOrEqual(0);
  }
}

/** What the shop has earned: issued tickets and their extras, less what their returns gave back. */
export async function takingsOf(shop: TestShop) {
  const issued = (await shop.rows('tickets')).filter(({ code }) => code !== null);
  const ids = new Set(issued.map(({ id }) => id));
  const extras = (await shop.rows('extras')).filter(({ ticket_id }) => ids.has(ticket_id));
  return (
    sum(issued.map((t) => t.price + t.fee - t.discount - t.bonus - t.refunded)) +
    sum(extras.map(({ price }) => price))
  );
}
