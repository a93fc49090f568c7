import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { YOUTH_BUYER } from '../../support/booking.ts';
import { answerBank, button, modalOf } from './buyer.ts';
import { expectAccessible, PHONE } from './fixtures.ts';
import { openOrder, payBy, test } from './payment-fixtures.ts';

const expectPaid = (page: Page) => expect(page.getByText('Paid', { exact: true })).toBeVisible();
const payButton = (page: Page) => button(page, /^Pay ./);
const walletIn = (page: Page) => modalOf(page).locator('iframe').contentFrame();

async function misbehave(page: Page, how: string) {
  await payButton(page).click();
  await page.getByText('Make the bank misbehave').click();
  await button(page, how).click();
}

test('a form is posted to the bank, whose decline leads to the reasons and back', async ({
  page,
  till,
}) => {
  const hash = await openOrder(page, till);
  await payBy(page, /^Card of another bank/);
  await expect(button(page, 'Decline')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Decline').click();

  await expect(page).toHaveURL(`/order/declined/${hash}?lang=en`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'The payment did not go through',
  );
  await expect(page.getByText('The card has too little money')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the order' }).click();
  await expect(page.getByRole('alert')).toContainText('declined');
  await payBy(page, /^Card of another bank/);
  await button(page, 'Pay').click();
  await expectPaid(page);
});

test('a QR code is scanned and paid on a phone, and the page follows', async ({
  page,
  rival: phone,
  till,
}) => {
  await openOrder(page, till);
  async function scanAnd(decision: string) {
    await payBy(page, /^SBP/);
    const image = page.getByRole('img', { name: 'Payment QR code' });
    const { data, width, height } = PNG.sync.read(await image.screenshot());
    await expectAccessible(page);
    await phone.goto(jsQR(new Uint8ClampedArray(data), width, height)!.data);
    await button(phone, decision).click();
    await expect(phone.getByText(/^The payment (went|did not go) through/)).toBeVisible();
    await page.clock.fastForward(10_000);
    await expect(modalOf(page)).toBeHidden();
  }
  await scanAnd('Decline');
  await expect(page.getByRole('alert')).toContainText('declined');
  await scanAnd('Pay');
  await expectPaid(page);
});

test('the wallet opens in a frame, can be closed, and pays', async ({ page, till }) => {
  const hash = await openOrder(page, till);
  await payBy(page, /^Wallet/);
  await expect(walletIn(page).getByRole('button', { name: 'Decline' })).toBeEnabled();
  await expectAccessible(page);
  await walletIn(page).getByRole('link', { name: 'Back to the shop' }).click();
  await expect(modalOf(page)).toBeHidden();

  await payButton(page).click();
  await walletIn(page).getByRole('button', { name: 'Pay', exact: true }).click();
  await expectPaid(page);
  await expect(page).toHaveURL(`/order/${hash}?lang=en&state=success`);
  expect(await till.rows('payments')).toHaveLength(1);
});

test('the wallet’s own window closes ten seconds after its answer', async ({
  page,
  context,
  till,
}) => {
  // However late the wallet's script comes, no press gets in before it.
  await context.route('**/wallet.js', (route) => sleep(500).then(() => route.continue()));
  await openOrder(page, till);
  await payBy(page, /^Wallet/);
  const opening = page.waitForEvent('popup');
  await button(page, 'Open in a separate window').click();
  const popup = await opening;
  const closed = popup.waitForEvent('close');
  await button(popup, 'Decline').click();
  await expect(page).toHaveURL(/\/order\/declined\//);
  await expect(popup.getByText('The payment did not go through.')).toBeVisible();

  await Promise.all([closed, page.clock.fastForward(10_000)]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the Pay button is in view from the start, and hides nothing at the end', async ({
    page,
    till,
  }) => {
    await openOrder(page, till);
    await expect(payButton(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.evaluate(() => scrollTo({ top: 1e6, behavior: 'instant' }));
    const footer = (await page.getByRole('contentinfo').boundingBox())!;
    expect(footer.y + footer.height).toBeLessThan((await payButton(page).boundingBox())!.y);
  });

  test('the sandbox bank’s page fits', async ({ page, till }) => {
    await openOrder(page, till);
    await payButton(page).tap();
    await page.getByText('Make the bank misbehave').tap();
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(PHONE.viewport.width);
  });

  test('the wallet takes the whole page, and returns to the order', async ({ page, till }) => {
    await openOrder(page, till);
    await payBy(page, /^Wallet/);
    await expect(page).toHaveURL(/\/sandbox-bank\//);
    await button(page, 'Pay').tap();
    await expectPaid(page);
  });
});

for (const [card, buyer, notice] of [
  ['a bank card', {}, 'The bank is checking your payment'],
  ['the youth card', YOUTH_BUYER, 'The bank is verifying the holder of the Pushkin card'],
] as const) {
  test(`when the bank confirms ${card} a minute late, the page waits and offers no payment`, async ({
    page,
    till,
  }) => {
    await openOrder(page, till, buyer);
    await misbehave(page, 'Confirm a minute late');
    await expect(page.getByText(notice)).toBeVisible();
    await Promise.all([page.waitForResponse(/order\/view/), page.clock.fastForward(20_000)]);
    await expect(page.getByText(notice)).toBeVisible();
    await expect(payButton(page)).toHaveCount(0);
    await expectAccessible(page);

    till.wait(1);
    await page.clock.fastForward(20_000);
    await expectPaid(page);
  });
}

for (const how of ['Tell the shop ten times', 'Never tell the shop']) {
  test(`a bank set to “${how}” sells once`, async ({ page, till }) => {
    await openOrder(page, till);
    await misbehave(page, how);
    await expectPaid(page);
    expect(await till.rows('payments')).toMatchObject([{ state: 'succeeded' }]);
  });
}

test('a buyer sent back before the bank knows is asked to wait, unless they did not pay', async ({
  page,
  till,
}) => {
  const hash = await openOrder(page, till);
  await payButton(page).click();
  await expect(button(page, 'Decline')).toBeVisible();
  await page.goto(`/order/${hash}?lang=en&state=success`);
  await expect(page.getByText('The bank is checking your payment')).toBeVisible();
  await expect(payButton(page)).toHaveCount(0);

  await button(page, 'I left the bank without paying').click();
  await answerBank(page, 'Pay');
  await expectPaid(page);
  expect(await till.rows('payments')).toHaveLength(1);
});

test('money that comes after the seat is resold is shown as going back', async ({ page, till }) => {
  await openOrder(page, till);
  await payButton(page).click();
  await expect(button(page, 'Decline')).toBeVisible();
  till.wait(15);
  await (await till.visitor()).hold(1);
  await button(page, 'Pay').click();
  await expect(page.getByText('A payment of ₽26.88 came too late')).toBeVisible();
  await expect(payButton(page)).toHaveCount(0);
});
