import { expect, type Page } from '@playwright/test';
import {
  button,
  callAs,
  cartLines,
  expectHolds,
  fillBuyer,
  heldFor,
  modalOf,
  placeOrder,
  restoreNetworkAndRetry,
} from './buyer.ts';
import { test, UNREACHABLE } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(UNREACHABLE);
});

async function holdSeat(page: Page) {
  const theatre = await HallOnScreen.open(page, 'theatre', { showing: -3 });
  await theatre.add(...theatre.freeSeats(1));
}

/** The server makes the order, and the buyer never hears of it. */
async function orderAndLoseTheAnswer(page: Page) {
  await holdSeat(page);
  await fillBuyer(page);
  await page.route(
    '**/api/order/create-scheme',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Place the order').click();
  await expect(modalOf(page)).toContainText('could not be reached');
}

test('a cut network is told, loses nothing typed, and can be retried', async ({
  page,
  context,
}) => {
  const theatre = await HallOnScreen.open(page, 'theatre', { showing: -3 });
  const seats = theatre.freeSeats(2);
  await theatre.add(seats[0]);
  await expect(heldFor(page)).toBeVisible();
  await expectHolds(page, [seats[0]]);
  await fillBuyer(page);

  await context.setOffline(true);
  await theatre.add(seats[1]);
  await expect(modalOf(page)).toContainText('could not be reached');
  await expect(page.locator('aside li')).toHaveCount(1);
  await context.setOffline(false);
  const held = page.waitForEvent('requestfinished', (sent) => sent.url().endsWith('/cart/update'));
  await button(modalOf(page), 'Try again').click();
  await held;
  await expectHolds(page, seats);

  await context.setOffline(true);
  await button(page, 'Place the order').click();
  await button(modalOf(page), 'Close').click();
  await expect(cartLines(page)).toHaveCount(2);
  await expect(page.getByLabel('Full name')).toHaveValue('Әлия O’Brien');
  await context.setOffline(false);
  await button(page, 'Place the order').click();
  await expect(page.getByText('Not paid')).toBeVisible();
});

test('an order whose answer was lost is not placed twice', async ({ page }) => {
  await orderAndLoseTheAnswer(page);
  const { orders } = await callAs(page, '/api/cart/list', {});
  await button(modalOf(page), 'Try again').click();
  await expect(page).toHaveURL(new RegExp(`/order/${orders[0].hash}`));
  expect((await callAs(page, '/api/cart/list', {})).orders).toHaveLength(1);
});

test('an order whose answer was lost can be found after a reload', async ({ page }) => {
  await orderAndLoseTheAnswer(page);
  await page.reload();
  await page.getByRole('link', { name: /awaits payment/ }).click();
  await expect(page.getByText('Not paid')).toBeVisible();
});

test('a hall that did not load can be asked for again', async ({ page }) => {
  await page.route('**/api/scheme/map?*', (route) => route.abort());
  await page.goto('/scheme/season?lang=en');
  await expect(page.getByText('The hall scheme did not load')).toBeVisible();
  await restoreNetworkAndRetry(page);
  await expect(page.getByRole('application', { name: /^Hall scheme/ })).toBeVisible();
});

test('while the bank verifies, the page polls and invites no second payment', async ({ page }) => {
  await page.clock.install();
  await holdSeat(page);
  await placeOrder(page);
  // The sandbox bank always answers at once.
  await page.route('**/api/order/view/', async (route) => {
    const order = await (await route.fetch()).json();
    await route.fulfill({ json: { ...order, bank_code: 3 } });
  });
  await page.reload();
  await expect(page.getByText('The bank is checking your payment')).toBeVisible();
  await expect(button(page, /^Pay /)).toBeHidden();

  await page.unrouteAll({ behavior: 'wait' });
  await page.clock.runFor(20_000);
  await expect(button(page, /^Pay /)).toBeVisible();
});
