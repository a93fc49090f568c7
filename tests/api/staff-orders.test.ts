import { randomUUID } from 'node:crypto';
import { expect, vi } from 'vitest';
import {
  askBankCall,
  flaggedCall,
  latestOrdersCall,
  resendCall,
  retryRefundCall,
  settleCall,
} from '../../src/contract/staff/orders.ts';
import {
  customerCall,
  loadBonusesCall,
  loadSubscriptionCall,
} from '../../src/contract/staff/office.ts';
import {
  afterSaleCatalog,
  applyFor,
  bonusesOf,
  returnTickets,
  STATUTORY,
} from '../support/after-sale.ts';
import { payBy } from '../support/banks/shop-with-bank.ts';
import { signIn } from '../support/sign-in.ts';
import { test } from '../support/smtp-fixtures.ts';
import { Member } from '../support/staff.ts';
import { CHEAP_SEAT, testCatalog } from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

const QR = 4;

test('an order is found by number, code, name, phone or address, blind to case and ё', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const buyers = [
    { fio: 'Семёнов Пётр Ильич', phone: '8 (916) 123-45-67', email: 'P.Semenov@Example.com' },
    { fio: "Anna-Maria O'Brien", phone: '+86 138 0013 8000', email: 'anna_m@example.org' },
    { fio: '王小明', phone: '+7 701 765 4321', email: 'wang@example.cn' },
    { fio: 'Иван Семенов', phone: '+7 701 000 0000', email: 'ivan@example.com' },
  ];
  const bought = await (await shop.visitor()).buy([0], buyers[0]);
  for (const seat of [1, 2, 3]) await (await shop.visitor()).order([seat], buyers[seat]);

  const expected = {
    '№2': [2],
    [bought.main[0].ticketcode!.toLowerCase()]: [1],
    СЕМЕНОВ: [4, 1],
    'петр семён': [1],
    'Ильич Семёнов П': [1],
    'Семёнов Пётр Иванович': [],
    'o’brien': [2],
    'maria anna': [2],
    王: [3],
    '+7 916 123 45 67': [1],
    '87017654321': [3],
    '8000': [2],
    'p.semenov@example.com': [1],
    anna_m: [2],
    'wang@': [3],
    '%': [],
    '99999999999999': [],
  };
  const found = await Promise.all(
    Object.keys(expected).map(async (query) => [query, await manager.find(query)]),
  );
  expect(Object.fromEntries(found)).toEqual(expected);
  expect(
    (await manager.call(latestOrdersCall, {})).map(({ id, status }) => `${id} ${status}`),
  ).toEqual(['4 unpaid', '3 unpaid', '2 unpaid', '1 paid']);
});

test('an order that commits after a later one is still found', async ({ shop }) => {
  const manager = await Member.manager(shop);
  await (await shop.visitor()).order([0], { fio: 'Slow Buyer' });
  await (await shop.visitor()).order([1], { fio: 'Quick Buyer' });
  // As PostgreSQL would have it: the first id is given out, but its row cannot be seen yet.
  const hidden = await shop.db
    .deleteFrom('audit')
    .where('subject_id', '=', 1)
    .returningAll()
    .execute();
  expect(await manager.find('buyer')).toEqual([2]);
  await shop.db.insertInto('audit').values(hidden).execute();
  expect(await manager.find('buyer')).toEqual([2, 1]);
  expect(await shop.rows('search_gaps')).toEqual([]);
});

test('a mistyped address is corrected, and the tickets come once mail is up again', async ({
  shop,
  smtp,
}) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  smtp.unknown.push('li@exmaple.com');
  const { hash, ord_num: orderId } = await buyer.buy([0], { email: 'li@exmaple.com' });
  await shop.sweep();
  expect(await manager.find('li@exmaple')).toEqual([orderId]);

  smtp.down = true;
  await expect(manager.call(resendCall, { orderId, email: 'li@' })).rejects.toThrow(
    'invalid-buyer',
  );
  await manager.call(resendCall, { orderId, email: 'li@example.com' });
  await shop.sweep();
  expect(smtp.letters).toEqual([]);
  expect(await buyer.view(hash)).toMatchObject({ email: 'li@example.com', printingAllowed: true });

  smtp.down = false;
  shop.wait(5);
  await shop.sweep();
  expect(smtp.letters).toMatchObject([
    { recipients: ['li@example.com'], link: expect.stringContaining(hash) },
  ]);
  expect(smtp.letters[0].attachments.map(({ contentType }) => contentType)).toContain(
    'application/pdf',
  );
  expect([await manager.find('li@exmaple'), await manager.find('li@example')]).toEqual([
    [],
    [orderId],
  ]);
  expect((await manager.file(orderId)).log).toMatchObject([
    { member: 'Boss', note: 'li@exmaple.com → li@example.com' },
  ]);
});

test('no letter that waits goes to an address that has been corrected', async ({ shop, smtp }) => {
  await shop.apply(afterSaleCatalog());
  const buyer = await shop.visitor();
  const hash = await buyer.order([0], { email: 'stranger@example.com' });
  const pages = [await buyer.pay(hash), (await payBy(buyer, hash, QR)).form_qr_url];
  for (const page of pages) await buyer.decide(page, 'paid');
  const { ord_num: orderId, main } = await buyer.view(hash);
  await applyFor(shop, buyer, hash, [main[0].id]);
  smtp.down = true;
  await shop.sweep();

  await (await Member.manager(shop)).call(resendCall, { orderId, email: 'li@example.com' });
  smtp.down = false;
  shop.wait(5);
  await shop.sweep();

  // The tickets, the second charge, the refund's link, and the tickets again.
  expect(smtp.letters.flatMap(({ recipients }) => recipients)).toEqual(
    Array(4).fill('li@example.com'),
  );
});

test('a guest’s subscription and bonuses follow a corrected address', async ({ shop }) => {
  await shop.apply(afterSaleCatalog({ subscription: { visits: 2, events: ['gala'] } }));
  const manager = await Member.manager(shop);
  const [typo, meant] = ['li@exmaple.com', 'li@example.com'];
  const { ord_num: orderId } = await (await shop.visitor()).buy([0], { email: typo });
  const accountOf = (email: string) => manager.call(customerCall, { email });
  await manager.call(resendCall, { orderId, email: meant });
  await manager.call(resendCall, { orderId, email: meant });

  expect(await accountOf(typo)).toMatchObject({ bonuses: 0, subscriptions: [] });
  expect(await accountOf(meant)).toMatchObject({
    bonuses: 200,
    subscriptions: [{ visitsLeft: 2 }],
  });
  await manager.refund(orderId);
  expect(await accountOf(meant)).toMatchObject({ bonuses: 0, subscriptions: [] });
});

test('what a signed-in buyer earned stays theirs when the address changes', async ({ shop }) => {
  await shop.apply(afterSaleCatalog());
  const buyer = await shop.visitor();
  await signIn(shop, buyer);
  const { ord_num: orderId } = await buyer.buy([0]);
  await (await Member.manager(shop)).call(resendCall, { orderId, email: 'friend@example.com' });
  expect(await bonusesOf(shop)).toBe(200);
});

test('a manager refunds by the scale or in full, once, with a reason', async ({ shop }) => {
  await shop.apply(afterSaleCatalog({ refundScale: STATUTORY }));
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const { ord_num: orderId } = await buyer.buy([CHEAP_SEAT, CHEAP_SEAT + 1]);
  const { tickets } = await manager.file(orderId);
  expect(tickets[0]).toMatchObject({ paid: 1000, byScale: 500 });

  await expect(manager.refund(orderId, { reason: ' ' })).rejects.toThrow('bad-request');
  await expect(manager.refund(orderId, { amountSeen: 500 })).rejects.toThrow('price-changed');
  await manager.refund(orderId, { inFull: false, amountSeen: 500 });
  const second = { ticketIds: [tickets[1].id], reason: 'Goodwill' };
  expect(await outcomesOf([1, 2, 3].map(() => manager.refund(orderId, second)))).toEqual({
    ok: 1,
    'return-not-allowed': 2,
  });
  await shop.sweep();

  const file = await manager.file(orderId);
  expect(file).toMatchObject({
    status: 'refunded',
    log: [
      { amount: 1000, note: 'Goodwill' },
      { amount: 500, note: 'Ill' },
    ],
  });
  expect(
    file.transfers.map(({ kind, amount, state }) => `${kind} ${amount} ${state}`).sort(),
  ).toEqual(['payment 2000 succeeded', 'refund 1000 succeeded', 'refund 500 succeeded']);
  expect(await buyer.takenSeats()).toEqual([]);
  await expect(manager.file(99)).rejects.toThrow('order-not-found');
});

test('a used ticket cannot be refunded online, but a manager can refund it', async ({ shop }) => {
  await shop.apply(afterSaleCatalog());
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const { hash, ord_num, main } = await buyer.buy([0]);
  await manager.scan(main[0].ticketcode);
  await expect(returnTickets(shop, buyer, hash, [main[0].id])).rejects.toThrow(
    /ticket-used|return-not-allowed/,
  );
  expect(await shop.rows('refunds')).toEqual([]);
  await manager.refund(ord_num);
  expect(await shop.rows('refunds')).toHaveLength(1);
});

test('flagged money is asked about, sent again or settled by hand, and each is logged', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  await manager.refund((await buyer.buy([0])).ord_num);
  for (const seat of [1, 2]) await shop.payQuietly(await buyer.pay(await buyer.order([seat])));
  for (const method of ['paymentStatus', 'refund', 'refundStatus'] as const) {
    vi.spyOn(shop.bank, method).mockRejectedValue(new Error('The bank is down'));
  }
  for (let turn = 0; turn < 3; turn++) {
    await shop.sweep();
    shop.wait(25 * 60);
  }
  await manager.renewToken();
  const flagged = (await manager.call(flaggedCall, {})).sort((a, b) => a.orderId - b.orderId);
  expect(flagged.map(({ subject }) => subject)).toEqual(['refunds', 'payments', 'payments']);
  await expect(manager.call(askBankCall, flagged[1])).rejects.toThrow('payment-error');

  vi.restoreAllMocks();
  await manager.call(retryRefundCall, flagged[0]);
  expect(await manager.call(askBankCall, flagged[1])).toEqual({ settled: true });
  for (const reason of ['Refunded at the bank', 'A repeat'])
    await manager.call(settleCall, { ...flagged[2], reason });
  await shop.sweep();
  expect(await manager.call(flaggedCall, {})).toEqual([]);
  expect(await Promise.all([1, 2, 3].map((id) => manager.file(id)))).toMatchObject([
    { transfers: [{}, { state: 'succeeded' }], log: [{ action: 'retry-refund' }, {}] },
    { status: 'paid', log: [{ action: 'ask-bank' }] },
    { status: 'lapsed', log: [{ action: 'settle', note: 'Refunded at the bank' }] },
  ]);
});

test('bonuses and subscriptions are loaded once for each key, and the customer sees them', async ({
  shop,
}) => {
  await shop.apply(testCatalog({ subscription: { visits: 5, events: ['gala'] } }));
  const manager = await Member.manager(shop);
  const email = 'Li@Example.com';
  const { exists, products } = await manager.call(customerCall, { email });
  expect([exists, products.length]).toEqual([false, 1]);

  const bonuses = { key: randomUUID(), email, count: 300, reason: 'A prize' };
  const subscription = {
    key: randomUUID(),
    email,
    productId: products[0].id,
    reason: 'Last season’s',
  };
  await Promise.all(
    [1, 2].flatMap(() => [
      manager.call(loadBonusesCall, bonuses),
      manager.call(loadSubscriptionCall, subscription),
    ]),
  );
  expect(await manager.call(customerCall, { email })).toMatchObject({
    bonuses: 30_000,
    subscriptions: [{ visitsLeft: 5 }],
  });
  expect((await signIn(shop, await shop.visitor())).subscriptions).toHaveLength(1);

  await expect(manager.call(loadBonusesCall, { ...bonuses, count: -1 })).rejects.toThrow(
    'bad-request',
  );
  await expect(
    manager.call(loadSubscriptionCall, { ...subscription, productId: products[0].id + 1 }),
  ).rejects.toThrow('not-found');
  await expect(manager.sell([0], 2688)).rejects.toThrow('invalid-buyer');
});
