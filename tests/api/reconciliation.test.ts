import { describe, expect, vi } from 'vitest';
import { transact } from '../../src/server/database/transaction.ts';
import { BANK_TIMEOUT_MS } from '../../src/server/payments/banks/bank-http.ts';
import {
  askBankAgain,
  listFlagged,
  retryRefund,
  settleOutside,
} from '../../src/server/payments/flagged.ts';
import { refund, statesOf, sweepHourly } from '../support/banks/money.ts';
import { payBy } from '../support/banks/shop-with-bank.ts';
import { test } from '../support/fixtures.ts';
import { chargeIdOf, type TestShop } from '../support/test-shop.ts';
import { outcomesOf } from '../support/visitor.ts';

const SEAT_TOTAL = 2688;
const QR = 4;
const down = new Error('The bank is down');

async function atTheBank(shop: TestShop) {
  const buyer = await shop.visitor();
  const hash = await buyer.order([1]);
  return { buyer, hash, bankUrl: await buyer.pay(hash) };
}

/** Leaves a refund waiting in the outbox. */
async function oweRefund(shop: TestShop) {
  const { buyer, hash, bankUrl } = await atTheBank(shop);
  await buyer.decide(bankUrl, 'paid');
  return { bankUrl, id: (await refund(shop, hash, 1000))! };
}

describe('payments', () => {
  test('one that is paid after being declined is found by a second look', async ({ shop }) => {
    const { buyer, hash, bankUrl } = await atTheBank(shop);
    vi.spyOn(shop.bank, 'paymentStatus').mockResolvedValueOnce({ state: 'failed' });
    await buyer.view(hash);
    await shop.payQuietly(bankUrl);
    await sweepHourly(shop, 3);
    expect(await statesOf(shop, 'orders')).toEqual(['paid']);
  });

  test('the bank is left in peace once each is settled', async ({ shop }) => {
    const { buyer } = await atTheBank(shop);
    await buyer.buy([2]);
    await sweepHourly(shop, 4);
    const status = vi.spyOn(shop.bank, 'paymentStatus');
    await sweepHourly(shop, 30);
    expect(status).not.toHaveBeenCalled();
    expect(await statesOf(shop, 'payments')).toEqual(['failed', 'succeeded']);
  });

  test('one that the bank is silent about is flagged after a day, and asked about again', async ({
    shop,
  }) => {
    const { bankUrl } = await atTheBank(shop);
    await shop.payQuietly(bankUrl);
    const status = vi.spyOn(shop.bank, 'paymentStatus').mockRejectedValue(down);
    await sweepHourly(shop, 24);
    expect(await listFlagged(shop.db)).toEqual([]);
    await shop.sweep();
    const flagged = await listFlagged(shop.db);
    expect(flagged).toMatchObject([
      {
        subject: 'payments',
        problem: 'no-answer',
        amount: SEAT_TOTAL,
        bankId: chargeIdOf(bankUrl),
      },
    ]);

    await expect(askBankAgain(shop.servers[0].shop, flagged[0])).rejects.toThrow('payment-error');
    status.mockRestore();
    expect(await askBankAgain(shop.servers[0].shop, flagged[0])).toBe(true);
    expect(await statesOf(shop, 'orders')).toEqual(['paid']);
  });

  test('one that staff have settled outside is neither turned into tickets nor refunded', async ({
    shop,
  }) => {
    const { bankUrl } = await atTheBank(shop);
    await shop.payQuietly(bankUrl);
    const status = vi.spyOn(shop.bank, 'paymentStatus').mockResolvedValue({ state: 'verifying' });
    await sweepHourly(shop, 25);
    const [flagged] = await listFlagged(shop.db);
    expect(flagged.problem).toBe('unfinished');
    expect(await askBankAgain(shop.servers[0].shop, flagged)).toBe(false);

    expect(await transact(shop.db, (trx) => settleOutside(trx, flagged, shop.now))).toBe(true);
    status.mockRestore();
    await shop.callBack(bankUrl);
    expect(await statesOf(shop, 'payments')).toEqual(['closed']);
    expect(await statesOf(shop, 'orders')).toEqual(['expired']);
    expect(await statesOf(shop, 'refunds')).toEqual([]);
  });
});

describe('refunds', () => {
  test('come out of the payment that bought the order, though it was charged twice', async ({
    shop,
  }) => {
    const { buyer, hash, bankUrl: first } = await atTheBank(shop);
    const { form_qr_url: second } = await payBy(buyer, hash, QR);
    await buyer.decide(first, 'paid');
    await buyer.decide(second, 'paid');
    await refund(shop, hash, 1000);
    await shop.sweep();
    expect((await shop.chargeAt(first)).refunded).toBe(1000);
    expect((await shop.chargeAt(second)).refunded).toBe(SEAT_TOTAL);
    expect((await buyer.view(hash)).surplus).toBe(SEAT_TOTAL);
  });

  test('never exceed the payment, even in a race', async ({ shop }) => {
    const { hash } = await (await shop.visitor()).buy([1]);
    const racing = Array.from({ length: 10 }, () => refund(shop, hash, 1000));
    expect(await outcomesOf(racing)).toEqual({ ok: 2, 'return-not-allowed': 8 });
    await expect(refund(shop, hash, SEAT_TOTAL)).rejects.toThrow('return-not-allowed');
    expect(await refund(shop, hash, 0)).toBeUndefined();
    await refund(shop, hash, 688);
    expect(await shop.rows('payments')).toMatchObject([{ refunded: SEAT_TOTAL }]);
  });

  test('are not sent again when the bank has them after all', async ({ shop }) => {
    const { bankUrl } = await oweRefund(shop);
    const send = vi.spyOn(shop.bank, 'refund').mockImplementationOnce(async (request) => {
      await shop.ledger.refund(request);
      throw down;
    });
    await shop.sweep();
    expect(await statesOf(shop, 'refunds')).toEqual(['pending']);
    shop.wait(1);
    await shop.sweep();

    expect(send).toHaveBeenCalledTimes(1);
    expect(await statesOf(shop, 'refunds')).toEqual(['succeeded']);
    expect((await shop.chargeAt(bankUrl)).refunded).toBe(1000);
  });

  test('that never arrived are sent again, across a restart', async ({ shop }) => {
    const { bankUrl } = await oweRefund(shop);
    vi.spyOn(shop.bank, 'refund').mockRejectedValue(down);
    await shop.sweep();
    await shop.restart();
    shop.wait(1);
    await shop.sweep();
    expect((await shop.chargeAt(bankUrl)).refunded).toBe(1000);
  });

  test('that waited while the shop was stopped for days are still sent', async ({ shop }) => {
    const { bankUrl } = await oweRefund(shop);
    shop.wait(3 * 24 * 60);
    await shop.sweep();
    expect((await shop.chargeAt(bankUrl)).refunded).toBe(1000);
  });

  test('at a slow bank are left for the next run, so that a server can stop', async ({ shop }) => {
    const { hash } = await (await shop.visitor()).buy([1]);
    for (const amount of [100, 200, 300]) await refund(shop, hash, amount);

    const send = vi.spyOn(shop.bank, 'refund').mockImplementationOnce(async () => {
      shop.now += BANK_TIMEOUT_MS;
      throw down;
    });
    await shop.sweep();
    expect(send).toHaveBeenCalledTimes(1);
    await shop.sweep();
    expect(send).toHaveBeenCalledTimes(3);
  });

  test('with no outcome keep their key, and are flagged before it lapses', async ({ shop }) => {
    const { id } = await oweRefund(shop);
    const send = vi.spyOn(shop.bank, 'refund').mockRejectedValue(down);
    await sweepHourly(shop, 23);
    const flagged = await listFlagged(shop.db);
    expect(flagged).toMatchObject([{ subject: 'refunds', id, problem: 'no-answer', amount: 1000 }]);
    expect(new Set(send.mock.calls.map(([{ idempotencyKey }]) => idempotencyKey)).size).toBe(1);

    expect(await askBankAgain(shop.servers[0].shop, flagged[0])).toBe(false);
    await shop.ledger.refund(send.mock.calls[0][0]);
    expect(await askBankAgain(shop.servers[0].shop, flagged[0])).toBe(true);
    expect(await transact(shop.db, (trx) => retryRefund(trx, id, shop.now))).toBe(false);
  });

  test('that the bank fails are tried three times with fresh keys, then flagged', async ({
    shop,
  }) => {
    await oweRefund(shop);
    const send = vi.spyOn(shop.bank, 'refund').mockResolvedValue('failed');
    await sweepHourly(shop, 30);
    expect(new Set(send.mock.calls.map(([{ idempotencyKey }]) => idempotencyKey)).size).toBe(3);
    const [flagged] = await listFlagged(shop.db);
    expect(flagged.problem).toBe('declined');

    await transact(shop.db, (trx) => settleOutside(trx, flagged, shop.now));
    await sweepHourly(shop, 5);
    expect(send).toHaveBeenCalledTimes(3);
    expect((await shop.history()).slice(-2)).toEqual(['refunds flag', 'refunds settle']);
  });
});
