import { expect, vi } from 'vitest';
import {
  filePath,
  findOrderCall,
  orderNumberCall,
  ticketViewCall,
} from '../../src/contract/order.ts';
import { resendCall } from '../../src/contract/staff/orders.ts';
import { afterSaleCatalog, payFor, refundAsStaff } from '../support/after-sale.ts';
import { pagesOf } from '../support/pdf.ts';
import { test } from '../support/smtp-fixtures.ts';
import { Member } from '../support/staff.ts';
import { FLOOR, showingAt } from '../support/test-catalog.ts';
import { BUYER } from '../support/visitor.ts';

async function download(shop, scope, hash, kind, lang = 'en') {
  const response = await fetch(`${shop.origin}${filePath(scope, hash, kind)}?lang=${lang}`);
  return { status: response.status, body: Buffer.from(await response.arrayBuffer()) };
}

test('the confirmation is in the buyer’s language, with a page for each ticket', async ({
  shop,
  smtp,
}) => {
  const buyer = await shop.visitor();
  const { hash, main } = await buyer.buy([12, [FLOOR, 2]], { lang: 'ru' });
  await shop.sweep();

  const [letter, ...more] = smtp.to(BUYER.email);
  expect(more).toEqual([]);
  expect(letter.link).toBe(`${shop.origin}/order/${hash}?lang=ru`);
  expect(letter.text).toContain('Партер, ряд 2, место 3\nТанцпол × 2');
  expect(letter.attachments.map(({ filename }) => filename)).toEqual([
    'order-1.pdf',
    'order-1.ics',
  ]);
  const pages = await pagesOf(letter.attachments[0].content);
  expect(pages).toEqual(main.map(({ ticketcode }) => expect.stringContaining(ticketcode!)));
  expect(pages[0]).toMatch(/Пьеса[^]*Партер[^]*Ваше место в зале/);
});

test.for([
  ['ch', '王小明'],
  ['kz', 'Әлия'],
  ['en', '王小明 Әлия Ғұмарқызы'],
])('in %s, %s can be extracted from the PDF', async ([lang, fio], { shop }) => {
  const { hash } = await (await shop.visitor()).buy([0], { lang, fio });
  const [page] = await pagesOf((await download(shop, 'order', hash, 'pdf', lang)).body);
  expect(page).toContain(fio);
  // A letter that its font lacks is extracted as NUL.
  expect(page).not.toContain('\0');
});

test('page, PDF and calendar agree on the day when the venue’s clocks go forward', async ({
  shop,
  onTestFinished,
}) => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(new Date(shop.now).getTimezoneOffset()).toBe(480);
  const catalog = afterSaleCatalog({ minutes: 90, showings: [showingAt('2030-03-31 03:30')] });
  catalog.venues.house.timeZone = 'Europe/Berlin';
  await shop.apply(catalog);

  const { hash, main } = await (await shop.visitor()).buy([0]);
  expect(main[0]).toMatchObject({ day: '31.03.2030', time: '03:30' });
  const [page] = await pagesOf((await download(shop, 'order', hash, 'pdf')).body);
  expect(page).toContain('Sunday, March 31, 2030 · 03:30');
  const calendar = (await download(shop, 'order', hash, 'ics')).body.toString();
  expect(calendar).toContain('DTSTART:20300331T013000Z\r\n');
  expect(calendar).toContain('DURATION:PT90M');
});

test('a showing that lasts all day has no time in the PDF or the calendar', async ({ shop }) => {
  await shop.apply(afterSaleCatalog({ showings: [showingAt('2030-03-20 00:00')] }));
  const { hash } = await (await shop.visitor()).buy([0]);

  const [page] = await pagesOf((await download(shop, 'order', hash, 'pdf')).body);
  expect(page).toContain('March 20, 2030 · 12+');
  const calendar = (await download(shop, 'order', hash, 'ics')).body.toString();
  expect(calendar).toContain('DTSTART;VALUE=DATE:20300320\r\n');
  expect(calendar).toContain('DTEND;VALUE=DATE:20300321\r\n');
});

test('the catalog’s words stay text in the calendar file', async ({ shop }) => {
  await shop.apply(afterSaleCatalog({ title: 'Yes; no,\nEND:VEVENT' }));
  const { hash } = await (await shop.visitor()).buy([0]);
  const calendar = (await download(shop, 'order', hash, 'ics')).body.toString();
  expect(calendar).toContain('SUMMARY:Yes\\; no\\,\\nEND:VEVENT\r\n');
});

test('a ticket’s link gives that ticket and nothing of the order', async ({ shop }) => {
  const buyer = await shop.visitor();
  const { hash, main, ord_num } = await buyer.buy([0, 1], { fio: 'Anna Karenina' });
  const link = main[0].tickethash_id!;
  const view = await buyer.call(ticketViewCall, { hash: link, lang: 'en' });
  expect(view.ticket).toEqual(main[0]);

  const everything = [
    JSON.stringify(view),
    ...(await pagesOf((await download(shop, 'ticket', link, 'pdf')).body)),
    (await download(shop, 'ticket', link, 'ics')).body,
  ].join();
  for (const secret of [hash, 'Karenina', BUYER.email, main[1].ticketcode, main[1].tickethash_id]) {
    expect(everything).not.toContain(secret);
  }
  await expect(buyer.view(link)).rejects.toThrow('order-not-found');
  await expect(buyer.call(ticketViewCall, { hash })).rejects.toThrow('not-found');

  await refundAsStaff(shop, ord_num, [main[0].id]);
  expect((await buyer.call(ticketViewCall, { hash: link })).ticket).toMatchObject({
    status_id: 70,
    ticketcode: null,
  });
  expect((await download(shop, 'ticket', link, 'pdf')).status).toBe(404);
  expect(await pagesOf((await download(shop, 'order', hash, 'pdf')).body)).toHaveLength(1);
});

test('an unpaid order has a number, but no code and no file', async ({ shop }) => {
  const buyer = await shop.visitor();
  const hash = await buyer.order([0]);
  const { main, ord_num } = await buyer.view(hash);
  expect(await buyer.call(orderNumberCall, { hash })).toEqual({ num: ord_num });
  expect(main[0]).toMatchObject({
    ticketcode: null,
    tickethash_id: null,
    _qrcode: null,
    _barcode: null,
  });
  expect((await download(shop, 'order', hash, 'pdf')).status).toBe(404);
  expect((await download(shop, 'order', hash, 'exe')).status).toBe(400);
});

test('an event chooses a barcode or no picture, and sold tickets keep theirs', async ({ shop }) => {
  const buyer = await shop.visitor();
  const before = await buyer.buy([0]);
  await shop.apply(afterSaleCatalog({ ticketCode: 'barcode' }));
  const { hash, main } = await buyer.buy([1]);
  expect(main[0]).toMatchObject({
    tickettype: 3,
    ticketcode: expect.stringMatching(/^\d{20}$/),
    _qrcode: null,
    _barcode: expect.stringMatching(/^data:/),
  });
  expect((await buyer.view(before.hash)).main[0].tickettype).toBe(1);
  await shop.apply(afterSaleCatalog({ ticketCode: 'none' }));
  expect((await buyer.view(hash)).main[0]).toMatchObject({ tickettype: 2, _barcode: null });
});

test('with mail down or mistyped the order gives its tickets, and the letter can follow', async ({
  shop,
  smtp,
}) => {
  smtp.down = true;
  smtp.unknown = ['li@exmaple.com'];
  const buyer = await shop.visitor();
  const { hash, ord_num } = await payFor(
    buyer,
    await buyer.order([0], { email: 'li@exmaple.com' }),
  );
  await shop.sweep();
  smtp.down = false;
  shop.wait(5);
  await shop.sweep();
  expect(smtp.letters).toEqual([]);
  const [{ ticketcode }] = (await buyer.view(hash)).main;
  expect(await pagesOf((await download(shop, 'order', hash, 'pdf')).body)).toEqual([
    expect.stringContaining(ticketcode!),
  ]);

  await (await Member.manager(shop)).call(resendCall, { orderId: ord_num, email: BUYER.email });
  await shop.sweep();
  expect(smtp.letters.map(({ recipients }) => recipients)).toEqual([[BUYER.email]]);
});

test('a lost link is mailed again, once, and the answer tells nobody who has orders', async ({
  shop,
  smtp,
}) => {
  const buyer = await shop.visitor();
  const { hash } = await buyer.buy([0]);
  await buyer.order([1]);
  await shop.sweep();
  smtp.letters.length = 0;

  const ask = (email: string) => buyer.call(findOrderCall, { email });
  expect(await ask('LI@example.com')).toEqual(await ask('nobody@example.com'));
  await ask(BUYER.email);
  await expect(ask('not an address')).rejects.toThrow('bad-request');
  await shop.sweep();
  expect(smtp.letters.map(({ link }) => link)).toEqual([expect.stringContaining(hash)]);
});
