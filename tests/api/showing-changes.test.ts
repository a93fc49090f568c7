import { expect } from 'vitest';
import { cancelCall, postponeCall } from '../../src/contract/staff/showings.ts';
import {
  afterSaleCatalog,
  bonusesOf,
  giveBonuses,
  refundedAt,
  returnTickets,
  spendBonuses,
} from '../support/after-sale.ts';
import { pagesOf } from '../support/pdf.ts';
import { signIn } from '../support/sign-in.ts';
import { test } from '../support/smtp-fixtures.ts';
import { Member } from '../support/staff.ts';
import { FIRST_NIGHT, SECOND_NIGHT, showingAt, testCatalog } from '../support/test-catalog.ts';

const BEST = 2688;

const NEW_START = '2030-04-02 18:30';

const postpone = (manager: Member, startsAt = NEW_START) =>
  manager.call(postponeCall, {
    showingId: manager.showingId,
    startsAt,
    reason: 'Touring',
  });

test('cancelling refunds and tells everyone once, across servers and a restart', async ({
  shop,
  smtp,
}) => {
  const manager = await Member.manager(shop);
  const orders = [];
  for (const seat of [0, 1, 2, 3]) {
    orders.push(await (await shop.visitor()).buy([seat], { email: `buyer${seat}@example.com` }));
  }
  const otherNight = await (await shop.visitor('play', 1)).buy([0]);
  const cash = await manager.sell([4], BEST, { email: 'cash@example.com' });
  await manager.scan(orders[0].main[0].ticketcode);
  await manager.refund(orders[1].ord_num);
  await shop.sweep();
  smtp.letters.length = 0;

  const request = { showingId: manager.showingId, reason: 'The lead has lost her voice' };
  await Promise.all([manager.call(cancelCall, request), manager.call(cancelCall, request)]);
  expect((await manager.watch()).progress).toEqual({ done: 0, total: 4 });
  await expect(manager.sell([5], BEST)).rejects.toThrow('not-on-sale');
  await shop.restart();
  await shop.addServer();
  await shop.sweep();
  await shop.sweep();

  expect((await manager.watch()).progress).toEqual({ done: 4, total: 4 });
  const refunds = (await shop.rows('refunds')).map(({ order_id, amount, state }) => [
    order_id,
    amount,
    state,
  ]);
  expect(refunds.sort(([a], [b]) => a - b)).toEqual(
    orders.map(({ ord_num }) => [ord_num, BEST, 'succeeded']),
  );
  expect(smtp.letters.flatMap(({ recipients }) => recipients).sort()).toEqual(
    ['buyer0', 'buyer2', 'buyer3', 'cash'].map((name) => `${name}@example.com`),
  );
  expect(smtp.to('buyer0@example.com')[0].text).toContain(request.reason);
  expect(smtp.to('cash@example.com')[0].text).toContain('The box office will return');
  expect((await manager.file(otherNight.ord_num)).status).toBe('paid');
  // The cash is still in the till, and is owed in full.
  expect((await manager.file(cash.orderId)).tickets).toMatchObject([
    { refunded: 0, byScale: BEST },
  ]);
  expect((await manager.watch()).cashOwed).toEqual([
    { orderId: cash.orderId, name: '', amount: BEST },
  ]);
  expect((await manager.scan((await manager.view(cash.hash)).main[0].ticketcode)).verdict).toBe(
    'cancelled',
  );
  await manager.refund(cash.orderId);
  expect((await manager.watch()).cashOwed).toEqual([]);
});

test('cancelling ends unpaid orders, so that nobody pays for nothing', async ({ shop }) => {
  await shop.apply(afterSaleCatalog());
  await giveBonuses(shop, 500);
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  await signIn(shop, buyer);
  const hash = await buyer.order([0]);
  await spendBonuses(buyer, hash, 500);
  const bankUrl = await buyer.pay(hash);
  await manager.call(cancelCall, { showingId: manager.showingId, reason: 'Flood' });
  await shop.sweep();

  expect(await buyer.view(hash)).toMatchObject({ paymentAllowed: false, reservetime: 0 });
  expect([await bonusesOf(shop), (await manager.watch()).held]).toEqual([500, []]);
  await buyer.decide(bankUrl, 'paid');
  expect(await refundedAt(shop, bankUrl)).toBe(BEST - 500);
});

test('an order that cannot be refunded holds up no other, and is tried again', async ({ shop }) => {
  const manager = await Member.manager(shop);
  for (const seat of [0, 1]) await (await shop.visitor()).buy([seat]);
  const setRefunded = (refunded: number) =>
    shop.db.updateTable('payments').set({ refunded }).where('order_id', '=', 1).execute();
  await setRefunded(1);
  await manager.call(cancelCall, { showingId: manager.showingId, reason: 'Flood' });
  await shop.sweep();
  expect((await manager.watch()).progress).toEqual({ done: 1, total: 2 });
  await setRefunded(0);
  shop.wait(1);
  await shop.sweep();
  expect((await manager.watch()).progress).toEqual({ done: 2, total: 2 });
});

test('postponing keeps tickets valid, tells buyers once and owes them a full refund', async ({
  shop,
  smtp,
}) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const order = await buyer.buy([0, 1]);
  const move = (startsAt: string) =>
    manager.call(postponeCall, { showingId: manager.showingId, startsAt, reason: 'Touring' });
  for (const time of ['2030-02-28 19:00', '2030-02-31 19:00']) {
    await expect(move(time)).rejects.toThrow('invalid-time');
  }
  await move('2030-04-02 18:30');
  await move('2030-04-02 18:30');
  await shop.sweep();

  const letters = smtp.letters.filter(({ subject }) => subject!.startsWith('New date'));
  expect(letters.map(({ text }) => text)).toEqual([
    expect.stringMatching(/April 2, 2030 · 18:30[^]*full refund/),
  ]);
  const pdf = letters[0].attachments.find(({ contentType }) => contentType === 'application/pdf');
  expect((await pagesOf(pdf!.content))[0]).toContain('April 2, 2030');
  expect((await buyer.view(order.hash)).main[0]).toMatchObject({
    day: '02.04.2030',
    time: '18:30',
  });
  expect((await manager.file(order.ord_num)).tickets[1]).toMatchObject({ byScale: BEST });
  expect((await manager.scan(order.main[0].ticketcode)).verdict).toBe('admitted');
});

test('an order that is paid just after a postponement has the refund it was offered', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const hash = await buyer.order([0]);
  const bankUrl = await buyer.pay(hash);
  await postpone(manager);
  await buyer.decide(bankUrl, 'paid');
  await returnTickets(shop, buyer, hash, [(await buyer.view(hash)).main[0].id]);
  expect(await refundedAt(shop, bankUrl)).toBe(BEST);
});

test('a shop that takes no refunds online sends postponed buyers to the box office', async ({
  shop,
  smtp,
}) => {
  await shop.apply(afterSaleCatalog({}, { onlineReturns: false }));
  await (await shop.visitor()).buy([0]);
  await postpone(await Member.manager(shop));
  await shop.sweep();
  const letter = smtp.letters.find(({ subject }) => subject!.startsWith('New date'));
  expect(letter!.text).toContain('the box office will refund you');
});

test('a postponed showing never sells the seats of another', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const { hash } = await buyer.buy([0]);
  await expect(postpone(manager, SECOND_NIGHT)).rejects.toThrow('time-taken');
  expect((await buyer.view(hash)).main[0]).toMatchObject({ day: '10.03.2030', change: null });

  await postpone(manager);
  const list = (...starts: string[]) =>
    shop.apply(testCatalog({ showings: starts.map((start) => showingAt(start)) }));
  await expect(list(NEW_START)).rejects.toThrow('keep it as it was');
  await expect(list(FIRST_NIGHT, NEW_START)).rejects.toThrow('the same seats twice');
  expect(await list(FIRST_NIGHT, SECOND_NIGHT)).toEqual([]);
});

test('a showing can move to the whole of today', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const { hash } = await buyer.buy([0]);
  await postpone(manager, '2030-03-01 00:00');
  expect((await buyer.view(hash)).main[0].day).toBe('01.03.2030');
});

test('a postponed start stays on the clock when the time zone is corrected', async ({ shop }) => {
  await postpone(await Member.manager(shop));
  const buyer = await shop.visitor('play', 1);
  const { hash } = await buyer.buy([0]);
  const catalog = testCatalog();
  catalog.venues.house.timeZone = 'Europe/Moscow';
  await shop.apply(catalog);
  expect((await buyer.view(hash)).main).toMatchObject([
    { day: '02.04.2030', time: '18:30', change: null },
  ]);
});
