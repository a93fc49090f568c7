import { describe, expect } from 'vitest';
import { TOKEN_HEADER } from '../../src/contract/call.ts';
import { createSchemeOrderCall } from '../../src/contract/create-order.ts';
import { test } from '../support/fixtures.ts';
import { PIT } from '../support/test-catalog.ts';
import { reasonOf } from '../support/visitor.ts';

const DAY = 24 * 60;
const ORDER = createSchemeOrderCall.path;

describe('a malformed request', () => {
  test('gets the error shape and changes nothing', async ({ shop }) => {
    const buyer = await shop.visitor();
    await buyer.hold(1);
    const before = await shop.books();
    const order = (changes: object) => JSON.stringify(buyer.orderRequest([1], changes));
    const tickets = (...list: unknown[][]) =>
      list.map(([seat_id, quantity]) => ({ seat_id, quantity, calendar_id: buyer.showingId }));
    const badTickets = [
      [],
      null,
      tickets([2, 1], [2, 1]),
      tickets([2, 2]),
      tickets([2, -1]),
      tickets([2.5, 1]),
      tickets(['2', 1]),
      tickets([PIT + 1, 1]),
      tickets([2 ** 31, 1]),
      tickets([PIT, 101]),
      tickets(...Array.from({ length: 101 }, (_, seat) => [seat, 1])),
    ];
    const bodies = [
      ...['', '{', 'null', '[]', '7', '"x"', '{"__proto__":{"a":1}}'].map((body) => [ORDER, body]),
      [ORDER, '['.repeat(30_000) + ']'.repeat(30_000)],
      [ORDER, order({ fio: 'L\0i' })],
      [ORDER, order({ fio: 7 })],
      [ORDER, order({ lang: 'fr' })],
      [ORDER, order({ calendarId: 1e21 })],
      [ORDER, order({ demsumma: 26.88 })],
      [ORDER, order({ crmClient: 'x'.repeat(70_000) })],
      ['/api/order/view/', '{"hash":"a\\u0000"}'],
      ['/api/order/pay/1', '{"hash":{}}'],
      ['/api/payment/callback/1', '{"charge":"\\u0000"}'],
      ...badTickets.flatMap((list) => [
        [ORDER, order({ tickets: list })],
        ['/api/cart/update', JSON.stringify({ tickets: list })],
      ]),
    ];

    for (const [path, body] of bodies) {
      const response = await fetch(shop.origin + path, {
        method: 'POST',
        headers: { [TOKEN_HEADER]: buyer.token, 'content-type': 'application/json' },
        body,
      });
      const sent = body.slice(0, 200);
      expect([sent, reasonOf(await response.json())]).toEqual([sent, 'bad-request']);
      expect(response.status).toBe(body.length > 65_536 ? 413 : 400);
    }
    expect(await shop.books()).toEqual(before);
    expect(shop.logs).toEqual([]);
  });

  test('to an address that is wrong gets it too', async ({ shop }) => {
    const reasons = {
      '/api/nothing': 'not-found',
      '/api/cart/update': 'not-found',
      '/api/%zz': 'bad-request',
      '/api/scheme': 'bad-request',
      '/api/scheme?hash=nothing': 'not-found',
      '/api/scheme?hash=%00': 'bad-request',
      '/api/scheme?hash=play&hash=gala': 'bad-request',
      '/api/scheme/map?hash=play&calendar_id=x': 'bad-request',
      '/api/scheme/map?hash=gala&calendar_id=1': 'not-found',
      '/api/halls/abc/seats.bin': 'not-found',
      '/api/halls/%00/seats.bin': 'not-found',
      '/sandbox-bank/abc': 'not-found',
    };
    for (const [path, reason] of Object.entries(reasons)) {
      const response = await fetch(shop.origin + path);
      expect([path, response.ok, reasonOf(await response.json())]).toEqual([path, false, reason]);
    }
    expect(shop.logs).toEqual([]);
  });

  test('that is not JSON is refused', async ({ shop }) => {
    const { token } = await shop.visitor();
    const response = await fetch(`${shop.origin}/api/cart/list`, {
      method: 'POST',
      headers: { [TOKEN_HEADER]: token },
      body: new URLSearchParams({ lang: 'en' }),
    });
    expect([response.status, reasonOf(await response.json())]).toEqual([415, 'bad-request']);
  });

  test('is answered in its language, with the field at fault', async ({ shop }) => {
    const buyer = await shop.visitor();
    await expect(buyer.order([[1, 0]], { lang: 'ch' })).rejects.toMatchObject({
      errorText: expect.stringContaining('请求'),
      field: 'tickets.0.quantity',
    });
  });
});

test('an unexpected fault is logged, and the buyer is told nothing of it', async ({ shop }) => {
  const buyer = await shop.visitor();
  const hash = await buyer.order([1]);
  await shop.db.schema.alterTable('tickets').renameTo('gone').execute();
  await expect(buyer.view(hash)).rejects.toMatchObject({
    errorCode: '-9999',
    errorText: expect.not.stringContaining('tickets'),
  });
  expect(shop.logs.join()).toContain('tickets');
  expect(shop.logs.join()).not.toContain(hash);
});

describe('the token', () => {
  test('is needed for every POST, and cannot be altered', async ({ shop }) => {
    const [buyer, other] = await shop.crowd(2);
    const [, issued, signature] = buyer.token.split('.');
    const [otherVisitor] = other.token.split('.');
    for (const token of ['', 'nonsense', `${otherVisitor}.${issued}.${signature}`]) {
      buyer.token = token;
      await expect(buyer.hold(1)).rejects.toMatchObject({ errorCode: '-1000' });
    }
  });

  test('expires after a day and is renewed for the same visitor', async ({ shop }) => {
    const buyer = await shop.visitor();
    shop.wait(DAY - 1);
    await buyer.hold(1);
    shop.wait(1);
    await expect(buyer.cart()).rejects.toThrow('csrf-invalid');
    await buyer.renewToken();
    expect(await buyer.heldIds()).toEqual([1]);
  });

  test('that is a month old starts a new visitor', async ({ shop }) => {
    const buyer = await shop.visitor();
    const [visitor] = buyer.token.split('.');
    shop.wait(30 * DAY);
    await buyer.renewToken();
    expect(buyer.token).not.toContain(visitor);
  });
});
