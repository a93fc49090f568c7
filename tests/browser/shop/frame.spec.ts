import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { chromiumLaunchOptions } from '../../../scripts/chromium.ts';
import { test } from './fixtures.ts';

/** Chromium with "Block third-party cookies" on, which shuts a foreign frame's storage too. */
async function strictBrowser(profile: string) {
  await mkdir(join(profile, 'Default'), { recursive: true });
  const preferences = { profile: { cookie_controls_mode: 1 } };
  await writeFile(join(profile, 'Default/Preferences'), JSON.stringify(preferences));
  return chromium.launchPersistentContext(profile, chromiumLaunchOptions());
}

test('a purchase completes in a frame on another site, with no cookies and no storage', async ({
  openShop,
}) => {
  const host = createServer((_, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(
      `<link rel="icon" href="data:,"><iframe src="${shop.origin}/?lang=en" width="1200" height="700"></iframe>`,
    );
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const { port } = host.address() as AddressInfo;
  // To a browser, localhost and 127.0.0.1 are different sites.
  const shop = await openShop({ FRAME_ORIGINS: `http://localhost:${port}` });
  await shop.change({ integration: true, cartMode: true });
  const browser = await strictBrowser(test.info().outputPath('profile'));
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://localhost:${port}`);
    const frame = page.frameLocator('iframe');
    const press = (name: string | RegExp) =>
      frame.getByRole('button', { name, exact: true }).click();

    await frame.getByRole('searchbox').fill('steppe');
    const inside = page.mainFrame().childFrames()[0];
    await expect(inside.evaluate(() => localStorage.length)).rejects.toThrow('SecurityError');
    expect(
      await inside.evaluate(
        () => ((document.cookie = 'a=1; SameSite=None; Secure'), document.cookie),
      ),
    ).toBe('');

    await frame.getByRole('link', { name: 'Music of the Great Steppe' }).click();
    await press(/^One more/);
    await press('Add to cart');
    await press('My cart: 1 ticket');
    await expect(frame.getByRole('heading', { level: 1 })).toHaveText('My cart');
    await frame.getByLabel('Full name').fill('Li');
    await frame.getByLabel('Phone', { exact: true }).fill('+86 138 0013 8000');
    await frame.getByLabel('E-mail', { exact: true }).fill('li@example.com');
    for (const consent of await frame.getByRole('checkbox').all()) await consent.check();
    await press('Place the order');
    await press(/^Pay ./);
    await press('Pay');
    await expect(frame.getByText('Paid', { exact: true })).toBeVisible();
    await expect(frame.getByRole('img', { name: /^QR code/ })).toBeVisible();
    expect(page.url()).toBe(`http://localhost:${port}/`);
    expect(errors).toEqual([]);

    await page.goto(`http://127.0.0.1:${port}`);
    await expect.poll(() => errors).toEqual([expect.stringContaining('frame-ancestors')]);
  } finally {
    await browser.close();
    host.close();
  }
});
