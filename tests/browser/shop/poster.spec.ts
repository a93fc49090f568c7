import { expect, type Page } from '@playwright/test';
import { dayAfter, posterCatalog } from '../../support/poster-catalog.ts';
import { button, modalOf, restoreNetworkAndRetry } from './buyer.ts';
import { expectAccessible, SCREENS, test, UNREACHABLE } from './fixtures.ts';

const titles = (page: Page) => page.getByRole('article').getByRole('heading');
const card = (page: Page, title: string) => page.getByRole('article').filter({ hasText: title });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const chips = (page: Page) => page.getByRole('group', { name: 'Tags' }).getByRole('button');

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test('a buyer narrows the poster, finds it so on return, and opens a showing', async ({
      page,
    }) => {
      await page.goto('/?lang=en');
      await expect(titles(page)).toHaveCount(12);
      await expect(button(card(page, 'Swan Lake'), 'Soon on sale')).toBeDisabled();
      await expect(button(card(page, 'Stand-up'), 'Buy')).toBeDisabled();
      await expect(card(page, 'Stand-up')).toContainText('No tickets');
      await expect(
        card(page, 'Inspector').getByText('Sign language', { exact: true }),
      ).toBeAttached();
      await expectAccessible(page);
      await button(page, 'Show 12 more of 26').click();
      await expect(titles(page)).toHaveCount(24);

      await link(page, 'Theatre').click();
      await expect(page).toHaveURL('/?id=1&sid=theatre&lang=en');
      await button(page, 'Comedy').click();
      await expect(titles(page)).toHaveText([/Seagull/, /Inspector/, /Stand-up/]);
      await page.getByLabel('Show available').check();
      await page.getByRole('searchbox').fill('CHEKHOV lake');
      await expect(titles(page)).toHaveText(['The Seagull']);
      await page.reload();
      await expect(titles(page)).toHaveText(['The Seagull']);

      await card(page, 'The Seagull').getByRole('button').first().click();
      await modalOf(page).getByRole('grid').locator('button:enabled').last().click();
      await expectAccessible(page);
      await modalOf(page)
        .getByRole('link', { name: /^19:00 [\d,]+ tickets$/ })
        .click();
      await expect(page).toHaveURL(/\/scheme\/theatre\/[\d.]{10}\/19:00\?lang=en$/);
      await page.goBack();

      // The same words, looked for in another language's texts.
      await page.getByRole('combobox').selectOption('ru');
      await expect(page.getByRole('heading', { name: /не найден/ })).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('searchbox').fill('четырех');
      await expect(titles(page)).toHaveText(['Чайка']);

      await page.goto('/?reset=1&lang=en');
      await expect(titles(page)).toHaveCount(12);
      await expect(page).toHaveURL('/?lang=en');
      await page.reload();
      await expect(titles(page)).toHaveCount(12);
    });

    test('each menu has its own cards and filters', async ({ page }) => {
      await page.goto('/?lang=en&sid=sport');
      await button(page, 'Outdoors').click();
      await link(page, 'Subscriptions').click();
      await expect(page).toHaveURL('/?id=2&sid=passes&lang=en');
      await expect(page).toHaveTitle('Subscriptions · Parterre');
      await expect(titles(page)).toHaveCount(4);
      await expect(button(page, 'Any dates')).toBeHidden();
      const symphonies = card(page, 'Five Symphonies');
      await expect(symphonies.getByRole('listitem')).toHaveCount(3);
      await button(symphonies, 'More').click();
      await expect(symphonies.getByRole('listitem')).toHaveCount(5);
      await expectAccessible(page);

      await link(page, 'Concerts').click();
      await button(page, 'Reset filters').click();
      await link(page, 'Classical').click();
      await card(page, 'Bach at Midnight').getByRole('link', { name: 'Buy' }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bach at Midnight');
      await link(page, 'Back to ticket selection').click();
      await expect(page).toHaveURL('/?id=3&sid=classical&lang=en');
    });
  });
}

test('an event that is soon on sale says so on its own page too', async ({ page }) => {
  await page.goto('/scheme/ballet?lang=en');
  await expect(page.getByRole('heading', { name: 'Tickets go on sale soon' })).toBeVisible();
});

test('Back returns to the same place in a long list', async ({ page }) => {
  await page.goto('/?lang=en');
  await button(page, /^Show 12 more/).click();
  await link(page, 'Under Seven Bridges').click();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(link(page, 'Under Seven Bridges')).toBeInViewport();
});

test('a title, cut or not, is whole in its tooltip after a second', async ({ page }) => {
  await page.goto('/?lang=en&id=3');
  await expect(card(page, 'The Four Seasons').getByRole('heading')).toHaveText(/…$/);
  for (const name of [/^The Four Seasons.*One Evening$/, /^Bach at Midnight$/]) {
    const title = page.getByRole('heading', { name });
    const tooltip = title.locator('[data-tooltip]');
    await expect(tooltip).toHaveAttribute('data-tooltip', name);
    await expect(tooltip).toBeHidden();
    await title.hover();
    await expect(tooltip).toHaveCSS('transition-delay', '1s');
    await expect(tooltip).toBeVisible();
  }
});

test('a poster that cannot be read says so, and is tried again', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(UNREACHABLE);
  await page.route('**/api/afisha*', (route) => route.abort());
  await page.goto('/?lang=en');
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await restoreNetworkAndRetry(page);
  await expect(titles(page)).toHaveCount(12);

  await page.evaluate(() => localStorage.setItem('parterre.filters', '{"tags":7'));
  await page.goto('/?lang=en&id=9');
  await link(page, 'Back to the main page').click();
  await expect(titles(page)).toHaveCount(12);
});

test.describe('in a shop of its own', () => {
  // A day behind the venue for much of the day: the calendar must not move its dates.
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('the catalog decides what the poster shows', async ({ page, openShop, expectedErrors }) => {
    // Chromium reports the handlers in the markup below on merely parsing them.
    expectedErrors.push(/inline event handler violates/);
    const shop = await openShop();
    const now = Date.now();
    const show = async (...description: [Parameters<typeof posterCatalog>[1], object?]) => {
      await shop.apply(posterCatalog(now, ...description));
      await page.goto(`${shop.origin}/?reset=1`);
    };

    await test.step('no event is out of reach', async () => {
      await show(Array(15).fill({}), { menus: [{ key: 'all', name: 'All', batch: 2 }] });
      for (let i = 0; i < 7; i++) await button(page, /^Show \d more of 15$/).click();
      await expect(titles(page)).toHaveCount(15);
      await expect(page.getByRole('navigation')).toHaveCount(0);
      await page.getByRole('searchbox').fill('e');
      await expect(titles(page)).toHaveCount(2);
      await page.getByRole('searchbox').fill('');
      await expect(titles(page)).toHaveCount(2);
    });

    await test.step('concerts are in order of date, and the rest as the catalog has them', async () => {
      const events = Object.entries({
        C: [12, '10:00'],
        B: [11, '19:00'],
        A: [11, '12:00'],
      } as const).map(([title, [days, time]]) => ({
        title,
        showings: [{ startsAt: `${dayAfter(now, days)} ${time}` }],
      }));
      await show(events);
      await expect(titles(page)).toHaveText(['C', 'B', 'A']);
      await show(events, { menus: [{ key: 'music', name: 'Music', kind: 'concerts' }] });
      await expect(titles(page)).toHaveText(['A', 'B', 'C']);
    });

    await test.step('days', async () => {
      const month = dayAfter(now, 62).slice(0, 7);
      await show(
        ['10', '12', '14'].map((day) => ({
          title: day,
          showings: [{ startsAt: `${month}-${day} 00:30` }],
        })),
      );
      await button(page, 'Any dates').click();
      const day = (date: string) => modalOf(page).locator(`[data-day="${month}-${date}"] button`);
      await expect(modalOf(page).getByRole('grid')).toBeVisible();
      while (!(await day('12').isVisible())) await button(page, 'Next month').click();
      await day('12').click();
      await expect(page.locator('article h3')).toHaveText(['12']);
      await day('10').click();
      await expectAccessible(page);
      await button(page, 'Done').click();
      await expect(titles(page)).toHaveText(['10', '12']);
      await expect(button(page, /^\w+ 10 – \w+ 12$/)).toBeFocused();
    });

    await test.step('twenty tags, or six on a phone', async () => {
      const tags = Array.from({ length: 22 }, (_, i) => ({ key: `t${i}`, name: `Tag ${i}` }));
      await show([{ tags: tags.map(({ key }) => key) }], { tags });
      await expect(chips(page)).toHaveCount(20 + 1);
      await page.setViewportSize({ width: 390, height: 780 });
      await expect(chips(page)).toHaveCount(6 + 1);
      await button(page, 'More').click();
      await expect(chips(page)).toHaveCount(22 + 1);
    });

    const summary =
      '<b>Bold</b><script>document.title = "ran"</script><img src="/api/x" onerror="alert(1)">' +
      '<a href="javascript:alert(1)">bad</a><ul onclick="alert(1)"><li><a href="/cart">good</a> end';
    const event = { title: 'A long title', summary, image: 'dot', cards: ['youth' as const] };

    await test.step('markup is shown and never run', async () => {
      await show([event], { ticketCards: { summary: 10 } });
      const article = page.getByRole('article');
      await expect(article).toContainText(/Pushkin card.*19:00.*Main Street.*Boldbad…/);
      await button(page, 'More details').click();
      await expect(article.locator('b').first()).toHaveText('Bold');
      await expect(article.getByRole('listitem').getByRole('link')).toHaveAttribute(
        'href',
        '/cart',
      );
      await expect(article.locator('img')).toHaveCount(1);
      expect(await article.innerHTML()).not.toMatch(/script|alert|ran"/);
    });

    await test.step('every switch', async () => {
      const ticketCards = { title: 6, address: 0, summary: 500, images: false };
      await show([{ ...event, showsCount: false }], {
        ticketCards,
        markup: false,
        firstMenuHidesTimes: true,
        youthCardBadges: false,
      });
      const article = page.getByRole('article');
      await expect(article).toContainText(summary);
      await expect(link(page, 'A long…')).toBeVisible();
      await expect(article).not.toContainText(/Pushkin|19:00|Main Street|10 tickets/);
      await expect(article.locator('img')).toHaveCount(0);
    });

    await test.step('each currency', async () => {
      for (const [currency, price] of Object.entries({
        USD: '$10',
        RUB: '₽10',
        BYN: 'BYN 10',
        KZT: '₸10',
        CNY: '¥10',
      })) {
        await show([{}], { currency });
        await expect(page.getByText(`from ${price}`)).toBeVisible();
      }
    });

    await test.step('nothing on sale', async () => {
      await show([]);
      await expect(page.getByRole('heading')).toHaveText(/^Nothing found/);
    });
  });
});
