import { expect } from '@playwright/test';
import { addProbe } from '../../../bench/map/screen-probe.ts';
import { button, cartLines, heldFor } from './buyer.ts';
import { expectAccessible, REFUSED, test } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';

test('the front page leads to an event, its calendar and its hall', async ({ page }) => {
  await page.goto('/?lang=en');
  await expect(page.getByText('Demo shop:')).toBeVisible();
  await expect(page.getByRole('article')).not.toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'The Seagull', exact: true }).click();
  await expect(page.getByText('To view the scheme choose the event time')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('group', { name: 'Date' }).getByRole('button').last().click();
  await expect(page).toHaveURL(/\/scheme\/theatre\/[\d.]{10}\?lang=en$/);
  await button(page, '14:00').click();
  await expect(page.locator('[data-camera]')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle('What’s on · Parterre');

  await page.getByRole('link', { name: 'Terms of purchase' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Terms of purchase');
});

test('an address that leads nowhere says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  for (const [path, message] of [
    ['/scheme/theatre/01.01.2001', 'Tickets are not on sale for this day'],
    ['/scheme/nothing', 'Page not found'],
    ['/order/nothing', 'The order was deleted or not found'],
    ['/no/such/page', 'Page not found'],
  ]) {
    await page.goto(`${path}?lang=en`);
    await expect(page.getByRole('heading', { name: message })).toBeVisible();
  }
  await expectAccessible(page);
});

test('a change of language keeps the cart and the view, and loads that language alone', async ({
  page,
}) => {
  const locales: string[] = [];
  page.on('request', (request) => {
    locales.push(...(/assets\/(ru|en|kz|ch)-/.exec(request.url())?.slice(1) ?? []));
  });
  const theatre = await HallOnScreen.open(page, 'theatre', { showing: -4 });
  await theatre.add(...theatre.freeSeats(1));
  await expect(heldFor(page)).toBeVisible();
  const camera = await theatre.map.getAttribute('data-camera');

  for (const [language, locale, query, title, row] of [
    ['kz', 'kk', '?lang=kz', 'Шағала', /\d-қатар.*санат/],
    ['ch', 'zh-Hans', '?lang=ch', '海鸥', /\d排/],
    ['ru', 'ru', '', 'Чайка', /ряд \d.*категория/],
  ] as const) {
    expect(locales).not.toContain(language);
    await page.getByRole('banner').getByRole('combobox').selectOption(language);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.locator('html')).toHaveAttribute('lang', locale);
    await expect(cartLines(page)).toContainText([row]);
    expect(new URL(page.url()).search).toBe(query);
    expect(locales).toContain(language);
  }
  await theatre.atRest();
  const zoomOf = (text: string | null) => Number(text!.split(' ')[2]);
  expect(zoomOf(await theatre.map.getAttribute('data-camera'))).toBeCloseTo(zoomOf(camera), 1);
});

test('the stadium is painted from at most 400 kB, all named by the page itself', async ({
  page,
}) => {
  await addProbe(page);
  const html = await (await page.goto('/scheme/stadium'))!.text();
  await expect(page.locator('[data-camera]')).toHaveAttribute('aria-busy', 'false');
  const loads = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter(({ startTime }) => performance.timeOrigin + startTime < probe.paintedAt!)
      .map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
  );
  const bytes = loads.reduce((sum, load) => sum + load.encodedBodySize, 0);
  test.info().annotations.push({ type: 'bytes', description: String(bytes) });
  expect(bytes).toBeLessThanOrEqual(400_000);

  // Fonts do not hold up the paint.
  const needed = loads
    .slice(1)
    .map(({ name }) => new URL(name))
    .filter((url) => url.protocol === 'http:' && !/\.woff2$|favicon/.test(url.pathname))
    .map((url) => (url.pathname + url.search).replaceAll('&', '&amp;'));
  expect(needed.filter((address) => !html.includes(address))).toEqual([]);
  expect(needed).toEqual([...new Set(needed)]);
  // Two turns of HTTP/1.1's six connections.
  expect(needed.length).toBeLessThanOrEqual(12);
});

test('twenty changes of date reload no hall and leave memory flat', async ({ page, context }) => {
  const arena = await HallOnScreen.open(page, 'arena');
  const devtools = await context.newCDPSession(page);
  const dates = page.getByRole('group', { name: 'Date' }).getByRole('button');

  async function memoryAfter(changes: number) {
    for (let i = 1; i <= changes; i++) {
      await dates.nth(i % 2).click();
      await expect(dates.nth(i % 2)).toHaveAttribute('aria-pressed', 'true');
      await expect(page.locator('[data-outdated=false]')).toBeVisible();
      await arena.atRest();
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { bytes: usedSize + backingStorageSize, nodes };
  }

  // The page goes on loading after its seats are painted.
  await expect(page.getByRole('button', { name: 'Best seats' })).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const requests = new Set<string>();
  page.on('request', (request) => requests.add(new URL(request.url()).pathname));
  const canvas = await arena.map.locator('canvas').first().elementHandle();
  const before = await memoryAfter(6);
  const after = await memoryAfter(20);

  // Twenty copies of the arena's seats alone would come to 3 MB.
  expect(after.bytes - before.bytes).toBeLessThan(1_000_000);
  expect(after.nodes - before.nodes).toBeLessThan(20);
  expect(await canvas!.evaluate((element) => element.isConnected)).toBe(true);
  expect([...requests].filter((path) => path !== '/favicon.svg').sort()).toEqual([
    '/api/scheme/live',
    '/api/scheme/map',
  ]);
});

test('floors are named in the buyer’s language', async ({ page }) => {
  await HallOnScreen.open(page, 'theatre');
  await expect(page.getByLabel('Level').getByRole('option')).toHaveText([
    'Whole hall',
    'Stalls',
    'Dress circle',
    'Balcony',
  ]);
});
