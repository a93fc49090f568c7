import { readFile } from 'node:fs/promises';
import { expect, type Response } from '@playwright/test';
import { refundCall } from '../../../src/contract/staff/orders.ts';
import { sellCall } from '../../../src/contract/staff/showings.ts';
import { afterSaleCatalog, STATUTORY } from '../../support/after-sale.ts';
import { FLOOR, testHall } from '../../support/test-catalog.ts';
import { REFUSED, UNREACHABLE } from '../shop/fixtures.ts';
import { test } from '../shop/payment-fixtures.ts';
import {
  dialogOf,
  expectSound,
  lasso,
  loseAnswer,
  openSection,
  press,
  signIn,
  signInAsManager,
  SIZES,
  watchPrinting,
} from './staff-pages.ts';

for (const [size, options] of Object.entries(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use({ ...options, expectedErrors: [REFUSED] });

    test('a manager watches a showing, blocks, sells, postpones and cancels', async ({
      page,
      till,
    }) => {
      const printed = await watchPrinting(page);
      await signInAsManager(page, till);
      const firstNight = page.getByRole('link', { name: /A Play.*March 10/ });
      await expect(firstNight).toContainText('352 free');
      await expectSound(page);
      await firstNight.click();
      const totals = page.getByRole('row', { name: /^Total/ }).getByRole('cell');
      await expect(totals).toHaveText(['0', '0', '0', '352', '₽0']);

      await (await till.visitor()).buy([0, [FLOOR, 2]]);
      await (await till.visitor()).hold(1);
      await expect(totals).toHaveText(['3', '1', '0', '348', '₽37.88'], { timeout: 10_000 });

      await lasso(page, testHall(), 0, 29);
      await press(page, 'Block 28');
      await expect(totals.nth(2)).toHaveText('28');
      await lasso(page, testHall(), 20, 29);
      await press(page, 'Release 10');
      await expect(totals.nth(2)).toHaveText('18');

      await lasso(page, testHall(), 14, 25);
      await page.getByLabel(/^Pit/).fill('1');
      await expectSound(page);
      await press(page, 'Cash: ₽113.02');
      await expectSound(page);
      await press(dialogOf(page), 'Issue and print');
      await expect(page.getByText('Order no. 2 is issued')).toBeVisible();
      await expect.poll(() => printed).toEqual([expect.stringContaining('A Play')]);
      await expect(totals).toHaveText(['8', '1', '16', '327', '₽150.90']);

      await press(page, 'Postpone the showing');
      await page.getByLabel('New start').fill('2030-02-01T19:00');
      await page.getByLabel('Reason').fill('Touring');
      await press(page, 'Postpone and tell buyers');
      await expect(dialogOf(page).getByRole('alert')).toContainText('in the future');
      await page.getByLabel('New start').fill('2030-04-02T18:30');
      await press(page, 'Postpone and tell buyers');
      await expect(page.getByText(/April 2 · 18:30/)).toBeVisible();

      await press(page, 'Cancel the showing');
      await page.getByLabel('Reason').fill('Flood');
      await page.getByLabel('cannot be undone').check();
      await expectSound(page);
      await press(page, 'Cancel and refund everyone');
      await expect(page.getByText('Orders dealt with: 0 of 2')).toBeVisible();
      await till.sweep();
      await expect(page.getByText('Orders dealt with: 2 of 2')).toBeVisible();
      await expectSound(page);
      await expect(page.getByRole('heading', { name: 'Refund · Cash: ₽113.02' })).toBeVisible();
      await page.getByRole('link', { name: /^Order no. 2/ }).click();
      await page.getByRole('link', { name: 'The buyer’s order page' }).click();
      await expect(page.getByText('This showing has been cancelled')).toBeVisible();
      await expect(page.getByText('Show the code at the door')).toHaveCount(0);
    });

    test('a manager finds an order, corrects it, refunds, loads bonuses and exports', async ({
      page,
      till,
    }) => {
      await till.apply(afterSaleCatalog({ refundScale: STATUTORY }));
      await (await till.visitor()).buy([100, 101], { fio: 'Пётр Семёнов', email: 'p@exmaple.com' });
      await (await till.visitor()).buy([102]);
      await till.db
        .updateTable('payments')
        .set({ state: 'flagged', problem: 'unclear' })
        .where('order_id', '=', 2)
        .execute();
      await signInAsManager(page, till);

      await openSection(page, 'Orders');
      const orders = page.getByRole('link', { name: /^Order no/ });
      await expect(orders).toHaveCount(2);
      await expectSound(page);
      await page.getByRole('searchbox').fill('семенов');
      await press(page, 'Find');
      await expect(orders).toHaveCount(1);
      await orders.click();
      await page.getByLabel('E-mail').fill('p@example.com');
      await press(page, 'Save and send the tickets');
      await expect(page.getByText('on their way to p@example.com')).toBeVisible();

      await page.getByRole('checkbox', { name: /seat 2/ }).check();
      await press(page, 'Refund the ticked ones');
      await page.getByLabel('Amount').selectOption({ label: '₽10, in full, outside the scale' });
      await page.getByLabel('Reason').fill('Illness');
      await expectSound(page);
      await press(page, 'Make the refund');
      await expect(page.getByText('Refund · ₽10')).toBeVisible();
      await expectSound(page);

      await openSection(page, 'Payments 1');
      await expect(page.getByText('without the shop’s knowledge')).toBeVisible();
      await expectSound(page);
      await press(page, 'Mark as settled');
      await page.getByLabel('What was done').fill('Rang the bank');
      await press(dialogOf(page), 'Mark as settled');
      await expect(page.getByText('Nothing needs your attention')).toBeVisible();

      await openSection(page, 'Customers');
      await page.getByLabel('E-mail').fill('new@example.com');
      await press(page, 'Find');
      await page.getByLabel('How many to load').fill('250');
      await page.getByLabel('Reason').fill('A prize');
      await press(page, 'Load the bonuses');
      await expect(page.getByRole('heading', { name: 'Bonuses: 250' })).toBeVisible();
      await expectSound(page);

      await openSection(page, 'Export');
      await page.getByLabel('Last day').fill('2030-03-01');
      await page.getByLabel('First day').fill('2030-03-01');
      await expectSound(page);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        press(page, 'Download'),
      ]);
      expect(
        (await readFile(await download.path(), 'utf8')).match(/,(sale|refund),/g),
      ).toHaveLength(4);

      await openSection(page, 'Log');
      await expect(page.getByRole('listitem').locator('b')).toHaveText([
        'Exported sales',
        'Loaded bonuses',
        'Settled by hand',
        'Refunded',
        'Set the address and resent',
        'Signed in',
        'Invited',
      ]);
      await expectSound(page);
    });

    test('an invitation survives being opened, and revoking shuts the usher out', async ({
      page,
      rival,
      till,
    }) => {
      await page.goto('/staff/team?lang=en');
      await expect(page.getByRole('button', { name: 'Send me a link' })).toBeVisible();
      await expectSound(page);
      await signInAsManager(page, till);
      await openSection(page, 'Team');
      await page.getByLabel('Name').fill('Ada');
      await page.getByLabel('E-mail').fill('ada@example.org');
      await press(page, 'Invite');
      const link = await page.getByLabel('Link', { exact: true }).inputValue();
      await expectSound(page);

      // A mail scanner, even one that runs the page.
      await rival.goto(link, { waitUntil: 'networkidle' });
      await signIn(rival, link);
      await rival.goto('/staff/orders?lang=en');
      await expect(rival).toHaveURL('/door?lang=en');
      await expect(rival.getByRole('link', { name: /A Gala/ })).toBeVisible();

      await press(page, 'Revoke');
      await press(dialogOf(page), 'Revoke');
      await expect(page.getByRole('listitem')).toHaveCount(1);
      await rival.getByLabel('Event').selectOption('A Gala');
      await expect(rival.getByRole('button', { name: 'Send me a link' })).toBeVisible();

      await press(page, 'Sign out');
      await press(dialogOf(page), 'Sign out');
      await expect(page.getByRole('button', { name: 'Send me a link' })).toBeVisible();
    });
  });
}

test.describe(() => {
  test.use({ expectedErrors: [[REFUSED, UNREACHABLE], { scope: 'test' }] });

  test('trying again after a lost answer sells and refunds nothing more', async ({
    page,
    till,
  }) => {
    await watchPrinting(page);
    await signInAsManager(page, till);
    await page.getByRole('link', { name: /A Gala/ }).click();
    await lasso(page, testHall(), 100, 101);
    await press(page, 'Cash: ₽20');
    await loseAnswer(page, sellCall);
    await press(page, 'Issue and print');
    await expect(page.getByText('Sold: 2')).toBeVisible();
    await press(page, 'Issue and print');

    await page.getByRole('link', { name: 'Order no. 1 is issued' }).click();
    await page.getByRole('checkbox', { name: /seat 1/ }).check();
    await press(page, 'Refund the ticked ones');
    await page.getByLabel('Reason').fill('A slip');
    await loseAnswer(page, refundCall);
    await press(page, 'Make the refund');
    await expect(page.getByText('− ₽10')).toBeVisible();
    await Promise.all([page.waitForResponse(/refund/), press(page, 'Make the refund')]);
    expect((await till.rows('tickets')).map(({ refunded }) => refunded)).toEqual([1000, 0]);
  });
});

test('a buyer downloads nothing of the staff pages', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  const note = (response: Response) =>
    response.url().endsWith('.js') && scripts.push(response.text());
  page.on('response', note);
  await page.goto('/scheme/gala?lang=en');
  await expect(page.getByRole('button', { name: 'Best seats' })).toBeVisible();
  page.off('response', note);
  expect((await Promise.all(scripts)).join()).not.toMatch(
    /\/api\/staff|Select by lasso|No such ticket/,
  );
});
