import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Sber } from '../../support/banks/sber.ts';
import { ShopWithBank } from '../../support/banks/shop-with-bank.ts';
import { testCatalog } from '../../support/test-catalog.ts';
import { TestShop } from '../../support/test-shop.ts';
import { button } from './buyer.ts';
import { test as base } from './fixtures.ts';

const WEB_FOLDER = join(import.meta.dirname, '../../../dist/web');

interface Fixtures {
  /** A shop in this process, so that a test can move its clock. */
  till: TestShop;
  /** Given, it is the shop's bank instead of the sandbox. */
  sber: Sber | undefined;
}

export const test = base.extend<Fixtures>({
  sber: undefined,
  till: async ({ sber }, provide) => {
    const folder = await mkdtemp(join(tmpdir(), 'parterre-payment-'));
    const till = sber ? new ShopWithBank({ folder }) : new TestShop({ folder });
    if (sber) till.env = { ...sber.env, FRAME_ORIGINS: sber.origin };
    await till.start();
    await till.apply(testCatalog());
    await till.addServer(WEB_FOLDER);
    await provide(till);
    await till.close();
    await rm(folder, { recursive: true });
  },
  baseURL: ({ till }, provide) => provide(till.servers[1].origin),
});

export const testWithSber = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  sber: async ({}, provide) => {
    const sber = await new Sber().listen();
    await provide(sber);
    sber.close();
  },
});

/** Opens a new order for seat 1. The page's clock runs, and can be moved on. */
export async function openOrder(page: Page, till: TestShop, changes = {}) {
  const hash = await (await till.visitor()).order([1], changes);
  await page.clock.install();
  await page.goto(`/order/${hash}?lang=en`);
  return hash;
}

export async function payBy(page: Page, way: RegExp) {
  await page.getByRole('radio', { name: way }).check();
  await button(page, /^Pay ./).click();
}
