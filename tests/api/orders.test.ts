import { describe, expect } from 'vitest';
import { ORDER_STATUS_ID } from '../../src/contract/order.ts';
import { addPromo, afterSaleCatalog, refundAsStaff } from '../support/after-sale.ts';
import { test } from '../support/fixtures.ts';
import {
  CHEAP_SEAT,
  FIRST_NIGHT,
  FLOOR,
  PIT,
  PRICES,
  showingAt,
  testCatalog,
} from '../support/test-catalog.ts';

const CORRECTED = { email: 'li@example.org' };

describe('creating an order', () => {
  test('takes over the holds, claims free places and restarts the hold', async ({ shop }) => {
    const buyer = await shop.visitor();
    await buyer.hold(0, [PIT, 2]);
    shop.wait(10);
    const hash = await buyer.order([0, CHEAP_SEAT, [PIT, 2]], { demsumma: 4788 });

    expect(hash).toMatch(/^[\da-f]{32}$/);
    expect(await buyer.view(hash, 'ru')).toMatchObject({
      demandstatusid: ORDER_STATUS_ID.unpaid,
      reservetime: 900,
      phone: '+79161234567',
      cost: 4500,
      service: [{ cost: 288 }],
      demsumma: 4788,
      paymentAllowed: true,
      printingAllowed: false,
      main: [
        { sector: 'Партер', rowname: '1', seat: '1', cost: 2688, ticketcode: null, _qrcode: null },
        { sector: 'Balcony', cost: 1000, tickethash_id: null },
        { sector: 'Pit', quant: 1, cost: 550 },
        { sector: 'Pit', quant: 1, cost: 550 },
      ],
    });
    expect(await buyer.cart()).toMatchObject({ data: [], orders: [{ hash, reservetime: 900 }] });
    shop.wait(14);
    expect(await buyer.takenSeats()).toEqual([0, CHEAP_SEAT]);
    expect(await buyer.standingLeft(PIT)).toBe(0);
  });

  test('names a seat that was lost, and keeps the rest of the cart', async ({ shop }) => {
    const [buyer, other] = await shop.crowd(2);
    await buyer.hold(1, FLOOR);
    await other.hold(2);
    const before = await shop.books();
    await expect(buyer.order([1, 2, FLOOR])).rejects.toMatchObject({ seat_ids: [2] });
    expect(await shop.books()).toEqual(before);
  });

  test('shows a changed price before payment, and keeps an ordered one', async ({ shop }) => {
    const buyer = await shop.visitor();
    const request = [[CHEAP_SEAT], { demsumma: 1000 }] as [number[], object];
    const earlier = await buyer.order(...request);
    const prices = { ...PRICES, B: { category: 'Dearer', price: 1200 } };
    await shop.apply(testCatalog({ showings: [showingAt(FIRST_NIGHT, { prices })] }));

    await expect(buyer.order([CHEAP_SEAT + 1], { demsumma: 1000 })).rejects.toMatchObject({
      message: 'price-changed',
      demsumma: 1200,
    });
    expect(await buyer.order(...request)).toBe(earlier);
    expect(await buyer.buy(...request)).toMatchObject({
      demsumma: 1000,
      printingAllowed: true,
      main: [{ category: 'Plain' }],
    });
  });

  test('needs a buyer and the required consents', async ({ shop }) => {
    const buyer = await shop.visitor();
    await expect(buyer.order([1], { email: 'li@example' })).rejects.toMatchObject({
      message: 'invalid-buyer',
      field: 'email',
    });
    for (const checkboxList of [[], [{ id: 1, checked: false }], [{ id: 2, checked: true }]]) {
      await expect(buyer.order([1], { checkboxList })).rejects.toThrow('consent-missing');
    }
    await expect(buyer.order([1], { action_id: buyer.eventId + 1 })).rejects.toThrow('not-found');
    expect(await shop.rows('orders')).toEqual([]);
  });

  test('keeps names as they were typed', async ({ shop }) => {
    const buyer = await shop.visitor('gala');
    for (const [seat, fio] of [
      'Ян',
      "O'Brien",
      'José',
      'Нұрсұлтан',
      '王小明',
      '<b>;--',
    ].entries()) {
      expect((await buyer.view(await buyer.order([seat], { fio }))).name).toBe(fio);
    }
  });

  test('an order that is not paid in time is cancelled', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    shop.wait(15);
    const cancelled = { demandstatusid: ORDER_STATUS_ID.cancelled, reservetime: 0, payments: [] };
    expect(await buyer.view(hash)).toMatchObject(cancelled);
    await shop.sweep();
    await shop.sweep();
    expect(await buyer.view(hash)).toMatchObject(cancelled);
    expect(await shop.history()).toEqual(['orders create', 'orders expire']);
    await expect(buyer.view('0'.repeat(32))).rejects.toThrow('order-not-found');
  });

  test.for([1, 3, 37, 100])(
    'for %i tickets the cart, the order and the charge agree to the kopeck',
    async (count, { shop }) => {
      const buyer = await shop.visitor('gala');
      const seats = Array.from({ length: count }, (_, seat) => seat);
      const { data } = await buyer.hold(...seats);
      const hash = await buyer.order(seats);
      const order = await buyer.view(hash);
      const totals = [
        data.reduce((sum, { rowcost }) => sum + rowcost, 0),
        order.main.reduce((sum, { cost }) => sum + cost, 0),
        order.cost + order.service[0].cost,
        order.demsumma,
        (await shop.chargeAt(await buyer.pay(hash))).amount,
      ];
      expect(new Set(totals)).toEqual(new Set([count * 2688]));
    },
  );
});

describe('repeating a request', () => {
  test('gives the same order, even ten times at once', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hashes = await Promise.all(Array.from({ length: 10 }, () => buyer.order([[FLOOR, 2]])));
    shop.wait(5);
    hashes.push(await buyer.order([[FLOOR, 2]], { phone: '8 (916) 123-45-67', lang: 'ru' }));

    expect(new Set(hashes).size).toBe(1);
    expect(await buyer.standingLeft(FLOOR)).toBe(148);
    expect((await buyer.view(hashes[0])).reservetime).toBe(600);
  });

  test('does not give it to another visitor', async ({ shop }) => {
    const [buyer, other] = await shop.crowd(2);
    await buyer.order([1]);
    await expect(other.order([1], { crmClient: { id: 1 } })).rejects.toThrow('seat-taken');
    expect((await other.cart()).orders).toEqual([]);
  });

  test.for([[[1, 2, 3, 4]], [[[PIT, 2]]], [[1, [PIT, 2]]]])(
    'with a corrected e-mail replaces the order of %j and keeps its deadline',
    async ([places], { shop }) => {
      const buyer = await shop.visitor();
      const lost = await buyer.order(places);
      shop.wait(5);
      const hash = await buyer.order(places, CORRECTED);

      expect(await buyer.view(hash)).toMatchObject({ ...CORRECTED, reservetime: 600 });
      expect((await buyer.view(lost)).demandstatusid).toBe(ORDER_STATUS_ID.cancelled);
      expect((await buyer.cart()).orders).toMatchObject([{ hash }]);
      expect((await buyer.buy(places, CORRECTED)).hash).toBe(hash);
    },
  );

  test('with fewer seats frees the rest, and if refused keeps the order', async ({ shop }) => {
    const [buyer, other] = await shop.crowd(2);
    const first = await buyer.order([1, 2]);
    await other.hold(3);
    await expect(buyer.order([1, 3])).rejects.toThrow('seat-taken');
    expect((await buyer.view(first)).paymentAllowed).toBe(true);

    await buyer.order([1]);
    expect(await buyer.takenSeats()).toEqual([1, 3]);
  });

  test('is not assumed when more standing tickets were put in the cart', async ({ shop }) => {
    const buyer = await shop.visitor();
    const first = await buyer.order([[FLOOR, 2]]);
    await buyer.hold(FLOOR);
    await buyer.order([FLOOR]);
    expect((await buyer.view(first)).paymentAllowed).toBe(true);
    expect(await buyer.standingLeft(FLOOR)).toBe(147);
  });

  test('after paying gives the paid seats, but buys standing tickets anew', async ({ shop }) => {
    const buyer = await shop.visitor();
    const seated = await buyer.buy([1]);
    expect(await buyer.order([1])).toBe(seated.hash);
    await expect(buyer.order([1], CORRECTED)).rejects.toThrow('seat-taken');

    const [first, second] = [await buyer.buy([[FLOOR, 2]]), await buyer.buy([[FLOOR, 2]])];
    expect(second.hash).not.toBe(first.hash);
    expect(await buyer.standingLeft(FLOOR)).toBe(146);
  });

  test('after a promo code paid for the order buys standing tickets anew', async ({ shop }) => {
    await shop.apply(afterSaleCatalog());
    const buyer = await shop.visitor();
    const first = await buyer.order([[FLOOR, 2]]);
    shop.wait(1);
    await addPromo(buyer, first, 'FREE');
    expect(await buyer.order([[FLOOR, 2]])).not.toBe(first);
    expect(await buyer.standingLeft(FLOOR)).toBe(146);
  });

  test('after a refund does not give an order that lacks some of the places', async ({ shop }) => {
    const buyer = await shop.visitor();
    const first = await buyer.buy([1, FLOOR]);
    await refundAsStaff(shop, first.ord_num, [first.main[0].id]);
    expect(await buyer.order([1, FLOOR])).not.toBe(first.hash);
    expect(await buyer.takenSeats()).toEqual([1]);
  });

  test('after the order expired makes a new one', async ({ shop }) => {
    const buyer = await shop.visitor();
    const expired = await buyer.order([1]);
    shop.wait(15);
    expect(await buyer.order([1])).not.toBe(expired);
  });
});

describe('the youth card', () => {
  const YOUTH = { usepushkarta: 1, fio: 'Ли Ян' };

  test('buys one ticket, through a payment type of its own', async ({ shop }) => {
    const buyer = await shop.visitor();
    await expect(buyer.order([1, 2], YOUTH)).rejects.toThrow('limit');
    await expect(buyer.order([[FLOOR, 2]], YOUTH)).rejects.toThrow('limit');

    const hash = await buyer.order([1], YOUTH);
    expect((await buyer.view(hash)).payments).toMatchObject([{ name: 'Pushkin card' }]);
    expect((await shop.chargeAt(await buyer.pay(hash))).card).toBe('youth');
    expect(await buyer.buy([1], YOUTH)).toMatchObject({ usepushkarta: 1, printingAllowed: true });
  });

  test('is refused or required as the event says', async ({ shop }) => {
    const [gala, lesson] = [await shop.visitor('gala'), await shop.visitor('lesson')];
    await expect(gala.order([1], YOUTH)).rejects.toThrow('youth-card-unavailable');
    await expect(lesson.order([1])).rejects.toThrow('youth-card-only');
  });
});
