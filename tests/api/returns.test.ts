import { describe, expect } from 'vitest';
import { returnCreateCall } from '../../src/contract/return.ts';
import { cancelShowing, postponeShowing } from '../../src/server/catalog/change-showing.ts';
import { transact } from '../../src/server/database/transaction.ts';
import {
  addOffer,
  addPromo,
  afterSaleCatalog,
  applyFor,
  bonusesOf,
  confirm,
  giveBonuses,
  payFor,
  refundAsStaff,
  refundedAt,
  returnTickets,
  spendBonuses,
  STATUTORY,
  viewReturn,
} from '../support/after-sale.ts';
import { signIn } from '../support/sign-in.ts';
import { test } from '../support/smtp-fixtures.ts';
import {
  CHEAP_SEAT as CHEAP,
  FIRST_NIGHT,
  FLOOR,
  PRICES,
  showingAt,
} from '../support/test-catalog.ts';
import { BUYER, outcomesOf } from '../support/visitor.ts';

const HOUR = 60;
const THREE = [CHEAP, CHEAP + 1, CHEAP + 2];
const inTokyo = (local: string) => Date.parse(`${local}+09:00`);

async function purchase(shop, seats, prepare = async (_buyer, _hash) => {}) {
  const buyer = await shop.visitor();
  const hash = await buyer.order(seats);
  await prepare(buyer, hash);
  return { buyer, ...(await payFor(buyer, hash)) };
}

const statuses = async (buyer, hash) =>
  (await viewReturn(buyer, hash)).rows.map((row) => row.status_id);

test.beforeEach(({ shop }) => shop.apply(afterSaleCatalog()));

test('a ticket goes from 0 through 60 and 70 to 80 by way of the letter', async ({
  shop,
  smtp,
}) => {
  const { buyer, hash, ids, bankUrl } = await purchase(shop, [0, 1]);
  await buyer.call(returnCreateCall, { hash, reason: 1, id: [ids[0]] });
  expect(await statuses(buyer, hash)).toEqual([60, 0]);
  expect(await buyer.takenSeats()).toEqual([0, 1]);

  await shop.sweep();
  const letter = smtp.to(BUYER.email).find(({ subject }) => subject!.includes('Confirm'))!;
  const secret = new URL(letter.link!).searchParams.get('hash_conf')!;
  const { rows } = await viewReturn(buyer, hash, secret);
  expect(rows.map(({ toConfirm, summa }) => [toConfirm, summa])).toEqual([
    [true, 2688],
    [false, 2688],
  ]);
  expect(JSON.stringify([await viewReturn(buyer, hash), await buyer.view(hash)])).not.toContain(
    secret,
  );

  await confirm(buyer, hash, secret, 2688);
  expect(await statuses(buyer, hash)).toEqual([70, 0]);
  expect(await buyer.takenSeats()).toEqual([1]);
  expect((await buyer.view(hash)).main[0]).toMatchObject({ ticketcode: null, _qrcode: null });

  expect(await refundedAt(shop, bankUrl)).toBe(2688);
  expect(await statuses(buyer, hash)).toEqual([80, 0]);
  await shop.sweep();
  expect(smtp.letters.at(-1)!.text).toContain('₽26.88');
});

test.for(
  [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ].map((order) => ({ order })),
)(
  'three tickets at 10.00 with 10.00 off give back 20.00 after a price rise, in the order $order',
  async ({ order }, { shop }) => {
    const { buyer, hash, ids, bankUrl } = await purchase(shop, THREE, (b, h) =>
      addPromo(b, h, 'TENOFF'),
    );
    const prices = { ...PRICES, B: { price: 9900 } };
    await shop.apply(afterSaleCatalog({ showings: [showingAt(FIRST_NIGHT, { prices })] }));
    for (const i of order) await returnTickets(shop, buyer, hash, [ids[i]]);
    expect(await refundedAt(shop, bankUrl)).toBe(2000);
    expect(await shop.rows('refunds')).toHaveLength(3);
  },
);

test('repeats and races make one application and one refund', async ({ shop }) => {
  const { buyer, hash, ids, bankUrl, ord_num } = await purchase(shop, [0, [FLOOR, 2]]);
  const secrets = await Promise.all([1, 2, 3].map(() => applyFor(shop, buyer, hash, ids)));
  expect(await shop.rows('returns')).toHaveLength(1);
  const race = [
    ...secrets.map((secret) => confirm(buyer, hash, secret)),
    refundAsStaff(shop, ord_num, ids),
  ];
  expect(await outcomesOf(race)).toEqual({ ok: 4 });
  expect(await refundedAt(shop, bankUrl)).toBe(2688 + 1100);
  expect(await shop.rows('refunds')).toHaveLength(1);
  expect(await buyer.standingLeft(FLOOR)).toBe(150);
});

test('the link can be sent again, lasts 24 hours and opens only its own order', async ({
  shop,
  smtp,
}) => {
  const { buyer, hash, ids } = await purchase(shop, [0]);
  const other = await purchase(shop, [1]);
  const secret = await applyFor(shop, buyer, hash, ids);
  await applyFor(shop, buyer, hash, ids);
  shop.wait(3);
  await applyFor(shop, buyer, hash, ids);
  await shop.sweep();
  expect(smtp.letters.filter(({ link }) => link!.includes(secret))).toHaveLength(2);
  await expect(confirm(buyer, other.hash, secret)).rejects.toThrow('link-expired');
  await expect(applyFor(shop, buyer, hash, other.ids)).rejects.toThrow('not-found');

  shop.wait(24 * HOUR - 3);
  await buyer.renewToken();
  expect(await viewReturn(buyer, hash, secret)).toMatchObject({
    error_code: -2022,
    rows: [{ status_id: 0 }],
  });
  await expect(confirm(buyer, hash, secret)).rejects.toThrow('link-expired');
  await returnTickets(shop, buyer, hash, ids);
});

test('a scale’s last day lasts as long as an all-day showing does', async ({ shop }) => {
  const refundScale = [{ daysBefore: 0, percent: 50 }];
  await shop.apply(afterSaleCatalog({ refundScale, showings: [showingAt('2030-03-10 00:00')] }));
  shop.now = inTokyo('2030-03-10T15:00');
  const { buyer, hash } = await purchase(shop, [CHEAP]);
  const [{ summa, returndatime }] = (await viewReturn(buyer, hash)).rows;
  expect([summa, Date.parse(returndatime!)]).toEqual([500, inTokyo('2030-03-11T00:00')]);
});

describe('the statutory scale', () => {
  test.beforeEach(({ shop }) => shop.apply(afterSaleCatalog({ refundScale: STATUTORY })));

  test('steps at midnight at the venue, and rounds up', async ({ shop }) => {
    shop.now = inTokyo('2030-02-28T23:58');
    const { buyer, hash, ids } = await purchase(shop, [0]);
    const seen = {};
    for (const at of [
      '02-28T23:59',
      '03-01T00:00',
      '03-05T23:59',
      '03-06T00:00',
      '03-07T23:59',
      '03-08T00:00',
    ]) {
      shop.now = inTokyo(`2030-${at}`);
      await buyer.renewToken();
      seen[at] = (await viewReturn(buyer, hash)).rows[0].summa;
    }
    expect(Object.values(seen)).toEqual([2688, 1344, 1344, 807, 807, 0]);
    expect(Date.parse((await viewReturn(buyer, hash)).rows[0].returndatime!)).toBe(shop.now);
    await expect(applyFor(shop, buyer, hash, ids)).rejects.toThrow('return-expired');
  });

  test('counts from the application, and covers extras and spent bonuses', async ({ shop }) => {
    await giveBonuses(shop, 400);
    const { buyer, hash, ids, bankUrl } = await purchase(shop, [CHEAP], async (b, h) => {
      await signIn(shop, b);
      await spendBonuses(b, h, 400);
      await addOffer(b, h, 'programme');
    });
    shop.now = inTokyo('2030-03-05T23:00');
    await buyer.renewToken();
    const secret = await applyFor(shop, buyer, hash, ids);
    shop.wait(5 * HOUR);
    await expect(confirm(buyer, hash, secret, 900)).rejects.toThrow('price-changed');
    await confirm(buyer, hash, secret, 450);
    expect(await refundedAt(shop, bankUrl)).toBe(450);
    expect(await bonusesOf(shop)).toBe(200);
  });

  test('gives way to a full refund for those who bought before a postponement', async ({
    shop,
  }) => {
    const early = await purchase(shop, [0]);
    const startsAt = inTokyo('2030-03-02T19:00');
    await transact(shop.db, (trx) => postponeShowing(trx, early.buyer.showingId, startsAt));
    const late = await purchase(shop, [1]);

    expect((await early.buyer.view(early.hash)).main[0]).toMatchObject({
      change: 'postponed',
      day: '02.03.2030',
    });
    await returnTickets(shop, early.buyer, early.hash, early.ids);
    expect(await refundedAt(shop, early.bankUrl)).toBe(2688);
    expect(late.main[0].change).toBeNull();
    await expect(applyFor(shop, late.buyer, late.hash, late.ids)).rejects.toThrow('return-expired');
  });
});

test('a used ticket is refunded by staff alone', async ({ shop }) => {
  const { buyer, hash, ids, bankUrl, ord_num } = await purchase(shop, [0, 1]);
  const secret = await applyFor(shop, buyer, hash, [ids[0]]);
  await shop.db.updateTable('tickets').set({ used_at: shop.now }).execute();
  await expect(confirm(buyer, hash, secret)).rejects.toThrow('ticket-used');
  await expect(applyFor(shop, buyer, hash, [ids[1]])).rejects.toThrow('ticket-used');
  expect(await refundedAt(shop, bankUrl)).toBe(0);
  await refundAsStaff(shop, ord_num, ids, { evenIfUsed: true });
  expect(await refundedAt(shop, bankUrl)).toBe(2 * 2688);
});

test('a ticket that is used after the application holds up no other in it', async ({ shop }) => {
  const { buyer, hash, ids, bankUrl } = await purchase(shop, [0, 1]);
  const secret = await applyFor(shop, buyer, hash, ids);
  await shop.db
    .updateTable('tickets')
    .set({ used_at: shop.now })
    .where('id', '=', ids[0])
    .execute();
  const { rows } = await viewReturn(buyer, hash, secret);
  expect(rows.map(({ toConfirm }) => toConfirm)).toEqual([false, true]);
  await confirm(buyer, hash, secret, 2688);
  expect(await refundedAt(shop, bankUrl)).toBe(2688);
});

test('there is no return before payment, without a scale, or when the shop takes none', async ({
  shop,
}) => {
  const { buyer, hash, ids, returnAllowed } = await purchase(shop, [0]);
  expect(returnAllowed).toBe(true);
  await expect(buyer.call(returnCreateCall, { hash, reason: 9, id: ids })).rejects.toThrow(
    'bad-request',
  );
  await expect(viewReturn(buyer, await buyer.order([5]))).rejects.toThrow('return-not-allowed');
  for (const catalog of [
    afterSaleCatalog({ refundScale: undefined }),
    afterSaleCatalog({}, { onlineReturns: false }),
  ]) {
    await shop.apply(catalog);
    expect((await buyer.view(hash)).returnAllowed).toBe(false);
    await expect(applyFor(shop, buyer, hash, ids)).rejects.toThrow('return-not-allowed');
  }
});

test('the order says that its showing is cancelled', async ({ shop }) => {
  const { buyer, hash } = await purchase(shop, [0]);
  await transact(shop.db, (trx) => cancelShowing(trx, buyer.showingId));
  expect(await buyer.view(hash)).toMatchObject({
    returnAllowed: false,
    main: [{ change: 'cancelled' }],
  });
});

test('a full refund frees the promo code and takes back what was earned', async ({ shop }) => {
  const { buyer, hash, ids } = await purchase(shop, [0, 1], (b, h) => addPromo(b, h, 'HALF'));
  expect(await bonusesOf(shop)).toBe(200);
  await returnTickets(shop, buyer, hash, [ids[0]]);
  expect(await bonusesOf(shop)).toBe(100);
  expect(await shop.rows('allowance_uses')).toMatchObject([{ amount: 1 }]);
  await returnTickets(shop, buyer, hash, [ids[1]]);
  expect(await bonusesOf(shop)).toBe(0);
  expect(await shop.rows('allowance_uses')).toMatchObject([{ amount: 0 }]);
});

test('earned bonuses that are spent come out of a buyer’s refund, but not of the venue’s', async ({
  shop,
}) => {
  const { buyer, hash, ids, bankUrl, ord_num } = await purchase(shop, [CHEAP, CHEAP + 1]);
  await signIn(shop, buyer);
  await spendBonuses(buyer, await buyer.order([0]), 200);
  expect(await viewReturn(buyer, hash)).toMatchObject({
    bonusesOnCard: 0,
    rows: [{ bonusesOwed: 100 }, {}],
  });
  await returnTickets(shop, buyer, hash, [ids[0]]);
  expect(await refundedAt(shop, bankUrl)).toBe(900);
  await refundAsStaff(shop, ord_num, ids);
  expect(await refundedAt(shop, bankUrl)).toBe(1900);
  expect(await bonusesOf(shop)).toBe(0);
});

test('a refunded subscription leaves the account, unless it has been drawn on', async ({
  shop,
}) => {
  await shop.apply(afterSaleCatalog({ subscription: { visits: 2, events: ['gala'] } }));
  const { buyer, hash, ids } = await purchase(shop, [0, 1]);
  const [drawnOn] = (await signIn(shop, buyer)).subscriptions;
  await buyer.open('gala');
  await buyer.order([0], { crmClient: { subscritId: drawnOn.subscrit_id } });

  await expect(applyFor(shop, buyer, hash, [ids[0]])).rejects.toThrow('ticket-used');
  await returnTickets(shop, buyer, hash, [ids[1]]);
  expect(await shop.rows('subscriptions')).toMatchObject([{ id: drawnOn.subscrit_id }]);
});
