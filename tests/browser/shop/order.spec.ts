import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { orderViewCall } from '../../../src/contract/order.ts';
import { postponeShowing } from '../../../src/server/catalog/change-showing.ts';
import { DAY_MS } from '../../../src/server/clock.ts';
import { transact } from '../../../src/server/database/transaction.ts';
import { afterSaleCatalog, giveBonuses, refundAsStaff } from '../../support/after-sale.ts';
import { pagesOf } from '../../support/pdf.ts';
import { signIn } from '../../support/sign-in.ts';
import { CHEAP_SEAT as CHEAP, showingAt } from '../../support/test-catalog.ts';
import { BUYER } from '../../support/visitor.ts';
import { button, modalOf } from './buyer.ts';
import { expectAccessible, PHONE, REFUSED } from './fixtures.ts';
import { test } from './payment-fixtures.ts';

const open = (page: Page, hash: string, query = '') => page.goto(`/order/${hash}?lang=en${query}`);

test.beforeEach(({ till }) => till.apply(afterSaleCatalog()));

test('the reminder leads to offers, which keep their limit and can be removed', async ({
  page,
  till,
}) => {
  await open(page, await (await till.visitor()).order([CHEAP, CHEAP + 1]));
  await button(page, 'Pay ₽20').click();
  await expectAccessible(page);
  await button(page, 'See the offers').click();

  const sidebar = modalOf(page);
  await expect.poll(async () => (await sidebar.boundingBox())?.width).toBe(480);
  await expect(button(sidebar, 'Add to the order')).toBeDisabled();
  const tables = sidebar.getByRole('group', { name: /^Table/ }).getByRole('checkbox');
  await tables.first().check();
  await expect(tables.last()).toBeDisabled();
  await sidebar
    .getByRole('group', { name: /^Programme/ })
    .getByLabel('seat 2')
    .check();
  await expect(sidebar.getByRole('definition')).toHaveText('₽12');
  await expectAccessible(page);
  await button(sidebar, 'Add to the order').click();

  await expect(button(page, 'Pay ₽32')).toBeVisible();
  await button(page, 'Remove Table').click();
  await button(page, 'Pay ₽23').click();
  await button(page, 'Pay').click();
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  await expect(page.getByText('Extras Programme')).toBeVisible();
  await expect(button(page, 'Remove Programme')).toHaveCount(0);
  await expectAccessible(page);
});

test('a promo code and bonuses bring an order to nothing, and it is issued', async ({
  page,
  till,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  await giveBonuses(till, 1500);
  const buyer = await till.visitor();
  await signIn(till, buyer);
  await page.addInitScript((token) => localStorage.setItem('parterre.token', token), buyer.token);
  await open(page, await buyer.order([CHEAP, CHEAP + 1]));

  const promo = page.getByLabel('Promo code', { exact: true });
  await promo.fill('no');
  await expect(button(page, 'Apply')).toBeDisabled();
  await promo.fill('nope');
  await promo.press('Enter');
  await expect(promo).toHaveAccessibleDescription('Wrong promo code');
  await expect(promo).toHaveCSS('text-transform', 'uppercase');
  await expectAccessible(page);
  await promo.fill('half');
  await button(page, 'Apply').click();
  await expect(button(page, 'Pay ₽10')).toBeVisible();
  await button(page, 'Cancel the promo code').click();

  const bonuses = page.getByLabel('Bonuses, up to 15');
  for (const wrong of ['0', '16', '1.5', '-1']) {
    await bonuses.fill(wrong);
    await expect(button(page, 'Spend')).toBeDisabled();
  }
  await bonuses.fill('12');
  await expect(page.getByText('Left on your card: 3')).toBeVisible();
  await button(page, 'Spend').click();
  await expect(button(page, 'Pay ₽8')).toBeVisible();
  await expectAccessible(page);

  await promo.fill('tenoff');
  await button(page, 'Apply').click();
  await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(2);
});

test.describe('on a phone in another time zone', () => {
  test.use({ ...PHONE, timezoneId: 'America/Los_Angeles' });

  test('codes are swiped one by one, and a ticket opens alone with its PDF', async ({
    page,
    till,
    context,
  }) => {
    const { hash, main, ord_num } = await (await till.visitor()).buy([0, 1, 2]);
    await open(page, hash);
    await button(page, 'Show the QR code').nth(1).click();
    const codes = modalOf(page).getByRole('img');
    await expect(codes.nth(1)).toBeInViewport({ ratio: 1 });
    await expect(codes.nth(0)).not.toBeInViewport();
    await expectAccessible(page);

    const { x, y } = (await codes.nth(1).boundingBox())!;
    const touch = await context.newCDPSession(page);
    for (let step = 0; step <= 10; step++) {
      const touchPoints = [{ x: x + 200 - step * 25, y: y + 90 }];
      await touch.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(codes.nth(2)).toBeInViewport({ ratio: 1 });
    await expect(modalOf(page).getByRole('status')).toHaveText('3 / 3');
    await page.keyboard.press('Escape');

    const opened = context.waitForEvent('page');
    await page.getByRole('link', { name: 'Open the ticket' }).first().click();
    const tab = await opened;
    await expect(tab.getByRole('img', { name: /^QR code/ })).toHaveCount(1);
    await expect(tab.getByText('Sunday, March 10, 2030 · 19:00').first()).toBeVisible();
    expect(await tab.content()).not.toContain(hash);
    await expectAccessible(tab);

    const downloaded = tab.waitForEvent('download');
    await tab.getByRole('link', { name: 'Download PDF' }).click();
    const [text] = await pagesOf(await readFile(await (await downloaded).path()));
    expect(text).toContain(main[0].ticketcode);
    expect(text).toContain('Sunday, March 10, 2030 · 19:00');

    await refundAsStaff(till, ord_num, [main[0].id]);
    await tab.reload();
    await expect(tab.getByRole('alert')).toContainText('no longer valid');
    await expect(tab.getByRole('img', { name: /^QR code/ })).toHaveCount(0);
  });
});

test('a barcode has its size, `?print` prints once, and a missing picture is reported', async ({
  page,
  till,
}) => {
  await till.apply(afterSaleCatalog({ ticketCode: 'barcode' }));
  const { hash } = await (await till.visitor()).buy([0]);
  await page.addInitScript(() => {
    window.print = () =>
      void (document.body.dataset.prints = `${document.body.dataset.prints ?? ''}+`);
  });
  await open(page, hash, '&print');
  await expect(page.locator('body')).toHaveAttribute('data-prints', '+');
  const barcode = page.getByRole('img', { name: /^Barcode/ });
  await expect(barcode).toHaveCSS('width', '240px');
  await expect(barcode).toHaveCSS('height', '102px');

  await page.route(`**${orderViewCall.path}`, async (route) => {
    const json = await (await route.fetch()).json();
    json.main[0]._barcode = null;
    await route.fulfill({ json });
  });
  await open(page, hash);
  await button(page, 'Show the barcode').click();
  await expect(modalOf(page)).toContainText(/The barcode could not be opened!.*-9999/);
});

test('the order tells of a postponement, and leads on to the visitors’ names', async ({
  page,
  till,
}) => {
  const buyer = await till.visitor();
  const { hash } = await buyer.buy([0]);
  await transact(till.db, (trx) => postponeShowing(trx, buyer.showingId, till.now + 20 * DAY_MS));
  await open(page, hash);
  await expect(page.getByText(/has been moved/)).toBeVisible();

  await till.apply(afterSaleCatalog({ namedTickets: {} }));
  const named = await buyer.order([1]);
  await open(page, named);
  await expect(button(page, /^Pay ./)).toHaveCount(0);
  await page.getByRole('link', { name: 'Enter the visitors' }).click();
  await expect(page).toHaveURL(new RegExp(`/nominal-tickets/${named}`));
});

test('a showing that lasts all day has no time on the order or its return', async ({
  page,
  till,
}) => {
  await till.apply(afterSaleCatalog({ showings: [showingAt('2030-03-20 00:00')] }));
  await open(page, (await (await till.visitor()).buy([0])).hash);
  const dates = page.getByText('March 20, 2030');
  await expect(dates).toHaveText(Array(2).fill('Wednesday, March 20, 2030'));
  await page.getByRole('link', { name: 'Return tickets' }).click();
  await expect(dates).toHaveText(['Wednesday, March 20, 2030']);
});

test('a lost link is asked for by e-mail', async ({ page, till }) => {
  await (await till.visitor()).buy([0]);
  await page.goto('/find-order?lang=en');
  await button(page, 'Send my tickets').click();
  await expect(page.getByLabel('E-mail')).toHaveAccessibleDescription(/not valid/);
  await page.getByLabel('E-mail').fill(BUYER.email);
  await button(page, 'Send my tickets').click();
  await expect(page.getByText(`If ${BUYER.email} has paid orders`)).toBeVisible();
  await expectAccessible(page);
  await till.sweep();
  expect(await till.rows('mailbox')).toHaveLength(2);
});
