import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import type { ShopDetails } from '../../../src/server/catalog/description/index.ts';
import { type DemoShop, startDemoShop, startDemoShopWith } from './demo-shop.ts';

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export const SCREENS = {
  'a desktop': {},
  'a phone in the dark': { ...PHONE, colorScheme: 'dark' },
} as const;

interface Fixtures {
  /** What the console may show without failing the test. */
  expectedErrors: RegExp[];
  /** A page in a browser of its own, as another buyer. */
  rival: Page;
  /** Changes fields of the shared shop, such as `cartMode`, until the test ends. */
  changeShop: (details: Partial<ShopDetails>) => Promise<void>;
  /** Starts another shop with these environment variables, until the test ends. */
  openShop: (settings?: Record<string, string>) => Promise<DemoShop>;
}

/** One shop serves all tests of a worker, so each test picks seats that are still free. */
export const test = base.extend<Fixtures, { shop: DemoShop }>({
  shop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, provide) => {
      const shop = await startDemoShop();
      await provide(shop);
      await shop.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ shop }, provide) => provide(shop.origin),
  // oxlint-disable-next-line no-empty-pattern -- as above
  expectedErrors: ({}, provide) => provide([]),

  context: async ({ context, expectedErrors }, provide) => {
    const errors: string[] = [];
    context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    context.on('weberror', (failure) => errors.push(String(failure.error())));
    await provide(context);
    expect(errors.filter((error) => !expectedErrors.some((ok) => ok.test(error)))).toEqual([]);
  },

  rival: async ({ browser, baseURL }, provide) => {
    const context = await browser.newContext({ baseURL });
    await provide(await context.newPage());
    await context.close();
  },

  changeShop: async ({ shop }, provide) => {
    let before: Partial<ShopDetails> = {};
    await provide(async (details) => {
      before = { ...(await shop.change(details)), ...before };
    });
    await shop.change(before);
  },

  openShop: async ({ context }, provide) => {
    const shops: DemoShop[] = [];
    await provide(async (settings = {}) => {
      shops.push(await startDemoShopWith(settings));
      return shops.at(-1)!;
    });
    // A page that outlived its shop would log the requests that fail.
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(shops.map((shop) => shop.stop()));
  },
});

/** Chromium logs every refusal and every failed request by itself. */
export const REFUSED = /the server responded with a status of 4/;
export const UNREACHABLE = /net::ERR_/;

export async function expectAccessible(page: Page) {
  // Half way through a fade, a colour has a contrast that the page never rests at.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)])).toEqual([]);
}
