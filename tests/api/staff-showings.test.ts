import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { toHallFile } from '../../scheme-engine/import/index.ts';
import { buildHall, draftOf } from '../../scheme-engine/model/index.ts';
import { logCall } from '../../src/contract/staff/access.ts';
import { publishHallCall } from '../../src/contract/staff/office.ts';
import {
  blockCall,
  cancelCall,
  postponeCall,
  releaseCall,
  showingsCall,
} from '../../src/contract/staff/showings.ts';
import { publishedHall } from '../../src/server/staff/published-halls.ts';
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
import {
  CHEAP_SEAT,
  FLOOR,
  PIT,
  showingAt,
  testCatalog,
  testHall,
  UNPRICED_SEAT,
} from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

const BEST = 2688;

const postpone = (manager: Member) =>
  manager.call(postponeCall, {
    showingId: manager.showingId,
    startsAt: '2030-04-02 18:30',
    reason: 'Touring',
  });

async function lasso(manager: Member, call: typeof blockCall, ...seats: number[][]) {
  const { hall } = (await manager.watch()).map;
  return (await manager.call(call, { showingId: manager.showingId, hall, seats })).changed;
}

test('a showing shows what is sold, held and blocked, and the revenue of each zone', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  await (await shop.visitor()).buy([0, 1, [FLOOR, 2]]);
  await (await shop.visitor()).hold(2, [FLOOR, 3]);
  await (await shop.visitor()).order([CHEAP_SEAT]);
  await lasso(manager, blockCall, [10, 15]);

  expect(await manager.watch()).toMatchObject({
    held: [
      [2, 3],
      [CHEAP_SEAT, CHEAP_SEAT + 1],
    ],
    blocked: [[10, 15]],
    zones: [
      { name: 'Best', sold: 2, held: 1, blocked: 5, free: 92, revenue: 2 * BEST },
      { name: 'Plain', sold: 0, held: 1, blocked: 0, free: 99, revenue: 0 },
      { name: 'Standing', sold: 2, held: 3, blocked: 0, free: 147, revenue: 1100 },
    ],
  });
  shop.wait(16);
  expect((await manager.watch()).held).toEqual([]);
});

test('a seat sold elsewhere counts as sold, and cannot be released', async ({ shop }) => {
  const soldElsewhere = [{ seatId: 0, quantity: 1 }];
  await shop.apply(testCatalog({ showings: [showingAt('2030-03-12 19:00', { soldElsewhere })] }));
  const manager = await Member.manager(shop);
  expect(await lasso(manager, releaseCall, [0, 1])).toBe(0);
  expect((await manager.watch()).zones[0]).toMatchObject({ sold: 1, blocked: 0, revenue: 0 });
});

test('showings are listed from tonight on, or from a day, or for one event', async ({ shop }) => {
  const usher = await (await Member.manager(shop)).hire('door');
  const listed = async (request: object) =>
    (await usher.call(showingsCall, { ...request, lang: 'en' })).showings.map(
      ({ title, day }) => `${title} ${day}`,
    );
  expect(await listed({ eventId: usher.eventId })).toEqual([
    'A Play 10.03.2030',
    'A Play 11.03.2030',
  ]);
  expect(await listed({ from: '2030-03-11' })).toEqual(['A Play 11.03.2030']);
  shop.now = Date.parse('2030-03-11T12:00:00Z');
  await usher.renewToken();
  expect(await listed({})).toEqual(['A Play 11.03.2030']);
});

test('a lasso blocks and releases only the seats that no buyer has', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  await buyer.buy([0]);
  await buyer.hold(1);
  expect(await lasso(manager, blockCall, [0, 210])).toBe(208);
  expect(await lasso(manager, blockCall, [0, 210])).toBe(0);
  await expect(buyer.hold(1, 2)).rejects.toThrow('seat-taken');

  expect(await lasso(manager, releaseCall, [0, 100], [101, 210])).toBe(207);
  expect(await buyer.takenSeats()).toEqual([0, 1, 100]);
  for (const runs of [
    [[0, 211]],
    [[5, 2]],
    [
      [0, 9],
      [0, 9],
    ],
    [[0, 2 ** 31 - 1]],
  ]) {
    await expect(lasso(manager, blockCall, ...runs)).rejects.toThrow('bad-request');
  }
  const stale = { showingId: manager.showingId, hall: 'older', seats: [[3, 4]] };
  await expect(manager.call(blockCall, stale)).rejects.toThrow('showing-changed');
});

test('the box office issues tickets at once, with no address, and once for each key', async ({
  shop,
  smtp,
}) => {
  const manager = await Member.manager(shop);
  const key = randomUUID();
  const sales = await Promise.all(
    [1, 2, 3].map(() => manager.sell([0, 1, 2, 3, 4], 5 * BEST, { key })),
  );
  expect(new Set(sales.map(({ hash }) => hash)).size).toBe(1);
  const { main } = await manager.view(sales[0].hash);
  expect(main.filter(({ ticketcode }) => ticketcode)).toHaveLength(5);
  await shop.sweep();
  expect([smtp.letters, await shop.rows('payments')]).toEqual([[], []]);
  const { entries } = await manager.call(logCall, { action: 'sell' });
  expect(entries).toMatchObject([{ member: 'Boss', amount: 5 * BEST, orderId: sales[0].orderId }]);
});

test('complimentary tickets cost nothing, and can take blocked seats', async ({ shop, smtp }) => {
  const manager = await Member.manager(shop);
  await lasso(manager, blockCall, [0, 2]);
  const guest = { channel: 'complimentary', fio: 'A Critic', email: 'critic@example.org' };
  const { orderId } = await manager.sell([0], 0, guest);
  expect(await manager.file(orderId)).toMatchObject({ status: 'paid', total: 0 });
  expect((await manager.watch()).blocked).toEqual([[1, 2]]);
  await shop.sweep();
  expect(smtp.to(guest.email)).toHaveLength(1);
});

test('the box office refuses what cannot be sold, and then keeps its blocks', async ({ shop }) => {
  const manager = await Member.manager(shop);
  await (await shop.visitor()).hold(1);
  await lasso(manager, blockCall, [0, 1]);
  const before = await shop.books();
  await expect(manager.sell([0, 1], 2 * BEST)).rejects.toThrow('seat-taken');
  await expect(manager.sell([UNPRICED_SEAT], 0)).rejects.toThrow('seat-taken');
  await expect(manager.sell([0], 1)).rejects.toThrow('price-changed');
  await expect(manager.sell([0], BEST, { email: 'no address' })).rejects.toThrow('invalid-buyer');
  const lines = [{ seatId: PIT, type: 0, quantity: 3 }];
  await expect(manager.sell([], 1650, { lines })).rejects.toThrow('seat-taken');
  expect(await shop.books()).toEqual(before);
});

test('the box office and the shop never sell one seat twice, and it sells after the start', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const crowd = await shop.crowd(6);
  const tries = crowd.flatMap((buyer) => [manager.sell([7], BEST), buyer.order([7])]);
  expect(await outcomesOf(tries)).toEqual({ ok: 1, 'seat-taken': 11 });
  shop.now = Date.parse('2030-03-10T10:05:00Z');
  expect(await manager.sell([8], BEST)).toMatchObject({ total: BEST });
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

test('a published hall gets a version when it changes, and a faulty one is refused', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const publish = (file: Uint8Array | string) =>
    manager.call(publishHallCall, { name: 'main', file: Buffer.from(file).toString() });
  const svg = (inner: string) => `<svg xmlns="http://www.w3.org/2000/svg">${inner}</svg>`;
  const first = toHallFile(testHall(svg('<rect width="1" height="1"/>')));
  expect([await publish(first), await publish(first)]).toEqual([{ version: 1 }, { version: 1 }]);
  const scripted = testHall(svg('<circle r="9" onclick="alert(1)"/><script>alert(1)</script>'));
  expect(await publish(toHallFile(scripted))).toEqual({ version: 2 });

  const draft = draftOf(testHall());
  const twice = buildHall({ ...draft, sectors: [draft.sectors[0], draft.sectors[0]] });
  for (const file of [toHallFile(twice), '{"format":', '']) {
    await expect(publish(file)).rejects.toThrow('hall-not-ready');
  }
  const latest = (await publishedHall(shop.db, 'main'))!;
  expect([
    latest.seats.count,
    latest.backdrop.includes('circle'),
    latest.backdrop.includes('alert'),
  ]).toEqual([210, true, false]);
  expect(await publishedHall(shop.db, 'other')).toBeUndefined();
});

test('the server is free for buyers while a large hall is being read', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const seats = Array.from(
    { length: 100_000 },
    (_, i) => `Stand ${i % 50},${Math.floor((i % 2000) / 50) + 1},${Math.floor(i / 2000) + 1}`,
  );
  const file = ['sector,row,seat', ...seats].join('\n');
  const before = performance.eventLoopUtilization();
  await manager.call(publishHallCall, { name: 'arena', file });
  expect(performance.eventLoopUtilization(before).utilization).toBeLessThan(0.4);
  expect((await publishedHall(shop.db, 'arena'))!.seats.count).toBe(100_000);
});
