import { describe, expect, vi } from 'vitest';
import { ORDER_STATUS_ID } from '../../src/contract/order.ts';
import { BANK_CODE, payCall, statusChangeCall } from '../../src/contract/payment.ts';
import { sendRefunds } from '../../src/server/refunds/send-refunds.ts';
import { lettersOf, statesOf } from '../support/banks/money.ts';
import { YOUTH_BUYER } from '../support/booking.ts';
import { payBy } from '../support/banks/shop-with-bank.ts';
import { test } from '../support/fixtures.ts';
import { FLOOR, PIT, SECOND_NIGHT, showingAt, testCatalog } from '../support/test-catalog.ts';
import { chargeIdOf, type TestShop } from '../support/test-shop.ts';

const PAID = { demandstatusid: ORDER_STATUS_ID.paid, bank_code: BANK_CODE.success };
const CANCELLED = { demandstatusid: ORDER_STATUS_ID.cancelled, printingAllowed: false };
const SEAT_TOTAL = 2688;
const [FORM, QR, WALLET] = [3, 4, 5];
const down = new Error('The bank is down');

async function atTheBank(shop: TestShop, places: (number | [number, number])[] = [1]) {
  const buyer = await shop.visitor();
  const hash = await buyer.order(places);
  return { buyer, hash, bankUrl: await buyer.pay(hash) };
}

describe('paying', () => {
  test('the bank’s callback issues the tickets before the buyer is back', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop, [1, [FLOOR, 2]]);
    expect(await buyer.decide(bankUrl, 'paid')).toBe(`/order/${hash}?lang=en&state=success`);
    expect(await shop.history()).toEqual([
      'orders create',
      'payments create',
      'payments succeed',
      'orders pay',
    ]);

    shop.wait(120);
    await shop.sweep();
    const order = await buyer.view(hash);
    expect(order).toMatchObject({ ...PAID, printingAllowed: true, paymentAllowed: false });
    expect(new Set(order.main.map(({ ticketcode }) => ticketcode)).size).toBe(3);
    expect(order.main[0].ticketcode).toMatch(/^[\dA-F]{32}$/);
    expect(order.main[0]._qrcode).toMatch(/^data:image\/svg\+xml;base64,/);
    expect(await buyer.takenSeats()).toEqual([1]);
    expect(await buyer.standingLeft(FLOOR)).toBe(148);
  });

  test('the bank’s page is in the buyer’s language and has no script', async ({ shop }) => {
    const buyer = await shop.visitor();
    const page = await (await fetch(await buyer.pay(await buyer.order([1]), 'kz'))).text();
    expect(page).toContain('<html lang="kk">');
    expect(page).toMatch(/26,88\s₽[^]*>Төлеу<[^]*>Бас тарту</);
    expect(page).not.toContain('<script');
  });

  test('pressing pay ten times at once opens one payment', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    const pages = await Promise.all(Array.from({ length: 10 }, () => buyer.pay(hash)));
    expect(new Set(pages).size).toBe(1);
    expect(await shop.rows('payments')).toHaveLength(1);
  });

  test('a declined attempt can be retried while the hold lasts', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    await buyer.decide(bankUrl, 'declined');
    await buyer.decide(bankUrl, 'paid');
    expect(await buyer.view(hash)).toMatchObject({
      bank_code: BANK_CODE.failed,
      paymentAllowed: true,
    });

    const retry = await buyer.pay(hash);
    expect(retry).not.toBe(bankUrl);
    expect((await buyer.view(hash)).bank_code).toBeNull();
    await buyer.decide(retry, 'paid');
    await shop.callBack(bankUrl);
    expect(await buyer.view(hash)).toMatchObject(PAID);
  });

  test('a paid or expired order, or the wrong card, opens no payment', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    const payAt = (bank: string, order: string) =>
      buyer.call(payCall, { hash: order }, `/api/order/pay/${bank}`);
    await expect(payAt('2', hash)).rejects.toThrow('unknown-bank');
    await expect(payAt('x', hash)).rejects.toThrow('unknown-bank');
    await shop.payQuietly(bankUrl);
    await expect(payAt('1', hash)).rejects.toThrow('order-not-payable');

    const expired = await buyer.order([2]);
    shop.wait(15);
    await expect(payAt('1', expired)).rejects.toThrow('order-not-payable');
    expect(await shop.rows('payments')).toHaveLength(1);
  });

  test('when the bank’s answer is lost, the buyer can start afresh', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    const create = vi.spyOn(shop.bank, 'createPayment').mockRejectedValueOnce(down);
    await expect(buyer.pay(hash)).rejects.toThrow('payment-error');
    expect(await buyer.view(hash)).toMatchObject({ bank_code: null, payment_open: 0 });
    await buyer.decide(await buyer.pay(hash), 'paid');

    expect(new Set(create.mock.calls.map(([{ idempotencyKey }]) => idempotencyKey)).size).toBe(2);
    expect(await buyer.view(hash)).toMatchObject(PAID);
    expect(shop.logs.join()).toContain(down.message);
    expect(shop.logs.join()).not.toContain(hash);
  });
});

describe('ways to pay', () => {
  test('a bank card has four, the plain redirect first, and the youth card its own', async ({
    shop,
  }) => {
    const buyer = await shop.visitor();
    const kindsFor = async (hash: string) =>
      (await buyer.view(hash)).payments.map(
        (way) => `${way.creditcompany_id} ${way.protocol_kind}`,
      );
    expect(await kindsFor(await buyer.order([1]))).toEqual([
      '1 REDIRECT',
      '3 FORM',
      '4 QR',
      '5 WIDGET',
    ]);
    const youth = await buyer.order([2], YOUTH_BUYER);
    expect(await kindsFor(youth)).toEqual(['2 REDIRECT']);
    await expect(payBy(buyer, youth, WALLET)).rejects.toMatchObject({ errorCode: '-9996' });
  });

  test('with no bank set up, the answer is -9995', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    for (const provider of shop.servers[0].shop.providers) provider.accepts = () => false;
    await expect(payBy(buyer, hash, 1)).rejects.toMatchObject({ errorCode: '-9995' });
  });

  test.for(['paid', 'declined', 'delayed'] as const)(
    'the status of a QR code is 0 until it is %s',
    async (decision, { shop }) => {
      const buyer = await shop.visitor();
      const hash = await buyer.order([1]);
      const { form_qr_url } = await payBy(buyer, hash, QR);
      expect(await buyer.view(hash)).toMatchObject({ payment_qr: 1, creditCompanyId: QR });
      expect(await buyer.call(statusChangeCall, { hash })).toBe(0);
      await shop.ledger.decide(chargeIdOf(form_qr_url), decision);
      expect(await buyer.call(statusChangeCall, { hash })).not.toBe(0);
    },
  );

  test('an abandoned attempt that lapses leaves the order paid by the next', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    const { form_bank } = await payBy(buyer, hash, FORM);
    await shop.payQuietly(form_bank.charge);
    const paid = await buyer.view(hash);
    shop.wait(60);
    expect(await shop.callBack(bankUrl)).toBe(200);
    await shop.sweep();

    expect(await statesOf(shop, 'payments')).toEqual(['failed', 'succeeded']);
    expect(await buyer.view(hash)).toEqual({ ...paid, ...PAID });
    expect(await buyer.takenSeats()).toEqual([1]);
  });
});

describe('a bank that is verifying', () => {
  const VERIFYING = { bank_code: BANK_CODE.verifying, paymentAllowed: false, urnPay: {} };

  test('invites no second payment, and confirms a minute late', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    await shop.ledger.decide(chargeIdOf(bankUrl), 'delayed');
    await expect(payBy(buyer, hash, QR)).rejects.toThrow('order-not-payable');
    expect(await buyer.view(hash)).toMatchObject({ ...VERIFYING, reservetime: 15 * 60 });
    shop.wait(1);
    expect(await buyer.view(hash)).toMatchObject(PAID);
    expect(await statesOf(shop, 'payments')).toEqual(['succeeded']);
  });

  test('keeps the places and the youth card for twenty minutes more, and no longer', async ({
    shop,
  }) => {
    const [buyer, rival] = await shop.crowd(2);
    const hash = await buyer.order([PIT], YOUTH_BUYER);
    await buyer.pay(hash);
    for (const { shop: server } of shop.servers) {
      vi.spyOn(server.providers[1], 'paymentStatus').mockResolvedValue({ state: 'verifying' });
    }
    for (let minute = 1; minute < 35; minute++) {
      shop.wait(1);
      await shop.sweep();
    }
    expect(await buyer.view(hash)).toMatchObject({
      ...VERIFYING,
      reservetime: 60,
      discountData: {
        pochtaBankCode: BANK_CODE.verifying,
        pochtaBankText: expect.stringContaining('Pushkin card'),
      },
    });
    expect(await rival.standingLeft(PIT)).toBe(1);
    await expect(rival.order([1], YOUTH_BUYER)).rejects.toThrow('youth-card-used');

    shop.wait(1);
    expect(await buyer.view(hash)).toMatchObject({ ...VERIFYING, ...CANCELLED });
    expect(await rival.standingLeft(PIT)).toBe(2);
  });

  test('lets the buyer try again if it goes back to waiting for them', async ({ shop }) => {
    const { buyer, hash } = await atTheBank(shop);
    vi.spyOn(shop.bank, 'paymentStatus').mockResolvedValueOnce({ state: 'verifying' });
    expect(await buyer.view(hash)).toMatchObject(VERIFYING);
    expect(await buyer.view(hash)).toMatchObject({ bank_code: null, paymentAllowed: true });
  });

  test('cannot revive a hold that has ended', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    shop.wait(15);
    await shop.ledger.decide(chargeIdOf(bankUrl), 'delayed');
    expect(await buyer.view(hash)).toMatchObject({ ...VERIFYING, reservetime: 0 });
    expect(await buyer.takenSeats()).toEqual([]);
  });
});

describe('callbacks', () => {
  test('are not believed', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    expect(await shop.callBack(bankUrl)).toBe(200);
    expect((await buyer.view(hash)).printingAllowed).toBe(false);
  });

  test('ten that race the buyer’s return issue one set of tickets and one letter', async ({
    shop,
  }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop, [1, [PIT, 2]]);
    await shop.payQuietly(bankUrl);
    const tenOf = <T>(call: () => Promise<T>) => Promise.all(Array.from({ length: 10 }, call));
    const [statuses, views] = await Promise.all([
      tenOf(() => shop.callBack(bankUrl)),
      tenOf(() => buyer.view(hash)),
    ]);

    expect(new Set(statuses)).toEqual(new Set([200]));
    expect(views[0]).toMatchObject({ ...PAID, surplus: 0 });
    expect(new Set(views.map((view) => JSON.stringify(view))).size).toBe(1);
    expect((await shop.history()).slice(2)).toEqual(['payments succeed', 'orders pay']);
    expect(await lettersOf(shop)).toMatchObject([{ ticketsOfOrder: views[0].ord_num }]);
  });

  test('one that never comes is made up for by the sweeper', async ({ shop }) => {
    const { bankUrl } = await atTheBank(shop);
    await shop.payQuietly(bankUrl);
    await shop.restart();
    shop.wait(1);
    await shop.sweep();
    expect(await shop.rows('orders')).toMatchObject([{ state: 'paid' }]);
  });

  test('while the bank is down they are refused, and the order still shows', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    await shop.payQuietly(bankUrl);
    const status = vi.spyOn(shop.bank, 'paymentStatus').mockRejectedValue(down);
    expect(await shop.callBack(bankUrl)).toBe(502);
    expect((await buyer.view(hash)).printingAllowed).toBe(false);
    await expect(buyer.pay(hash)).rejects.toThrow('payment-error');

    status.mockRestore();
    expect(await buyer.view(hash)).toMatchObject(PAID);
  });

  test('an abandoned payment is closed once the bank lets it lapse', async ({ shop }) => {
    await atTheBank(shop);
    shop.wait(60);
    await shop.sweep();
    expect(await shop.rows('payments')).toMatchObject([{ state: 'failed' }]);
  });
});

describe('late money', () => {
  test('buys the tickets if every place is still free', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop, [1, 2, [PIT, 2]]);
    shop.wait(20);
    await shop.sweep();
    await buyer.hold(2);
    await buyer.decide(bankUrl, 'paid');

    expect(await buyer.view(hash)).toMatchObject({ ...PAID, surplus: 0 });
    shop.wait(20);
    expect(await buyer.takenSeats()).toEqual([1, 2]);
    expect(await buyer.standingLeft(PIT)).toBe(0);
  });

  test.for([2, PIT])('is refunded whole, once, if place %i has gone', async (gone, { shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop, [1, 2, [PIT, 2]]);
    shop.wait(15);
    const [, next] = await shop.crowd(2);
    await next.buy([gone]);
    await shop.payQuietly(bankUrl);
    await Promise.all(Array.from({ length: 10 }, () => shop.callBack(bankUrl)));
    await Promise.all(shop.servers.map((server) => sendRefunds(server.shop)));

    const { amount, refunded } = await shop.chargeAt(bankUrl);
    expect(refunded).toBe(amount);
    expect(await shop.rows('refunds')).toMatchObject([{ state: 'succeeded', amount }]);
    const order = await buyer.view(hash);
    expect(order).toMatchObject({ ...CANCELLED, surplus: amount });
    expect(order.main.map(({ ticketcode }) => ticketcode)).toEqual([null, null, null, null]);
    expect(await buyer.takenSeats()).not.toContain(1);
    const notices = (await lettersOf(shop)).filter(({ link }) => link.path.includes(hash));
    expect(notices).toMatchObject([{ subject: 'Order no. 1: ₽64.76 is on its way back' }]);
    expect(notices[0].paragraphs[0]).toContain('could not issue tickets');
  });

  test('is refunded if the showing has been withdrawn', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    shop.wait(15);
    await shop.apply(testCatalog({ showings: [showingAt(SECOND_NIGHT)] }));
    await buyer.decide(bankUrl, 'paid');
    expect(await buyer.view(hash)).toMatchObject({ ...CANCELLED, surplus: SEAT_TOTAL });
  });

  test('for a replaced order is refunded, and its successor stands', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    const successor = await buyer.buy([1], { email: 'li@example.org' });
    await buyer.decide(bankUrl, 'paid');
    expect(await buyer.view(hash)).toMatchObject({ ...CANCELLED, surplus: SEAT_TOTAL });
    expect(await buyer.view(successor.hash)).toEqual(successor);
  });

  test('that pays an order a second time is refunded, and the tickets stay', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    await buyer.decide((await payBy(buyer, hash, QR)).form_qr_url, 'paid');
    const paid = await buyer.view(hash);
    await buyer.decide(bankUrl, 'paid');
    expect((await lettersOf(shop)).at(-1).paragraphs[0]).toContain('tickets are not affected');
    await shop.sweep();

    expect(await buyer.view(hash)).toEqual({ ...paid, ...PAID, surplus: SEAT_TOTAL });
    expect((await shop.chargeAt(bankUrl)).refunded).toBe(SEAT_TOTAL);
  });

  test.for([
    { amount: 2600, currency: 'RUB' },
    { amount: SEAT_TOTAL, currency: 'KZT' },
  ] as const)('of $amount $currency, not the total, is refunded', async (sum, { shop }) => {
    const { buyer, hash } = await atTheBank(shop);
    vi.spyOn(shop.bank, 'paymentStatus').mockResolvedValueOnce({ state: 'succeeded', ...sum });
    expect((await buyer.view(hash)).printingAllowed).toBe(false);
    expect(await shop.rows('refunds')).toMatchObject([sum]);
  });
});
