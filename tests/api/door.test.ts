import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { confirmNominalCall } from '../../src/contract/nominal.ts';
import { admitCall, doorCountCall, findTicketsCall } from '../../src/contract/staff/door.ts';
import { showingsCall } from '../../src/contract/staff/showings.ts';
import { openBookingEvents, payFor } from '../support/booking.ts';
import { test } from '../support/fixtures.ts';
import { Member } from '../support/staff.ts';
import { FIRST_NIGHT, FLOOR, testCatalog } from '../support/test-catalog.ts';

test('the door admits a ticket once, and says why it refuses', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const usher = await manager.hire('door');
  const order = await (await shop.visitor()).buy([0, 11], { fio: 'Әлия Ким' });
  const [refunded, good] = order.main.map(({ ticketcode }) => ticketcode!);
  const tomorrow = await (await shop.visitor('play', 1)).buy([0]);
  await manager.refund(order.ord_num);

  expect(await usher.scan(` ${good.toLowerCase()}\n`)).toMatchObject({
    verdict: 'admitted',
    ticket: { sector: 'Stalls', row: '2', seat: '2', kind: 'Best', visitor: 'Әлия Ким' },
  });
  shop.wait(5);
  expect(await manager.scan(good)).toMatchObject({
    verdict: 'used',
    usedBy: 'Usher',
    ticket: { usedAt: '2030-03-01 18:00' },
  });
  expect((await usher.scan(refunded)).verdict).toBe('refunded');
  expect(await usher.scan('https://example.org')).toMatchObject({
    verdict: 'unknown',
    ticket: null,
  });
  expect(await usher.scan(tomorrow.main[0].ticketcode)).toMatchObject({
    verdict: 'elsewhere',
    ticket: { status: 'valid', showing: { day: '11.03.2030' } },
  });
  expect(await usher.call(doorCountCall, { showingId: usher.showingId })).toMatchObject({
    admitted: 1,
    expected: 1,
  });
});

test('of many doors at the same instant, on two servers, one admits each ticket', async ({
  shop,
}) => {
  const manager = await Member.manager(shop, 'gala');
  const doors = [
    await manager.hire('door', 'North'),
    await manager.hire('door', 'South', await shop.addServer()),
  ];
  const { main } = await (await shop.visitor('gala')).buy([[FLOOR, 10]]);
  for (const { ticketcode } of main) {
    const scans = await Promise.all([0, 1, 0, 1, 0, 1].map((door) => doors[door].scan(ticketcode)));
    expect(scans.map(({ verdict }) => verdict).sort()).toEqual([
      'admitted',
      ...Array(5).fill('used'),
    ]);
  }
  expect((await shop.rows('staff_log')).filter(({ action }) => action === 'admit')).toHaveLength(
    10,
  );
});

test('a scan whose answer was lost can be repeated, but its key opens no other ticket', async ({
  shop,
}) => {
  const usher = await (await Member.manager(shop)).hire('door');
  const [first, second] = (await (await shop.visitor()).buy([0, 1])).main;
  const key = randomUUID();
  await usher.scan(first.ticketcode, key);
  await usher.scan(second.ticketcode);
  expect((await usher.scan(first.ticketcode, key)).verdict).toBe('admitted');
  expect((await usher.scan(second.ticketcode, key)).verdict).toBe('used');
});

test('the door finds this showing’s issued tickets by name or number, and admits them', async ({
  shop,
}) => {
  const usher = await (await Member.manager(shop)).hire('door');
  const order = await (await shop.visitor()).buy([0, 1], { fio: 'Пётр Семёнов' });
  await (await shop.visitor()).order([2], { fio: 'Пётр Семёнов' });
  const tomorrow = await (await shop.visitor('play', 1)).buy([3], { fio: 'Пётр Семёнов' });
  const { showingId } = usher;
  const find = (query: string) => usher.call(findTicketsCall, { showingId, query });

  for (const query of ['семенов', 'СЕМ пет', `№ ${order.ord_num}`]) {
    expect((await find(query)).map(({ seat }) => seat)).toEqual(['1', '2']);
  }
  for (const query of ['Семёнов Иван', `${tomorrow.ord_num}`, '%'])
    expect(await find(query)).toEqual([]);
  const found = await find('Пётр');
  expect(JSON.stringify(found)).not.toMatch(new RegExp(`example|916|${order.main[0].ticketcode}`));

  const admit = (ticketId: number) =>
    usher.call(admitCall, { key: randomUUID(), showingId, ticketId });
  expect((await admit(found[0].id)).verdict).toBe('admitted');
  expect((await usher.scan(order.main[0].ticketcode)).verdict).toBe('used');
  const unpaid = (await shop.rows('tickets')).find(({ code }) => code === null);
  expect((await admit(unpaid.id)).verdict).toBe('unknown');
});

test('a whole name is not lost among those that begin alike', async ({ shop }) => {
  const manager = await Member.manager(shop);
  await manager.sell([0], 2688, { fio: 'Пётр Иванов' });
  const { orderId } = await manager.sell([1], 2688, { fio: 'Иванов Иван' });
  const request = { showingId: manager.showingId, query: 'Иван Иванов' };
  expect(await manager.call(findTicketsCall, request)).toMatchObject([{ orderId }]);
});

test('a named ticket is found by its visitor, and shows their papers', async ({ shop }) => {
  await openBookingEvents(shop, { play: { namedTickets: { age: 'birth-date', document: true } } });
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const hash = await buyer.order([1]);
  expect(await manager.find('Li')).toEqual([1]);
  await buyer.call(confirmNominalCall, {
    hash,
    id: [1],
    surname: ['García'],
    name: ['José'],
    middleName: [''],
    date: ['01.03.1960'],
    docTypeId: [2],
    docNum: ['PA123'],
    checkboxList: [{ id: 1, checked: true }],
  });
  await payFor(buyer, hash);
  const request = { showingId: manager.showingId, query: 'josé garcía' };
  expect(await manager.call(findTicketsCall, request)).toMatchObject([
    { visitor: 'García José', papers: ['PA123', '01.03.1960'] },
  ]);
});

test('a season ticket is admitted once to each of its performances', async ({ shop }) => {
  const composition = [FIRST_NIGHT, '2030-03-12 19:00'].map((startsAt) => ({
    title: '',
    startsAt,
  }));
  await shop.apply(testCatalog({ composition }));
  const usher = await Member.manager(shop);
  const [{ ticketcode }] = (await (await shop.visitor()).buy([0])).main;
  for (const day of ['10', '12']) {
    shop.now = Date.parse(`2030-03-${day}T09:30Z`);
    await usher.renewToken();
    expect((await usher.call(doorCountCall, { showingId: usher.showingId })).admitted).toBe(0);
    expect((await usher.scan(ticketcode)).verdict).toBe('admitted');
    expect((await usher.scan(ticketcode)).verdict).toBe('used');
  }
});

test('a pass for whole days admits once on each, up to the last evening', async ({ shop }) => {
  const composition = ['10', '11'].map((day) => ({ title: '', startsAt: `2030-03-${day} 00:00` }));
  await shop.apply(testCatalog({ composition }));
  const usher = await Member.manager(shop);
  const [{ ticketcode }] = (await (await shop.visitor()).buy([0])).main;
  const verdicts = [];
  for (const at of ['10T10:00', '10T15:00', '11T10:00', '11T23:00']) {
    shop.now = Date.parse(`2030-03-${at}+09:00`);
    await usher.renewToken();
    verdicts.push((await usher.scan(ticketcode)).verdict);
  }
  expect(verdicts).toEqual(['admitted', 'used', 'admitted', 'used']);
  const { showings } = await usher.call(showingsCall, { lang: 'en' });
  expect(showings.map(({ id }) => id)).toContain(usher.showingId);
});
