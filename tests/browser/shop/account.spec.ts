import { expect, type Page } from '@playwright/test';
import { Visitor } from '../../support/visitor.ts';
import { button, callAs, modalOf } from './buyer.ts';
import { expectAccessible, REFUSED, SCREENS, test, UNREACHABLE } from './fixtures.ts';
import { signInLetterAfter, signIn } from './mailbox.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test('a customer registers, enters from the mail page and signs out', async ({
      page,
      context,
      expectedErrors,
    }) => {
      const email = `${crypto.randomUUID()}@example.com`;
      await page.goto('/?lang=en');
      await button(page, 'My account').click();
      await expectAccessible(page);
      await link(page, 'Register').click();
      await button(page, 'Send me the link').click();
      await expect(page.getByLabel('Surname')).toBeFocused();
      await expect(page.locator('[aria-invalid=true]')).toHaveCount(5);
      await expectAccessible(page);

      await page.getByLabel('Surname').fill('O’Brien');
      await page.getByLabel('First name').fill('Әлия');
      await page.getByLabel('I have no middle name').check();
      await page.getByLabel('Phone', { exact: true }).fill('+7 701 123 4567');
      await page.getByLabel('E-mail').fill(email);
      const letter = await signInLetterAfter(page, email, () =>
        button(page, 'Send me the link').click(),
      );
      await expect(heading(page)).toHaveText('Check your e-mail');

      const other = await context.newPage();
      await other.goto('/demo/mail?lang=en');
      const inMailbox = other.getByRole('group').filter({ hasText: email });
      await expect(inMailbox).toContainText('It works once');
      await expectAccessible(other);
      await inMailbox.getByRole('link', { name: 'Sign in' }).click();
      await button(other, 'Sign in').click();
      await expect(other).toHaveURL('/account?lang=en');
      await other.close();

      // The tab that asked for the link follows by itself.
      await expect(page.getByLabel('First name')).toHaveValue('Әлия');
      await expect(page.getByText('No orders yet')).toBeVisible();
      await page.getByLabel('First name').fill('Li');
      await button(page, 'Save').click();
      await expect(page.getByText('Saved')).toBeVisible();
      await expectAccessible(page);
      await page.reload();
      await expect(page.getByLabel('First name')).toHaveValue('Li');

      await button(page.getByRole('main'), 'Sign out').click();
      await expect(page).toHaveURL('/account/sign-in?lang=en');
      expectedErrors.push(REFUSED);
      await page.goto(letter.link!.address);
      await button(page, 'Sign in').click();
      await expect(page.getByRole('alert')).toContainText('expired or has been used');
    });
  });
}

test('the account lists orders, bonuses and subscriptions, which filter the poster', async ({
  page,
  shop,
}) => {
  const email = 'subscriber@example.com';
  const buyer = await Visitor.arrive(shop, 'family-pass');
  const order = await buyer.buy([0], { email });
  await page.goto('/?lang=en&sub=1');
  await expect(page.getByRole('article')).toHaveCount(12);
  await expect(page.getByLabel('By my subscriptions')).toBeHidden();

  await signIn(page, email);
  await page.reload();
  await expect(page.getByLabel('By my subscriptions')).toBeChecked();
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect(link(page, 'The Snow Queen')).toHaveAttribute('href', /snow-queen\?sub=1/);
  await page.getByLabel('By my subscriptions').uncheck();
  await expect(page).toHaveURL('/?lang=en');

  await button(page, 'My account').click();
  await link(page, 'Go to my account').click();
  await expect(page.getByText('6 visits left')).toBeVisible();
  await expect(page.getByRole('definition').first()).toHaveText('₽145');
  await expect(link(page, `Order no. ${order.ord_num}`)).toHaveAttribute(
    'href',
    new RegExp(order.hash),
  );
  await expectAccessible(page);

  await page.goto('/demo/mail?lang=en');
  const tickets = page
    .getByRole('group')
    .filter({ hasText: email })
    .filter({ hasText: 'Your tickets' });
  // Either letter may have left first, and the newest is open already.
  if ((await tickets.getAttribute('open')) === null) await tickets.locator('summary').click();
  const saving = page.waitForEvent('download');
  await tickets.getByRole('link', { name: /\.pdf$/ }).click();
  const [start] = await (await (await saving).createReadStream()).toArray();
  expect(String(start)).toMatch(/^%PDF/);
});

test('an answer lost on the way keeps the form, and the link still lets its owner in', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(UNREACHABLE);
  const email = 'patient@example.com';
  await page.goto('/account?lang=en');
  await page.getByLabel('E-mail').fill(email);
  await page.route('**/api/crm/login', (route) => route.abort(), { times: 1 });
  await button(page, 'Send me the link').click();
  await expect(modalOf(page).getByRole('heading')).toHaveText('Account error');
  const letter = await signInLetterAfter(page, email, () => button(page, 'Try again').click());

  await page.goto(letter.link!.address);
  await page.route('**/api/crm/enter', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, 'Sign in').click();
  await button(page, 'Try again').click();
  await expect(page.getByRole('main')).toContainText(email);
});

test('a session that has ended is told of once, and forgotten', async ({ page }) => {
  const { sessionId } = await signIn(page, 'gone@example.com');
  await callAs(page, '/api/crm/logout', { sessionId });
  await page.goto('/account?lang=en');
  await expect(modalOf(page)).toContainText(/Account error.*Your session has ended.*-2020/);
  await expect(page).toHaveURL('/account/sign-in?lang=en');
  expect(await page.evaluate(() => localStorage.getItem('parterre.session'))).toBe('');
});

test('a seated event stays on the subscription when its date is chosen', async ({ page, shop }) => {
  const email = 'parent@example.com';
  await (await Visitor.arrive(shop, 'family-pass')).buy([0], { email });
  await signIn(page, email);
  await page.goto('/event/little-prince?lang=en&sub=1');
  await page.getByRole('group', { name: 'Date' }).getByRole('button').last().click();
  await expect(page).toHaveURL(/\/scheme\/little-prince\/\d/);
  await expect(page.getByLabel('Get with my subscription')).toBeChecked();
});

test('a link signs in after “Skip to content”, at an address typed in the Russian layout', async ({
  page,
}) => {
  await page.goto('/account/sign-in?lang=en');
  await page.getByLabel('E-mail').pressSequentially('дш"учфьздуюсщь');
  const letter = await signInLetterAfter(page, 'li@example.com', () =>
    page.keyboard.press('Enter'),
  );
  await page.goto(letter.link!.address);
  await link(page, 'Skip to content').press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Sign in')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/account?lang=en');
});
