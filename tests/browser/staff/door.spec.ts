import { writeFile } from 'node:fs/promises';
import { chromium, expect, type Page } from '@playwright/test';
import { encode } from 'uqr';
import { chromiumLaunchOptions } from '../../../scripts/chromium.ts';
import { inviteCall } from '../../../src/contract/staff/access.ts';
import { scanCall } from '../../../src/contract/staff/door.ts';
import { Member } from '../../support/staff.ts';
import type { TestShop } from '../../support/test-shop.ts';
import { UNREACHABLE } from '../shop/fixtures.ts';
import { test } from '../shop/payment-fixtures.ts';
import {
  expectSound,
  loseAnswer,
  press,
  scanByHand,
  signIn,
  SIZES,
  verdictOf,
} from './staff-pages.ts';

async function takeTheDoor(page: Page, till: TestShop) {
  const manager = await Member.manager(till);
  const { link } = await manager.call(inviteCall, { email: 'a@b.org', name: 'Ada', role: 'door' });
  await signIn(page, link.replace(till.origin, till.servers[1].origin));
  await page.getByRole('link', { name: /A Play.*March 10/ }).click();
  await expect(verdictOf(page)).toContainText('Scan a ticket');
}

async function codesOf(till: TestShop, seats: number[], showing = 0) {
  const { main } = await (await till.visitor('play', showing)).buy(seats, { fio: 'Әлия Ким' });
  return main.map(({ ticketcode }) => ticketcode!);
}

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use(options);

    test('an usher scans by hand, is told why not, and finds a ticket by name', async ({
      page,
      till,
    }) => {
      const [code] = await codesOf(till, [0, 11]);
      const [tomorrows] = await codesOf(till, [0], 1);
      await page.clock.install();
      await takeTheDoor(page, till);
      const verdict = verdictOf(page);

      await scanByHand(page, code);
      await expect(verdict).toContainText(/Come in.*Stalls, row 1, seat 1.*Әлия Ким · Best/);
      await expectSound(page);
      await page.getByRole('searchbox').focus();
      await scanByHand(page, code);
      await expect(verdict).toContainText(/Already used.*18:00 · Ada/);
      await expect(page.getByRole('searchbox')).toBeEmpty();
      // A wireless scanner that stalls halfway.
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
      await page.keyboard.type(tomorrows.slice(0, 16));
      await page.clock.runFor(900);
      await scanByHand(page, tomorrows.slice(16));
      await page.clock.resume();
      await expect(verdict).toContainText(/Another showing.*March 11/);

      await page.getByRole('searchbox').fill('әлия');
      await press(page, 'Find');
      await expect(page.getByRole('listitem')).toHaveCount(2);
      await expectSound(page);
      await press(page, 'Admit');
      await expect(verdict).toContainText(/Come in.*row 2, seat 2/);
      await expect(page.getByText('2 / 2')).toBeVisible();
    });
  });
}

test('a scanner works under a Russian keyboard layout', async ({ page, till }) => {
  const [code] = await codesOf(till, [0]);
  await takeTheDoor(page, till);
  const russian: Record<string, string> = { A: 'Ф', B: 'И', C: 'С', D: 'В', E: 'У', F: 'А' };
  const keys = code.split('').map((sign) => ({
    key: russian[sign] ?? sign,
    code: (russian[sign] ? 'Key' : 'Digit') + sign,
  }));
  await page.evaluate((all) => {
    for (const key of [...all, { key: 'Enter' }]) dispatchEvent(new KeyboardEvent('keydown', key));
  }, keys);
  await expect(verdictOf(page)).toContainText('Come in');
});

test.describe(() => {
  test.use({ expectedErrors: [UNREACHABLE] });

  test('a lost answer does not turn a good ticket into a used one', async ({ page, till }) => {
    const [code] = await codesOf(till, [0]);
    await takeTheDoor(page, till);
    await loseAnswer(page, scanCall);
    await scanByHand(page, code);
    await expect(verdictOf(page)).toContainText('Not checked');
    await expectSound(page);
    await scanByHand(page, code);
    await expect(verdictOf(page)).toContainText('Come in');
  });
});

/** One grey frame of video, with the code a little askew in the middle. */
function videoOf(code: string) {
  const [width, height, pixels, turn] = [640, 480, 7, 0.15];
  const { data, size } = encode(code, { ecc: 'M', border: 4 });
  const frame = Buffer.alloc(width * height * 1.5, 128);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [(i % width) - width / 2, Math.floor(i / width) - height / 2];
    const [column, row] = [x + y * turn, y - x * turn].map((at) =>
      Math.floor(at / pixels + size / 2),
    );
    if (data[row]?.[column] !== undefined) frame[i] = data[row][column] ? 50 : 190;
  }
  return Buffer.concat([
    Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\nFRAME\n`),
    frame,
  ]);
}

test('the camera reads a ticket once while it is held up, and contacts no one', async ({
  till,
}, info) => {
  const [code] = await codesOf(till, [0]);
  const video = info.outputPath('ticket.y4m');
  await writeFile(video, videoOf(code));
  const browser = await chromium.launch({
    ...chromiumLaunchOptions(),
    args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${video}`],
  });
  try {
    const context = await browser.newContext({ ...SIZES.phone, permissions: ['camera'] });
    const page = await context.newPage();
    const [requests, errors]: string[][] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    await takeTheDoor(page, till);
    await press(page, 'Scan with the camera');
    await expect(verdictOf(page)).toContainText('Come in');
    await page.locator('video').evaluate(async (picture: HTMLVideoElement) => {
      for (let frame = 0; frame < 10; frame++)
        await new Promise((shown) => picture.requestVideoFrameCallback(shown));
    });

    expect(requests.filter((address) => address.includes(scanCall.path))).toHaveLength(1);
    expect(requests.filter((address) => !address.startsWith(till.servers[1].origin))).toEqual([]);
    expect(errors).toEqual([]);
    // Last, as axe can keep the page from reading frames for so long that the code counts anew.
    await expectSound(page);
  } finally {
    await browser.close();
  }
});
