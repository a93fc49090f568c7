import { expect, type Page } from '@playwright/test';
import { mailboxCall } from '../../../src/contract/mailbox.ts';
import { startRecaptcha } from '../../support/recaptcha.ts';
import { button, fillBuyer, modalOf } from './buyer.ts';
import type { DemoShop } from './demo-shop.ts';
import { expectAccessible, REFUSED, test, UNREACHABLE } from './fixtures.ts';
import { addTickets, buyNow, field, ordersIn, submit, withAnswerLost } from './table-buyer.ts';

const picture = (page: Page) => modalOf(page).locator('img[src]');

async function fillForm(page: Page, shop: DemoShop, event: string) {
  await page.goto(`${shop.origin}/event/${event}?lang=en`);
  await addTickets(page, 'Admission');
  await buyNow(page);
  await fillBuyer(page);
}

/** A person reads the picture. A test looks in the database. */
async function solve(page: Page, shop: DemoShop) {
  await expect(picture(page)).toBeVisible();
  const { code } = await shop.withDatabase((db) =>
    db.selectFrom('captchas').selectAll().orderBy('expires_at', 'desc').executeTakeFirstOrThrow(),
  );
  await field(page, 'Digits in the picture').fill(code);
  await page.keyboard.press('Enter');
}

test('the picture is replaced after a wrong code, and solved once for a retried order', async ({
  page,
  openShop,
  expectedErrors,
}) => {
  expectedErrors.push(UNREACHABLE);
  const shop = await openShop({ CAPTCHA: 'picture' });
  const before = (await ordersIn(shop)).length;
  await fillForm(page, shop, 'open-rehearsal');
  await submit(page);
  const given = await picture(page).getAttribute('src');
  await button(modalOf(page), 'Cancel').click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await submit(page);
  await expect(picture(page)).not.toHaveAttribute('src', given!);
  await expectAccessible(page);

  const guessed = await picture(page).getAttribute('src');
  await page.keyboard.type('111111');
  await page.keyboard.press('Enter');
  await expect(modalOf(page)).toContainText('Here is a new picture');
  await expect(picture(page)).not.toHaveAttribute('src', guessed!);
  await withAnswerLost(page, '/api/order/create', () => solve(page, shop));
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  expect(await ordersIn(shop)).toHaveLength(before + 1);
});

test('reCAPTCHA is unseen, and gives way to the picture when it doubts or is blocked', async ({
  page,
  openShop,
  expectedErrors,
}) => {
  expectedErrors.push(UNREACHABLE, REFUSED);
  const google = await startRecaptcha();
  try {
    const shop = await openShop(google.env);
    const before = (await ordersIn(shop)).length;
    await fillForm(page, shop, 'lectures');
    await withAnswerLost(page, '/api/order/create', () => submit(page));
    await expect(page).toHaveURL(/\/order\//);
    expect(new Set(google.checks.map(({ response }) => response)).size).toBe(2);

    google.verdict.score = 0.1;
    await fillForm(page, shop, 'open-rehearsal');
    await submit(page);
    await solve(page, shop);
    await expect(page).toHaveURL(/\/order\//);

    await page.route('**/recaptcha/api.js*', (route) => route.abort());
    await fillForm(page, shop, 'lectures');
    await submit(page);
    await solve(page, shop);
    await expect(page).toHaveURL(/\/order\//);
    expect([google.checks.length, (await ordersIn(shop)).length]).toEqual([3, before + 2]);
  } finally {
    await google.stop();
  }
});

test('a buyer who cannot see the picture gets a code by e-mail', async ({ page, openShop }) => {
  const shop = await openShop({ CAPTCHA: 'picture' });
  const subjects = async (): Promise<string[]> =>
    (await (await page.request.get(shop.origin + mailboxCall.path)).json()).map(
      ({ subject }: { subject: string }) => subject,
    );
  const codeField = field(page, 'Code from the letter to aliya@example.com');
  await fillForm(page, shop, 'open-rehearsal');
  await submit(page);
  await button(page, 'Get the code by e-mail').press('Enter');
  await expect(modalOf(page).getByLabel('E-mail', { exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(codeField).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('111111');
  await page.keyboard.press('Enter');
  await expect(modalOf(page).getByRole('alert')).toContainText('Ask for a new code');
  await expect(modalOf(page).getByLabel('E-mail', { exact: true })).toBeFocused();

  await page.keyboard.press('Enter');
  await expect.poll(subjects).toHaveLength(2);
  await codeField.fill(/\d{6}/.exec((await subjects())[0])![0]);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
});
