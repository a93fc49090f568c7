import { expect, type Locator, type Page } from '@playwright/test';
import { type Hall, seatPoint } from '../../../scheme-engine/model/index.ts';
import { managerLink } from '../../../src/server/staff/access/members.ts';
import type { TestShop } from '../../support/test-shop.ts';
import { expectAccessible } from '../shop/fixtures.ts';

export const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  },
} as const;

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).click();

export const dialogOf = (page: Page) => page.getByRole('dialog');
export const verdictOf = (page: Page) => page.getByRole('status', { name: 'Result of the check' });

export const openSection = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

export async function signIn(page: Page, link: string) {
  await page.goto(link.replace(/(\?lang=\w+)?#/, '?lang=en#'));
  await press(page, 'Sign in');
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
  await page.waitForURL(/\/(showings|door)\?/);
}

export async function signInAsManager(page: Page, { db, now }: TestShop) {
  await signIn(page, await managerLink(db, { email: 'boss@example.org', name: 'Boss' }, now));
}

/** No axe violation, and nothing wider than the window. */
export async function expectSound(page: Page) {
  // The door's green must not lapse while axe compares its colours.
  await verdictOf(page).evaluateAll((panels) => {
    for (const panel of panels) for (const lapse of panel.getAnimations()) lapse.pause();
  });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()!.width,
  );
}

/** Draws a box round two seats and all between them. */
export async function lasso(page: Page, hall: Hall, first: number, last: number) {
  await page.getByLabel('Select by lasso').check();
  const map = page.locator('[data-camera]');
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await map.scrollIntoViewIfNeeded();
  await expect(map).toHaveAttribute('aria-busy', 'false');
  const [x, y, k] = (await map.getAttribute('data-camera'))!.split(' ').map(Number);
  const box = (await map.boundingBox())!;
  const [[left, top], [right, bottom]] = [first, last].map((seat, i) => {
    const [at, margin] = [seatPoint(hall, seat), (i ? 1 : -1) * hall.seatRadius];
    return [box.x + x + (at.x + margin) * k, box.y + y + (at.y + margin) * k];
  });
  await page.mouse.move(left, top);
  await page.mouse.down();
  for (const [toX, toY] of [
    [right, top],
    [right, bottom],
    [left, bottom],
  ]) {
    await page.mouse.move(toX, toY, { steps: 3 });
  }
  await page.mouse.up();
}

/** From now on, printing in any frame notes the text that it would print. */
export async function watchPrinting(page: Page) {
  const printed: string[] = [];
  await page.exposeFunction('notePrinted', (text: string) => printed.push(text));
  await page.addInitScript('window.print = () => notePrinted(document.body.innerText)');
  return printed;
}

/** As a hand scanner does it. */
export async function scanByHand(page: Page, code: string) {
  await page.keyboard.type(`${code}\n`);
}

/** The next such call reaches the shop, but its answer never comes back. */
export const loseAnswer = (page: Page, { path }: { path: string }) =>
  page.route(`**${path}*`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
