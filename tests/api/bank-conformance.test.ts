import { describe, expect } from 'vitest';
import { BANK_CODE } from '../../src/contract/payment.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { listFlagged, retryRefund, settleOutside } from '../../src/server/payments/flagged.ts';
import { refundAsStaff } from '../support/after-sale.ts';
import { testWith } from '../support/banks/fixtures.ts';
import { refund, statesOf, sweepHourly } from '../support/banks/money.ts';
import { Sber } from '../support/banks/sber.ts';
import { YOUTH_BUYER } from '../support/booking.ts';
import { payBy, type ShopWithBank } from '../support/banks/shop-with-bank.ts';
import type { StandIn } from '../support/banks/stand-in.ts';
import { Stripe } from '../support/banks/stripe.ts';
import { YooKassa } from '../support/banks/yookassa.ts';

const SEAT_TOTAL = 2688;

/** What each bank's ways to pay answer with, by provider id, and what else the bank can do. */
const BANKS = [
  { Bank: YooKassa, ways: { 10: 'bankUrl', 11: 'bankUrl' }, youth: true, cancels: false },
  {
    Bank: Sber,
    ways: { 20: 'bankUrl', 21: 'form_qr_code', 22: 'bankInvoiceId' },
    youth: true,
    cancels: true,
  },
  { Bank: Stripe, ways: { 30: 'bankUrl' }, youth: false, cancels: true },
];

async function atTheBank(shop: ShopWithBank, seats = [1]) {
  const buyer = await shop.visitor();
  const hash = await buyer.order(seats);
  await buyer.pay(hash);
  return { buyer, hash };
}

async function bought(shop: ShopWithBank, bank: StandIn, seats = [1]) {
  const { hash } = await atTheBank(shop, seats);
  bank.latest.state = 'paid';
  await shop.notify(bank.callbackFor(bank.latest));
  return hash;
}

describe.each(BANKS)('$Bank.name', ({ Bank, ways, youth, cancels }) => {
  const test = testWith<StandIn>(Bank);

  test('sells by each of its ways, in every language', async ({ shop, bank }) => {
    const buyer = await shop.visitor();
    let seat = 0;
    for (const [id, field] of Object.entries(ways)) {
      for (const lang of ['ru', 'en', 'kz', 'ch']) {
        const hash = await buyer.order([seat++]);
        expect(Object.keys((await buyer.view(hash)).urnPay)).toEqual(Object.keys(ways));
        const answer = await payBy(buyer, hash, Number(id), lang);
        expect(answer).toHaveProperty(field);
        expect(await payBy(buyer, hash, Number(id), lang)).toEqual(answer);

        bank.latest.state = 'paid';
        expect(await shop.notify(bank.callbackFor(bank.latest))).toBe(200);
        expect(await statesOf(shop, 'orders')).toEqual(Array(seat).fill('paid'));
      }
    }
    expect(bank.charges).toHaveLength(seat);
    expect(bank.balance).toBe(seat * SEAT_TOTAL);
  });

  test('keeps the youth card to an account of its own, or does not take it', async ({
    shop,
    bank,
  }) => {
    const { buyer } = await atTheBank(shop);
    const hash = await buyer.order([2], YOUTH_BUYER);
    await expect(payBy(buyer, hash, shop.bank.id)).rejects.toThrow(
      youth ? 'unknown-bank' : 'no-bank',
    );
    if (!youth) return;
    await buyer.pay(hash);
    bank.latest.state = 'paid';
    await shop.notify(bank.callbackFor(bank.latest));
    await refund(shop, hash, 1000);
    await shop.sweep();

    expect(bank.latest.account).not.toBe(bank.charges[0].account);
    expect(bank.balance).toBe(SEAT_TOTAL - 1000);
  });

  test('gives ten presses at once one page', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([1]);
    const pages = await Promise.all(Array.from({ length: 10 }, () => buyer.pay(hash)));
    expect(new Set(pages).size).toBe(1);
  });

  test('is believed only when asked, and asked when it does not call', async ({ shop, bank }) => {
    await atTheBank(shop);
    expect(await shop.notify(bank.callbackFor(bank.latest))).toBe(200);
    expect(await shop.notify(bank.callbackFor({ ...bank.latest, id: 'another' }))).toBe(200);
    expect(await shop.notify({ body: '{"broken' })).toBe(400);
    expect(await statesOf(shop, 'orders')).toEqual(['unpaid']);

    bank.latest.state = 'paid';
    bank.faults.status = 'busy';
    expect(await shop.notify(bank.callbackFor(bank.latest))).toBe(502);
    bank.faults = {};
    shop.wait(1);
    await shop.sweep();
    expect(await statesOf(shop, 'orders')).toEqual(['paid']);
  });

  test('has its states told apart: declined, then checking, then paid', async ({ shop, bank }) => {
    const { buyer, hash } = await atTheBank(shop);
    const codes = [(await buyer.view(hash)).bank_code];
    for (const state of ['failed', 'verifying', 'paid'] as const) {
      bank.latest.state = state;
      codes.push((await buyer.view(hash)).bank_code);
      if (state === 'failed') await buyer.pay(hash);
    }
    expect(codes).toEqual([null, BANK_CODE.failed, BANK_CODE.verifying, BANK_CODE.success]);
  });

  test.for(['busy', 'lost'] as const)(
    'can be paid after a %s request',
    async (fault, { shop, bank }) => {
      const buyer = await shop.visitor();
      const hash = await buyer.order([1]);
      bank.faults.create = fault;
      await expect(buyer.pay(hash)).rejects.toMatchObject({ errorCode: '-9997' });
      bank.faults = {};
      shop.wait(5);
      expect(await buyer.pay(hash)).toContain(bank.latest.id);

      const secrets = Object.entries(bank.env).filter(([name]) => /SECRET|PASSWORD/.test(name));
      expect(shop.logs).toHaveLength(1);
      for (const secret of [hash, ...secrets.map(([, value]) => value)]) {
        expect(shop.logs[0]).not.toContain(secret);
      }
    },
  );

  test('has its page closed when the hold ends, if it allows that', async ({ shop, bank }) => {
    await atTheBank(shop);
    shop.wait(14);
    await shop.sweep();
    expect(bank.latest.state).toBe('open');
    shop.wait(1);
    await shop.sweep();
    expect(bank.latest.state).toBe(cancels ? 'failed' : 'open');
  });

  test('is given back a sum that is not the total', async ({ shop, bank }) => {
    const { buyer, hash } = await atTheBank(shop);
    Object.assign(bank.latest, { state: 'paid', amount: 2600 });
    expect(await buyer.view(hash)).toMatchObject({ printingAllowed: false, surplus: 2600 });
    await shop.sweep();
    expect(bank.balance).toBe(0);
  });

  test.for([{ currency: 'EUR' }, { refunds: [{ amount: 100, state: 'succeeded' }] }])(
    'has a payment with %j flagged',
    async (oddity, { shop, bank }) => {
      const { buyer, hash } = await atTheBank(shop);
      Object.assign(bank.latest, { state: 'paid' }, oddity);
      expect((await buyer.view(hash)).printingAllowed).toBe(false);
      expect(await listFlagged(shop.db)).toMatchObject([
        { subject: 'payments', problem: 'unclear' },
      ]);
    },
  );

  test('refunds in parts, each once, though every answer is lost', async ({ shop, bank }) => {
    const hash = await bought(shop, bank, [1, 2, 3, 4]);
    bank.faults.refund = 'lost';
    for (let part = 0; part < 4; part++) await refund(shop, hash, 1000, 344);
    await sweepHourly(shop, 2);
    bank.faults = {};
    await shop.sweep();

    expect(await statesOf(shop, 'refunds')).toEqual(Array(4).fill('succeeded'));
    expect(bank.balance).toBe(4 * (SEAT_TOTAL - 1344));
  });

  test('raises no flag by telling of the shop’s own refunds', async ({ shop, bank }) => {
    const hash = await bought(shop, bank);
    await refund(shop, hash, 1000);
    await shop.sweep();
    await refund(shop, hash, 500);

    expect(await shop.notify(bank.refundCallbackFor(bank.latest))).toBe(200);
    expect(await statesOf(shop, 'refunds')).toEqual(['succeeded', 'pending']);
  });

  test('has a refund made in its dashboard flagged once, and never paid a second time', async ({
    shop,
    bank,
  }) => {
    const hash = await bought(shop, bank, [1, 2]);
    bank.refundInDashboard(bank.latest, SEAT_TOTAL);
    const callBack = () => shop.notify(bank.refundCallbackFor(bank.latest));
    bank.faults.status = 'busy';
    expect(await callBack()).toBeGreaterThanOrEqual(500);
    bank.faults = {};
    expect(await Promise.all([callBack(), callBack(), callBack()])).toEqual([200, 200, 200]);

    const flagged = await listFlagged(shop.db);
    expect(flagged).toMatchObject([{ subject: 'refunds', problem: 'outside', amount: SEAT_TOTAL }]);
    const [outside] = flagged;
    await expect(
      transact(shop.db, (trx) => retryRefund(trx, outside.id, shop.now)),
    ).rejects.toThrow('return-not-allowed');

    // Staff void the ticket that it was for, and later the other.
    await transact(shop.db, (trx) => settleOutside(trx, outside, shop.now));
    const { ord_num, main } = await (await shop.visitor()).view(hash);
    for (const { id } of main) await refundAsStaff(shop, ord_num, [id]);
    await shop.sweep();
    const held = await listFlagged(shop.db);
    expect([held.map(({ problem }) => problem), bank.balance]).toEqual([
      ['held', 'held'],
      SEAT_TOTAL,
    ]);

    await transact(shop.db, (trx) => settleOutside(trx, held[0], shop.now));
    await transact(shop.db, (trx) => retryRefund(trx, held[1].id, shop.now));
    await shop.sweep();
    await callBack();
    expect([await listFlagged(shop.db), bank.balance]).toEqual([[], 0]);
  });

  test('does not pay twice when staff retry after its key has lapsed', async ({ shop, bank }) => {
    const id = await refund(shop, await bought(shop, bank), 1000);
    bank.faults.refund = 'lost';
    await shop.sweep();
    bank.faults = { list: 'busy', refund: 'busy' };
    await sweepHourly(shop, 22);
    expect(await listFlagged(shop.db)).toMatchObject([
      { subject: 'refunds', id, problem: 'no-answer' },
    ]);

    bank.faults = {};
    shop.wait(48 * 60);
    await transact(shop.db, (trx) => retryRefund(trx, id!, shop.now));
    await shop.sweep();
    expect(await statesOf(shop, 'refunds')).toEqual(['succeeded']);
    expect(bank.balance).toBe(SEAT_TOTAL - 1000);
  });

  test('has a refund that it keeps failing flagged, and later retried', async ({ shop, bank }) => {
    const id = await refund(shop, await bought(shop, bank), SEAT_TOTAL);
    bank.newRefundsAre = 'failed';
    await sweepHourly(shop, 22);
    expect(await statesOf(shop, 'refunds')).toEqual(['flagged']);

    bank.newRefundsAre = 'succeeded';
    await transact(shop.db, (trx) => retryRefund(trx, id!, shop.now));
    await shop.sweep();
    expect(await statesOf(shop, 'refunds')).toEqual(['succeeded']);
    expect(bank.balance).toBe(0);
  });
});
