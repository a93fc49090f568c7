import { expect, type Frame, type Page } from '@playwright/test';
import type { TestShop } from '../../support/test-shop.ts';
import { button, modalOf } from './buyer.ts';
import { openOrder, payBy, testWithSber as test } from './payment-fixtures.ts';

/** The bank's pages are blank, on an origin of their own, and the test speaks for them. */
async function openWidget(page: Page, till: TestShop) {
  const hash = await openOrder(page, till);
  // A jump of the clock would time out a request that is under way.
  await expect(button(page, /^Pay ./)).toBeVisible();
  // Only the test moves the widget's time limit on, however slow the machine.
  await page.clock.pauseAt(Date.now() + 60_000);
  const loading = page.waitForEvent('framenavigated', (frame) => frame.url().includes('/widget'));
  await payBy(page, /^SberPay/);
  return { hash, widget: await loading };
}

const say = (from: Frame, message: object) =>
  from.evaluate((data) => parent.postMessage(data, '*'), message);

const ask = (from: Frame, type: string) =>
  from.evaluate(
    (question) =>
      new Promise((resolve) => {
        addEventListener('message', ({ data }) => resolve(data.payload), { once: true });
        parent.postMessage({ type: question }, '*');
      }),
    type,
  );

test('the widget is answered, and its word of success proves nothing', async ({
  page,
  till,
  sber,
}) => {
  const { hash, widget } = await openWidget(page, till);
  const orderId = sber!.latest.id.replaceAll('-', '');
  expect(await ask(widget, 'GET_ORDERID')).toBe(orderId);
  expect(await ask(widget, 'GET_VERSION')).toBe('1');
  expect(await ask(widget, 'GET_PARAMETERS')).toEqual({
    orderId,
    parameters: `bankInvoiceId=${orderId}&backUrl=${encodeURIComponent(page.url())}`,
    host: new URL(page.url()).host,
    href: page.url(),
  });

  const opening = page.context().waitForEvent('page');
  await say(widget, { type: 'OPEN_LINK', url: 'about:blank' });
  await say(widget, { type: 'OPEN_LINK', url: `${sber!.origin}/help` });
  await expect(await opening).toHaveURL(/\/help$/);
  expect(page.context().pages()).toHaveLength(2);

  await page.clock.fastForward(60_000);
  await say(widget, { type: 'success' });
  await expect(page).toHaveURL(`/order/${hash}?lang=en&state=success&bankInvoiceId=${orderId}`);
  await expect(page.getByText('The bank is checking your payment')).toBeVisible();
  sber!.latest.state = 'paid';
  await page.clock.fastForward(20_000);
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
});

test('messages from elsewhere are ignored, and a silent widget fails after 20 s', async ({
  page,
  till,
}) => {
  const { hash } = await openWidget(page, till);
  await say(page.mainFrame(), { type: 'success' });
  // The same frame, but no longer the bank's page.
  const frame = modalOf(page).locator('iframe');
  await frame.evaluate((element) => element.setAttribute('src', '/api/token'));
  const stranger = frame.contentFrame().getByText('"token"');
  await stranger.evaluate(() => parent.postMessage({ type: 'success' }, '*'));
  await page.clock.fastForward(10_000);
  await expect(modalOf(page)).toBeVisible();

  await page.clock.fastForward(10_000);
  await expect(page).toHaveURL(`/order/${hash}?lang=en&state=return`);
  await expect(page.getByRole('alert')).toContainText('declined');
});

test('the result of a widget that has already left its page is heard', async ({
  page,
  till,
  sber,
}) => {
  const { hash } = await openWidget(page, till);
  await page.evaluate(
    (origin) =>
      dispatchEvent(new MessageEvent('message', { origin, source: null, data: { type: 'fail' } })),
    sber!.origin,
  );
  await expect(page).toHaveURL(`/order/${hash}?lang=en&state=return`);
});

test('a shop inside another site’s frame opens the bank in a tab', async ({
  page,
  till,
  sber,
  baseURL,
}) => {
  const hash = await (await till.visitor()).order([1]);
  sber!.page += `<iframe src="${baseURL}/order/${hash}?lang=en" width="900" height="700"></iframe>`;
  await page.goto(`${sber!.origin}/theatre`);
  const shop = page.locator('iframe').contentFrame();
  await shop.getByRole('button', { name: /^Pay ./ }).click();

  sber!.page = sber!.page.replace(/<iframe.*/, '');
  const opening = page.context().waitForEvent('page');
  await shop.getByRole('button', { name: 'Go to the bank' }).click();
  await expect(await opening).toHaveURL(`${sber!.origin}/form/${sber!.latest.id}`);
});

test.describe('errors', () => {
  test.use({ expectedErrors: [/status of 502/] });

  test('a bank that does not answer, and no bank at all, are told with their codes', async ({
    page,
    till,
    sber,
  }) => {
    await openOrder(page, till);
    sber!.faults.create = 'busy';
    await payBy(page, /^Bank card/);
    await expect(modalOf(page)).toContainText('Error code: -9997');
    await button(page, 'OK').click();

    for (const provider of till.servers[1].shop.providers) provider.accepts = () => false;
    await page.reload();
    await button(page, /^Pay ./).click();
    await expect(modalOf(page)).toContainText('Error code: -9995');
  });
});
