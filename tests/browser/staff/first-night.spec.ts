import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { YooKassa } from '../../support/banks/yookassa.ts';
import { runCommand, startCommand } from '../../support/command.ts';
import { Smtp } from '../../support/smtp.ts';
import { Clerk } from '../preview/clerk.ts';
import { callAs, expectTickets, placeOrder } from '../shop/buyer.ts';
import { test as base } from '../shop/fixtures.ts';
import { HallOnScreen } from '../shop/hall-on-screen.ts';
import {
  expectSound,
  lasso,
  openSection,
  press,
  scanByHand,
  signIn,
  verdictOf,
  watchPrinting,
} from './staff-pages.ts';

/** PUBLIC_URL has to name the port before the shop listens on it. */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  baseURL: async ({}, provide) => provide(`http://127.0.0.1:${await freePort()}`),
});

const SEAT_LIST = [
  'sector,row,seat,zone',
  ...[1, 2, 3, 4].flatMap((row) =>
    [1, 2, 3, 4, 5, 6].map((seat) => `Studio,${row},${seat},${row < 3 ? 'Front' : 'Back'}`),
  ),
].join('\n');

test('from parterre init to the door: publish a hall, sell, refund and scan', async ({
  page,
  rival: buyer,
  baseURL,
}, info) => {
  const folder = info.outputPath('shop');
  await mkdir(folder, { recursive: true });
  const [bank, smtp] = [await new YooKassa().listen(), await Smtp.start()];
  const env = { ...bank.env, ...smtp.env, PUBLIC_URL: baseURL, PORT: new URL(baseURL!).port };
  async function parterre(line: string) {
    const { code, output } = await runCommand(folder, line.split(' '), env);
    expect(code, output).toBe(0);
    return output.trim();
  }

  await parterre('init');
  await parterre('catalog apply shop.yaml');
  const server = startCommand(folder, ['serve'], env);
  try {
    await server.origin();
    const printed = await watchPrinting(page);
    await signIn(page, await parterre('staff invite anna@example.org --name Anna'));

    await test.step('the manager publishes a hall, and the catalogue takes it up', async () => {
      const buffer = Buffer.from(SEAT_LIST);
      await new Clerk(page).start({ name: 'Studio.csv', mimeType: 'text/csv', buffer });
      await press(page, 'Go to export');
      await press(page, 'Publish');
      await expect(page.getByText('published: studio')).toBeVisible();
      await expectSound(page);
      const file = join(folder, 'shop.yaml');
      const yaml = await readFile(file, 'utf8');
      await writeFile(file, yaml.replace('file: hall.csv', 'published: studio'));
      await parterre('catalog apply shop.yaml');
    });

    const screen = await HallOnScreen.open(buyer, 'play');
    const [refunded, kept] = await test.step('a buyer pays for two seats', async () => {
      await buyer.route(`${bank.origin}/checkout/*`, (route) => {
        bank.latest.state = 'paid';
        const location = bank.latest.sent.confirmation.return_url;
        return route.fulfill({ status: 303, headers: { location } });
      });
      await screen.add(0, 1);
      await placeOrder(buyer);
      await press(buyer, /^Pay ./);
      await expectTickets(buyer, [0, 1]);
      expect(bank.balance).toBe(525_000);
      const hash = new URL(buyer.url()).pathname.split('/').at(-1);
      const { main } = await callAs(buyer, '/api/order/view/', { hash });
      return main.map(({ ticketcode }: { ticketcode: string }) => ticketcode);
    });

    await test.step('the box office sells a third for cash, and refunds the first', async () => {
      await openSection(page, 'Showings');
      await page
        .getByRole('link', { name: /Our first play/ })
        .first()
        .click();
      await lasso(page, screen.hall, 23, 23);
      await press(page, 'Cash: ₽1,575');
      await press(page, 'Issue and print');
      await expect.poll(() => printed).toEqual([expect.stringContaining('Studio')]);

      await openSection(page, 'Orders');
      await page.getByRole('link', { name: /Әлия/ }).click();
      await page.getByRole('checkbox', { name: /seat 1/ }).check();
      await press(page, 'Refund the ticked ones');
      await page.getByLabel('Reason').fill('Illness');
      await press(page, 'Make the refund');
      await expect.poll(() => bank.balance).toBe(262_500);
      await expect.poll(() => smtp.to('aliya@example.com')).toHaveLength(2);
    });

    await test.step('the door admits each good ticket once', async () => {
      await openSection(page, 'Door');
      await page
        .getByRole('link', { name: /Our first play/ })
        .first()
        .click();
      await expect(page.getByText('0 / 2')).toBeVisible();
      const [paper] = /\b[\dA-F]{32}\b/.exec(printed[0])!;
      for (const [code, verdict] of [
        [kept, /Come in.*Studio, row 1, seat 2/],
        [refunded, /Ticket refunded/],
        [paper, /Come in.*row 4, seat 6/],
        [kept, /Already used.*Anna/],
      ] as const) {
        await scanByHand(page, code);
        await expect(verdictOf(page)).toContainText(verdict);
      }
      await expect(page.getByText('2 / 2')).toBeVisible();
    });
    expect(bank.rejections).toEqual([]);
  } finally {
    await page.close();
    await buyer.close();
    await server.stop();
    bank.close();
    await smtp.close();
  }
});
