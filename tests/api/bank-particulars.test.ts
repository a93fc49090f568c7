import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { describe, expect, onTestFinished } from 'vitest';
import { BANK_CODE } from '../../src/contract/payment.ts';
import { RETURN_STATUS_ID } from '../../src/contract/return.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { listFlagged, retryRefund } from '../../src/server/payments/flagged.ts';
import { refundAsStaff } from '../support/after-sale.ts';
import { testWith } from '../support/banks/fixtures.ts';
import { refund, statesOf } from '../support/banks/money.ts';
import { Sber } from '../support/banks/sber.ts';
import { YOUTH_BUYER } from '../support/booking.ts';
import { payBy } from '../support/banks/shop-with-bank.ts';
import { signedEvent, Stripe } from '../support/banks/stripe.ts';
import { YooKassa } from '../support/banks/yookassa.ts';
import { PRICES, showingAt, FIRST_NIGHT, testCatalog } from '../support/test-catalog.ts';

const SEAT_TOTAL = 2688;
const pricedAt = (price: number, changes = {}) =>
  testCatalog({
    showings: [showingAt(FIRST_NIGHT, { prices: { ...PRICES, A: { category: 'Best', price } } })],
    ...changes,
  });

describe('YooKassa', () => {
  const test = testWith(YooKassa);

  test('for 1 to 100 tickets with a percentage fee, order, charge and receipt agree', async ({
    shop,
    bank,
  }) => {
    const buyer = await shop.visitor('gala');
    for (let count = 1; count <= 100; count++) {
      const hash = await buyer.order(Array.from({ length: count }, (_, seat) => seat));
      await buyer.pay(hash);
      const total = count * SEAT_TOTAL;
      expect([(await buyer.view(hash)).demsumma, bank.latest.amount]).toEqual([total, total]);
      expect(bank.latest.sent.receipt).toMatchObject({
        customer: { email: 'li@example.com' },
        items: [{ quantity: count, amount: { value: '26.88' }, vat_code: 11 }],
      });
    }
  });

  test('a receipt names the event in Russian, within the limit on its length', async ({
    shop,
    bank,
  }) => {
    await shop.apply(testCatalog({ title: { en: 'A Play', ru: `Пьеса${'🎭'.repeat(100)}` } }));
    const buyer = await shop.visitor();
    await buyer.pay(await buyer.order([1]));
    expect(bank.latest.sent.receipt.items[0].description).toBe(`Пьеса${'🎭'.repeat(61)}`);
  });

  test('a receipt of more lines than it takes still adds up', async ({ shop, bank }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1, 2, 3]);
    await buyer.pay(hash);
    bank.latest.state = 'paid';
    await buyer.view(hash);
    await refund(shop, hash, ...Array.from({ length: 101 }, (_, kopecks) => kopecks));
    await shop.sweep();
    expect(bank.latest.refunds).toMatchObject([
      { amount: 5050, sent: { receipt: { items: { length: 80 } } } },
    ]);
  });

  test('no receipt is sent without a VAT code', async ({ shop, bank }) => {
    delete shop.env.YOOKASSA_VAT_CODE;
    await shop.restart();
    const buyer = await shop.visitor();
    await buyer.pay(await buyer.order([1]));
    expect(bank.latest.sent).not.toHaveProperty('receipt');
  });

  test.for([
    [99, []],
    [1_00, ['10', '11']],
    [350_000_01, ['11']],
    [700_000_01, []],
  ] as const)('a total of %i kopecks is offered the ways %j', async ([price, ids], { shop }) => {
    await shop.apply(pricedAt(price));
    const buyer = await shop.visitor();
    expect(Object.keys((await buyer.view(await buyer.order([1]))).urnPay)).toEqual(ids);
  });

  test('a way that is turned off still settles and refunds its payments', async ({
    shop,
    bank,
  }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    await payBy(buyer, hash, 11);
    shop.env.YOOKASSA_WAYS = 'card';
    await shop.restart();
    await expect(payBy(buyer, hash, 11)).rejects.toMatchObject({ errorCode: '-9996' });

    bank.latest.state = 'paid';
    await shop.notify(bank.callbackFor(bank.latest));
    await refund(shop, hash, SEAT_TOTAL);
    await shop.sweep();
    expect(bank.latest.refunds).toMatchObject([{ amount: SEAT_TOTAL }]);
  });

  test('a pending refund is followed until it is paid', async ({ shop, bank }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    await buyer.pay(hash);
    bank.latest.state = 'paid';
    await buyer.view(hash);
    bank.newRefundsAre = 'pending';
    await refund(shop, hash, 1000);
    await shop.sweep();
    expect(await statesOf(shop, 'refunds')).toEqual(['pending']);

    bank.latest.refunds[0].state = 'succeeded';
    shop.wait(1);
    await shop.sweep();
    expect(await statesOf(shop, 'refunds')).toEqual(['succeeded']);
    expect(bank.latest.refunds).toHaveLength(1);
  });
});

describe('Sber', () => {
  const test = testWith(Sber);

  test('the widget gets the invoice and the back address that was registered', async ({
    shop,
    bank,
  }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    shop.wait(5);
    const answer = await payBy(buyer, hash, 22);
    expect(answer.bankInvoiceId).toBe(bank.latest.id.replaceAll('-', ''));
    expect(bank.latest.sent).toMatchObject({
      jsonParams: { 'sberpay.backurl': answer.backUrl },
      failUrl: `${shop.origin}/order/declined/${hash}?lang=en`,
      sessionTimeoutSecs: 600,
    });
    const { headers } = await fetch(`${shop.origin}/order/${hash}`);
    expect(headers.get('content-security-policy')).toContain(`frame-src 'self' ${bank.origin}`);
  });

  test('its statuses are not mistaken for the shop’s bank codes', async ({ shop, bank }) => {
    const buyer = await shop.visitor();
    const codeFor = async (orderStatus: number, seat: number, changes = {}) => {
      const hash = await buyer.order([seat], changes);
      await buyer.pay(hash);
      bank.orderStatus = orderStatus;
      return (await buyer.view(hash)).bank_code;
    };
    expect(await codeFor(0, 1)).toBeNull();
    expect(await codeFor(3, 2)).toBe(BANK_CODE.failed);
    expect(await codeFor(5, 3)).toBeNull();
    expect(await codeFor(5, 4, YOUTH_BUYER)).toBe(BANK_CODE.verifying);
  });

  test.skipIf(spawnSync('openssl', ['version']).error)(
    'a certificate with a root of its own is trusted only when that root is given',
    async ({ shop, folder }) => {
      const [key, cert] = [join(folder, 'key.pem'), join(folder, 'root.pem')];
      const options =
        '-x509 -newkey rsa:2048 -nodes -subj /CN=bank -addext subjectAltName=IP:127.0.0.1';
      execFileSync('openssl', ['req', ...options.split(' '), '-keyout', key, '-out', cert], {
        stdio: 'ignore',
      });
      const tls = { key: readFileSync(key), cert: readFileSync(cert) };
      const bank = await new Sber().listen((listener) => createServer(tls, listener));
      onTestFinished(() => bank.close());

      shop.env = bank.env;
      await shop.restart();
      const buyer = await shop.visitor();
      const hash = await buyer.order([1]);
      await expect(buyer.pay(hash)).rejects.toThrow('payment-error');
      shop.env.SBER_CA_FILE = cert;
      await shop.restart();
      expect(await buyer.pay(hash)).toContain(bank.latest.id);
      await expect(fetch(bank.origin)).rejects.toThrow('fetch failed');
    },
  );
});

describe('Stripe', () => {
  const test = testWith(Stripe);

  test('only fresh, rightly signed events are taken', async ({ shop, bank }) => {
    const buyer = await shop.visitor();
    await buyer.pay(await buyer.order([1]));
    bank.latest.state = 'paid';
    const { body } = bank.callbackFor(bank.latest);

    expect(await shop.notify({ body })).toBe(400);
    expect(await shop.notify(bank.callbackFor(bank.latest, { secret: 'whsec_other' }))).toBe(400);
    expect(await shop.notify(bank.callbackFor(bank.latest, { ageSeconds: 400 }))).toBe(400);
    const aboutRefund = {
      type: 'refund.updated',
      data: { object: { object: 'refund', id: 're_1' } },
    };
    expect(await shop.notify(signedEvent(aboutRefund))).toBe(200);
    expect(await statesOf(shop, 'orders')).toEqual(['unpaid']);
  });

  test('a refund that fails after it was paid is flagged, and can be sent anew', async ({
    shop,
    bank,
  }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    await buyer.pay(hash);
    bank.latest.state = 'paid';
    const { ord_num, main } = await buyer.view(hash);
    await refundAsStaff(shop, ord_num, [main[0].id]);
    await shop.sweep();
    const statusOfTicket = async () => (await buyer.view(hash)).main[0].status_id;
    expect(await statusOfTicket()).toBe(RETURN_STATUS_ID.refunded);

    bank.latest.refunds[0].state = 'failed';
    const failure = bank.refundCallbackFor(bank.latest);
    expect(await shop.notify(failure)).toBe(200);
    const flagged = await listFlagged(shop.db);
    expect(flagged).toMatchObject([{ problem: 'reversed', amount: SEAT_TOTAL }]);
    expect(await statusOfTicket()).toBe(RETURN_STATUS_ID.confirmed);

    await transact(shop.db, (trx) => retryRefund(trx, flagged[0].id, shop.now));
    await shop.sweep();
    await shop.notify(failure);
    expect([await statesOf(shop, 'refunds'), bank.balance]).toEqual([['succeeded'], 0]);
  });

  test('a 500 that its key would replay does not trap the buyer', async ({ shop, bank }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    bank.isBroken = true;
    await expect(buyer.pay(hash)).rejects.toThrow('payment-error');
    bank.isBroken = false;
    expect(await buyer.pay(hash)).toContain(bank.latest.id);
  });
});
