import { expect, type Page } from '@playwright/test';
import { Visitor } from '../../support/visitor.ts';
import { button, modalOf } from './buyer.ts';
import { expectAccessible, REFUSED, SCREENS, test } from './fixtures.ts';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const scrollTo = (page: Page, y: number) => page.evaluate((top) => window.scrollTo(0, top), y);

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test('the header and the footer lead to the rules, the contacts and the cart', async ({
      page,
    }) => {
      await page.goto('/?lang=en');
      await expect(page.getByRole('contentinfo')).toContainText('v2.31.0');
      await expect(page.getByRole('article')).toHaveCount(12);
      await scrollTo(page, 401);
      await button(page, 'To the top').click();
      await expect(button(page, 'To the top')).toBeHidden();

      await button(page, 'Rules').click();
      await expectAccessible(page);
      await button(page, 'Privacy').click();
      await expect(modalOf(page)).toContainText('go to no one else');
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Rules')).toBeFocused();

      await link(page, 'Contacts').click();
      await expect(page).toHaveTitle('Contacts · Parterre');
      await expect(link(page, 'tickets@example.org')).toBeVisible();
      await expectAccessible(page);
      await link(page, 'Find my order').click();
      await expect(page).toHaveURL('/find-order?lang=en');
      await button(page, /^My cart/).click();
      await expect(page).toHaveURL('/cart?lang=en');

      await page.goto('/en/rules');
      await expect(heading(page)).toHaveText('Terms of purchase');
      await expectAccessible(page);
    });

    test('no page is wider than the window, in any language', async ({ page }) => {
      for (const lang of ['ru', 'kz', 'ch']) {
        for (const path of ['/?', '/?id=2&', '/?id=3&', '/account/register?']) {
          await page.goto(`${path}lang=${lang}`);
          await expect(heading(page)).toBeAttached();
          const width = await page.evaluate(() =>
            document.fonts.ready.then(() => document.documentElement.scrollWidth),
          );
          expect([lang, path, width]).toEqual([lang, path, page.viewportSize()!.width]);
        }
      }
    });
  });
}

test('a hall leads back to the menu that the buyer left', async ({ page }) => {
  await page.goto('/?lang=en');
  await link(page, 'Concerts').click();
  await expect(page).toHaveURL(/id=3&sid=/);
  const menu = page.url();
  await link(page, 'Northern Lights').click();
  await link(page, 'Back to ticket selection').click();
  await expect(page).toHaveURL(menu);
});

test('a link takes the focus along to the next screen', async ({ page }) => {
  await page.goto('/?lang=en');
  await link(page, 'Three Centuries of the Stage').press('Enter');
  await expect(heading(page)).toHaveText('Three Centuries of the Stage');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a refund’s page leads back to its order', async ({ page, shop }) => {
  const { hash, ord_num } = await (await Visitor.arrive(shop, 'night-run')).buy([0]);
  await page.goto(`/order/return/${hash}?lang=en`);
  await link(page, `Back to order ${ord_num}`).click();
  await expect(page).toHaveURL(`/order/${hash}?lang=en`);
});

test('a token that is no longer good is renewed without a word', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  await page.goto('/account/sign-in?lang=en');
  await page.getByLabel('E-mail').fill('stale@example.com');
  await page.evaluate(() => localStorage.setItem('parterre.token', 'stale'));
  const statuses: number[] = [];
  page.on(
    'response',
    (answer) => answer.url().endsWith('/login') && statuses.push(answer.status()),
  );
  await button(page, 'Send me the link').click();
  await expect(heading(page)).toHaveText('Check your e-mail');
  expect(statuses).toEqual([403, 200]);
  await expect(modalOf(page)).toHaveCount(0);
});

test('the shop chooses its default language, its logos and its words', async ({
  page,
  changeShop,
}) => {
  await changeShop({
    languages: ['en', 'kz'],
    logo: { image: 'gala', width: 40 },
    footerLogo: { image: 'piano', url: 'https://example.org/' },
    footerLinks: [{ title: 'Our site', url: 'https://example.org/site' }],
    rules: [{ title: 'Elsewhere', url: 'https://example.org/rules' }],
    backLinkText: 'All events',
  });
  await page.goto('/contacts?lang=ru');
  await expect(page).toHaveURL('/contacts');
  await expect(heading(page)).toHaveText('Contacts');
  await expect(page.getByRole('banner').getByRole('img')).toHaveAttribute(
    'src',
    /^\/api\/images\/\w+$/,
  );
  await expect(page.getByRole('contentinfo').getByRole('img')).toHaveCSS('width', '50px');
  await expect(link(page, 'Our site')).toHaveAttribute('href', 'https://example.org/site');
  await button(page, 'Rules').click();
  await expect(link(page, 'Elsewhere').first()).toHaveAttribute('target', '_blank');
  await expectAccessible(page);

  await page.getByRole('combobox').selectOption('kz');
  await link(page, 'All events').click();
  await expect(page).toHaveURL('/?lang=kz');
  await page.getByRole('combobox').selectOption('en');
  await expect(page).toHaveURL('/');
});

test('each part of the shell can be turned off', async ({ page, changeShop }) => {
  await changeShop({ accounts: false, cartMode: false, backLink: false, languages: ['en'] });
  await page.goto('/contacts');
  await expect(page.getByRole('banner').getByRole('button')).toHaveText(['Rules']);
  await expect(page.getByRole('combobox')).toHaveCount(0);
  await expect(link(page, 'Back to ticket selection')).toHaveCount(0);
  await page.goto('/scheme/theatre');
  await expect(heading(page)).toHaveText('The Seagull');
  await expect(link(page, /^Back to/)).toHaveCount(0);

  await changeShop({ header: false, footer: false, scrollTop: false });
  await page.goto('/');
  await expect(page.getByRole('article')).toHaveCount(12);
  await scrollTo(page, 600);
  await expect(page.getByText('Demo shop:')).toBeAttached();
  await expect(button(page, /^(Rules|To the top)$/)).toHaveCount(0);
  await expect(page.getByRole('contentinfo')).toHaveCount(0);
});

test('inside a host’s site, each page is loaded anew', async ({ page, changeShop }) => {
  let loads = 0;
  page.on('load', () => loads++);
  for (const integration of [false, true]) {
    await changeShop({ integration });
    await page.goto('/?lang=en');
    loads = 0;
    await link(page, 'Concerts').click();
    await link(page, 'Bach at Midnight').click();
    await expect(heading(page)).toHaveText('Bach at Midnight');
    await page.waitForLoadState();
    expect(loads).toBe(integration ? 1 : 0);
  }
});
