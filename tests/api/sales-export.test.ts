import Papa from 'papaparse';
import { expect } from 'vitest';
import { sumOf } from '../../src/contract/money.ts';
import { exportFileCall } from '../../src/contract/staff/office.ts';
import { addOffer, addPromo, afterSaleCatalog, payFor } from '../support/after-sale.ts';
import { test } from '../support/fixtures.ts';
import { Member } from '../support/staff.ts';
import { FLOOR } from '../support/test-catalog.ts';
import { reasonOf } from '../support/visitor.ts';

const column = (rows: Record<string, string>[], name: string) =>
  sumOf(rows.map((row) => Math.round(Number(row[name]) * 100)));

test('the export adds up to the payments and the refunds', async ({ shop }) => {
  await shop.apply(afterSaleCatalog());
  const manager = await Member.manager(shop);
  const buyer = await shop.visitor();
  const hash = await buyer.order([0, 1, 100], { crmClient: { REFERRAL: 'city-guide' } });
  await addOffer(buyer, hash, 'programme');
  await addPromo(buyer, hash, 'TENOFF');
  await manager.refund((await payFor(buyer, hash)).ord_num);
  await manager.refund((await manager.sell([2, 3], 5376)).orderId);
  await manager.sell([4], 0, { channel: 'complimentary' });
  await (await shop.visitor()).order([[FLOOR, 2]]);

  const late = await shop.visitor();
  const bankUrl = await late.pay(await late.order([5]));
  shop.wait(16);
  await (await shop.visitor()).buy([5]);
  await shop.payQuietly(bankUrl);
  await shop.callBack(bankUrl);
  await shop.sweep();

  const { rows } = await manager.exported();
  const [online, cash] = ['online', 'cash'].map((way) =>
    rows.filter(({ channel }) => channel === way),
  );
  const taken = (await shop.rows('payments')).filter(({ taken_at }) => taken_at !== null);
  expect(rows.map(({ kind }) => kind)).toEqual([
    ...Array(7).fill('sale'),
    'refund',
    'refund',
    'surplus',
  ]);
  expect(column(online, 'received')).toBe(sumOf(taken.map(({ amount }) => amount)));
  expect(column(online, 'refunded')).toBe(
    sumOf((await shop.rows('refunds')).map(({ amount }) => amount)),
  );
  expect([column(cash, 'received'), column(cash, 'refunded')]).toEqual([5376, 2688]);
  expect(rows[0]).toMatchObject({
    time: '2030-03-01 18:00',
    extras: '3.00',
    event: 'A Play',
    sector: 'Stalls',
    referral: 'city-guide',
    bank_id: taken.find(({ order_id }) => order_id === 1).bank_id,
  });
});

test('days are the venue’s, and a long export loses and repeats nothing', async ({ shop }) => {
  const manager = await Member.manager(shop);
  // 23:59 in Tokyo.
  shop.now = Date.parse('2030-03-01T14:59:00Z');
  await manager.sell([0], 2688);
  const [{ id: _order, ...order }] = await shop.rows('orders');
  const [{ id: _ticket, ...ticket }] = await shop.rows('tickets');
  const ids = Array.from({ length: 1100 }, (_, i) => i + 2);
  const midnight = shop.now + 60_000;
  await shop.db
    .insertInto('orders')
    .values(ids.map((id) => ({ ...order, hash: `${id}`, paid_at: midnight })))
    .execute();
  await shop.db
    .insertInto('tickets')
    .values(
      ids.map((id) => ({
        ...ticket,
        order_id: id,
        code: `${id}`,
        hash: `${id}`,
        voided_at: midnight,
      })),
    )
    .execute();

  const ordersOf = async (day: string) =>
    (await manager.exported(day, day)).rows.map((row) => Number(row.order));
  expect(await ordersOf('2030-03-01')).toEqual([1]);
  expect(await ordersOf('2030-03-02')).toEqual([...ids, ...ids]);
  for (const [from, to] of [
    ['2030-03-02', '2030-03-01'],
    ['2030-02-31', '2030-03-05'],
  ]) {
    await expect(manager.exported(from, to)).rejects.toThrow('bad-request');
  }
});

test('no cell starts with a formula, whichever separator a spreadsheet expects', async ({
  shop,
}) => {
  const manager = await Member.manager(shop);
  const names = ['=1+1', '@SUM(A1)', '-2+3', 'Li;=1+1', 'Li;"+1"', 'Li, "=1"'];
  for (const [seat, fio] of names.entries()) await (await shop.visitor()).buy([seat], { fio });
  await manager.refund(1, { reason: 'Ill\n=1+1\t=2' });
  const { text, rows } = await manager.exported();
  expect(rows.slice(0, -1).map(({ name }) => name.replaceAll("'", ''))).toEqual(names);
  for (const delimiter of [',', ';', '\t']) {
    const cells = Papa.parse<string[]>(text, { delimiter }).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  }
});

test('the file needs a key that a manager was given within the minute', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const key = 'a-key-of-another-deed';
  await manager.sell([0], 2688, { key });
  for (const wrong of [key, 'guess']) {
    await expect(manager.call(exportFileCall, { key: wrong })).rejects.toThrow('link-expired');
  }
  const address = await manager.exportAddress('2030-03-01', '2030-03-01');
  const response = await fetch(address);
  expect(await response.text()).toContain(',sale,');
  const { headers } = response;
  expect([headers.get('content-type'), headers.get('content-length')]).toEqual([
    'text/csv; charset=utf-8',
    null,
  ]);
  shop.wait(1);
  expect(reasonOf(await (await fetch(address)).json())).toBe('link-expired');
});
