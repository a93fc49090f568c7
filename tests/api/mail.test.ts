import { expect } from 'vitest';
import { letterCall, mailboxCall } from '../../src/contract/mailbox.ts';
import { MINUTE_MS } from '../../src/server/clock.ts';
import { createServer } from '../../src/server/create-server.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { type Letter, queueLetter } from '../../src/server/mail/letter.ts';
import { openMailer } from '../../src/server/mail/mailer.ts';
import { GIVE_UP_AFTER_MS } from '../../src/server/mail/send-letters.ts';
import { keepRunning } from '../../src/server/running-shop.ts';
import { sweep } from '../../src/server/sweeper.ts';
import { test } from '../support/smtp-fixtures.ts';
import type { TestShop } from '../support/test-shop.ts';

const LETTER: Letter = {
  to: 'aliya@example.com',
  language: 'kz',
  subject: 'Әлия 王小明',
  paragraphs: ['First line\nsecond line'],
  link: { label: 'Open', path: '/order/secret?step=2#key' },
};

const queue = (shop: TestShop, changes: Partial<Letter> = {}) =>
  transact(shop.db, (trx) => queueLetter(trx, { ...LETTER, ...changes }, shop.now));

const waiting = async (shop: TestShop) =>
  (await shop.rows('outbox')).filter(({ run_at }) => run_at !== null).length;

test('two servers send a letter once, and keep nothing of it', async ({ shop, smtp }) => {
  shop.env.PUBLIC_URL = 'https://tickets.example.org';
  await shop.restart();
  await shop.addServer();
  await queue(shop);
  await shop.sweep();
  shop.wait(120);
  await shop.sweep();

  expect(smtp.letters).toMatchObject([
    {
      recipients: [LETTER.to],
      from: { value: [{ name: 'Box office', address: 'box@example.org' }] },
      subject: LETTER.subject,
      text: expect.stringContaining(LETTER.paragraphs[0]),
      html: expect.stringContaining('First line<br>second line'),
      link: 'https://tickets.example.org/order/secret?step=2&lang=kz#key',
    },
  ]);
  expect(JSON.stringify(await shop.rows('outbox'))).not.toMatch(/secret|aliya/);
});

test('what people typed stays text in the page and in the headers', async ({ shop, smtp }) => {
  const typed = '<img src=x>"\r\nBcc: other@example.com';
  await queue(shop, { subject: typed, paragraphs: [typed], link: { label: typed, path: '/"<' } });
  await shop.sweep();
  const [letter] = smtp.letters;
  expect(letter.recipients).toEqual([LETTER.to]);
  expect(letter.headers.has('bcc')).toBe(false);
  expect(letter.html).not.toContain('<img');
  expect(letter.html).toContain('&lt;img src=x&gt;&quot;');
});

test('letters wait while the mail server is down', async ({ shop, smtp }) => {
  smtp.down = true;
  await queue(shop);
  await queue(shop, { to: 'li@example.com' });
  await shop.sweep();
  expect([smtp.letters.length, await waiting(shop)]).toEqual([0, 2]);

  smtp.down = false;
  shop.wait(1);
  await shop.sweep();
  expect([smtp.letters.length, await waiting(shop)]).toEqual([2, 0]);
});

test('letters share a connection, which ends when the server stops', async ({ shop, smtp }) => {
  for (let i = 0; i < 3; i++) await queue(shop, { urgent: i === 0 });
  await keepRunning(shop.servers[0]).stop();
  expect([smtp.letters.length, smtp.connections, await waiting(shop)]).toEqual([3, 1, 0]);
  // A connection that is merely left idle ends after five seconds.
  await expect.poll(() => smtp.server.connections.size, { timeout: 4500 }).toBe(0);
  expect(shop.logs).toEqual([]);
});

test('a connection that the mail server drops delays no letter', async ({ shop, smtp }) => {
  await queue(shop);
  await shop.sweep();
  for (const connection of smtp.server.connections) connection.close();
  await queue(shop);
  await shop.sweep();
  expect([smtp.letters.length, smtp.connections, await waiting(shop)]).toEqual([2, 2, 0]);
});

test('a letter waits out an outage that begins on an open connection', async ({ shop, smtp }) => {
  await queue(shop);
  await shop.sweep();
  smtp.down = true;
  await queue(shop);
  await shop.sweep();
  expect([smtp.letters.length, await waiting(shop)]).toEqual([1, 1]);

  smtp.down = false;
  shop.wait(1);
  await shop.sweep();
  expect([smtp.letters.length, await waiting(shop)]).toEqual([2, 0]);
});

test('a refused address holds up no other letter, and is not logged', async ({ shop, smtp }) => {
  smtp.unknown = [LETTER.to];
  await queue(shop);
  await queue(shop, { to: 'li@example.com' });
  await shop.sweep();
  expect(smtp.letters).toMatchObject([{ recipients: ['li@example.com'] }]);
  expect(await waiting(shop)).toBe(0);
  expect(shop.logs).toEqual([expect.stringContaining('given up')]);
  expect(shop.logs[0]).not.toMatch(/secret|aliya/);
});

test('an urgent letter does not wait behind the others', async ({ shop, smtp }) => {
  await queue(shop);
  shop.wait(1);
  await queue(shop, { to: 'li@example.com', urgent: true });
  await shop.sweep();
  expect(smtp.letters.flatMap(({ recipients }) => recipients)).toEqual([
    'li@example.com',
    LETTER.to,
  ]);
});

test('an order’s tickets are attached', async ({ shop, smtp }) => {
  await (await shop.visitor()).buy([0]);
  await shop.sweep();
  const pdf = smtp.letters[0].attachments.find(
    ({ contentType }) => contentType === 'application/pdf',
  );
  expect(pdf?.content.toString('latin1', 0, 5)).toBe('%PDF-');
}, 60_000);

test('a letter is given up after three days', async ({ shop, smtp }) => {
  smtp.down = true;
  await queue(shop);
  shop.wait(GIVE_UP_AFTER_MS / MINUTE_MS);
  await shop.sweep();
  expect(await waiting(shop)).toBe(1);
  shop.wait(60);
  await shop.sweep();
  expect(await waiting(shop)).toBe(0);
});

test('a demo without a mail server shows its letters', async ({ shop }) => {
  await queue(shop);
  await shop.sweep();
  const visitor = await shop.visitor();
  const [{ id, ...heading }] = await visitor.call(mailboxCall, {});
  expect(heading).toEqual({ to: LETTER.to, subject: LETTER.subject, sentAt: shop.now });
  expect((await visitor.call(letterCall, { id })).link?.address).toContain('/order/secret');
  await expect(visitor.call(letterCall, { id: id + 1 })).rejects.toThrow('not-found');
});

test('a demo with a mail server shows none', async ({ shop, smtp }) => {
  await queue(shop);
  await shop.sweep();
  expect(smtp.letters).toHaveLength(1);
  await expect((await shop.visitor()).call(mailboxCall, {})).rejects.toThrow('not-found');
});

test('a real shop shows none, and keeps them until it has a mail server', async ({ shop }) => {
  const real = await createServer({
    db: shop.db,
    clock: () => shop.now,
    providers: [],
    logTo: process.stderr,
    env: {},
  });
  await queue(shop);
  await sweep(real.shop);
  expect(await waiting(shop)).toBe(1);
  expect((await real.app.inject(mailboxCall.path)).statusCode).toBe(404);
  await real.app.close();
});

test('wrong mail settings are named, and the password is not', () => {
  const SMTP_URL = 'smtp://user:hunter2@127.0.0.1';
  expect(() => openMailer({ SMTP_URL })).toThrow(/^(?!.*hunter2).*MAIL_FROM/);
  expect(() => openMailer({ SMTP_URL, MAIL_FROM: 'Box office' })).toThrow('MAIL_FROM');
  expect(() => openMailer({ SMTP_URL: 'user:hunter2@127.0.0.1' })).toThrow(
    /^SMTP_URL takes(?!.*hunter2)/,
  );
});
