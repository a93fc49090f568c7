import { expect, type Page } from '@playwright/test';
import { answerBank, button, callAs, cartOf, modalOf } from './buyer.ts';
import type { DemoShop } from './demo-shop.ts';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const submit = (page: Page) => cartOf(page).locator('[type=submit]').click();
export const chooseTime = (page: Page, time: string) =>
  button(page, new RegExp(`^${time}`)).click();
export const buyNow = (page: Page) => button(page, 'Buy just these now').click();

/** Presses plus on each of these rows of the price table. */
export async function addTickets(page: Page, ...rows: string[]) {
  for (const row of rows) await button(page, `One more: ${row}`).click();
}

export async function dismiss(page: Page, text: string) {
  await expect(modalOf(page)).toContainText(text);
  await button(modalOf(page), 'OK').click();
}

/** Waits for the page of a paid order, and returns the order as the server has it. */
export async function paidOrder(page: Page) {
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  return callAs(page, '/api/order/view/', { hash: new URL(page.url()).pathname.split('/').at(-1) });
}

export async function pay(page: Page) {
  await answerBank(page, 'Pay');
  return paidOrder(page);
}

export const ordersIn = (shop: DemoShop) =>
  shop.withDatabase((db) => db.selectFrom('orders').selectAll().orderBy('id').execute());

/** The server does what `send` asks, the buyer never hears of it, and tries again. */
export async function withAnswerLost(page: Page, path: string, send: () => Promise<unknown>) {
  let status = 0;
  await page.route(
    `**${path}`,
    async (route) => {
      status = (await route.fetch()).status();
      await route.abort();
    },
    { times: 1 },
  );
  await send();
  await expect(modalOf(page)).toContainText('could not be reached');
  expect(status).toBe(200);
  await button(modalOf(page), 'Try again').click();
}
