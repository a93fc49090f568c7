import { expect, type Locator, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';

const rising = (a: number, b: number) => a - b;

export const cartOf = (page: Page) => page.getByRole('complementary');
export const cartLines = (page: Page) => cartOf(page).getByRole('listitem');
export const modalOf = (page: Page) => page.locator(':modal');
export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** The countdown appears once the server has confirmed a hold. */
export const heldFor = (page: Page) => cartOf(page).getByRole('timer');

/** Makes a call with the page's own token. */
export async function callAs(page: Page, path: string, data: object) {
  const token = () => page.evaluate(() => localStorage.getItem('parterre.token'));
  // The page asks for its token only on the way to its first hold.
  await expect.poll(token).not.toBeNull();
  const response = await page.request.post(path, {
    data,
    headers: { 'X-CSRF-TOKEN': (await token())! },
  });
  return response.json();
}

export async function expectHolds(page: Page, seats: number[]) {
  await expect
    .poll(async () => {
      const { data } = await callAs(page, '/api/cart/list', {});
      return data?.map((hold: { seat_id: number }) => hold.seat_id).sort(rising);
    })
    .toEqual(seats.toSorted(rising));
}

export async function acceptTerms(page: Page) {
  // `all` does not wait for the form.
  await page.getByLabel('E-mail', { exact: true }).waitFor();
  for (const consent of await page.locator('[type=checkbox][required]').all())
    await consent.check();
}

export async function fillBuyer(page: Page) {
  await page.getByLabel('Full name').fill('Әлия O’Brien');
  await page.getByLabel('Phone', { exact: true }).fill('8 (916) 123-45-67');
  await page.getByLabel('E-mail', { exact: true }).fill('aliya@example.com');
  await acceptTerms(page);
}

export async function placeOrder(page: Page) {
  await fillBuyer(page);
  await cartOf(page).locator('[type=submit]').click();
  await expect(page.getByText('Not paid')).toBeVisible();
}

export async function answerBank(page: Page, decision: 'Pay' | 'Decline') {
  await button(page, /^Pay ./).click();
  // An event with special offers reminds of them first.
  const goOn = button(page, 'Go to payment');
  await goOn.or(button(page, decision)).waitFor();
  if (await goOn.isVisible()) await goOn.click();
  await button(page, decision).click();
}

/** Scans each ticket from a screenshot, and checks that its code is that seat's in the order. */
export async function expectTickets(page: Page, seats: number[]) {
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  const codes = page.getByRole('img', { name: /^QR code/ });
  await expect(codes).toHaveCount(seats.length);
  const hash = new URL(page.url()).pathname.split('/').at(-1);
  const { main } = await callAs(page, '/api/order/view/', { hash });

  const scanned = [];
  for (const code of await codes.all()) {
    const { data, width, height } = PNG.sync.read(await code.screenshot());
    const text = jsQR(new Uint8ClampedArray(data), width, height, {
      inversionAttempts: 'dontInvert',
    })?.data;
    scanned.push(main.find((line: { ticketcode: string }) => line.ticketcode === text));
  }
  expect(scanned.map((ticket) => ticket?.seat_id).sort(rising)).toEqual(seats.toSorted(rising));
  expect(new Set(scanned).size).toBe(seats.length);
}

/** A screen also retries by itself, so the network comes back only with the press. */
export async function restoreNetworkAndRetry(page: Page) {
  await page.exposeFunction('restoreNetwork', () => page.unrouteAll());
  await button(page, 'Try again').evaluate(async (retry: HTMLElement) => {
    await window.restoreNetwork();
    retry.click();
  });
}
