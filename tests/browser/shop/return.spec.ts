import { expect } from '@playwright/test';
import { afterSaleCatalog, STATUTORY } from '../../support/after-sale.ts';
import { pagesOf } from '../../support/pdf.ts';
import { Smtp } from '../../support/smtp.ts';
import { BUYER, Visitor } from '../../support/visitor.ts';
import { button, modalOf } from './buyer.ts';
import { expectAccessible, REFUSED, test } from './fixtures.ts';
import { test as testWithClock } from './payment-fixtures.ts';

test('a ticket is returned by way of a letter through a real mail server', async ({
  page,
  openShop,
}) => {
  test.slow();
  const smtp = await Smtp.start();
  try {
    const shop = await openShop(smtp.env);
    const buyer = await Visitor.arrive(shop, 'arena');
    const {
      seat_stand: [floor],
    } = await buyer.map();
    const { main } = await buyer.buy([[floor.seat_id, 2]], { repeatEmail: BUYER.email });
    const letter = async (subject: RegExp) => {
      const find = () => smtp.to(BUYER.email).find((one) => subject.test(one.subject!));
      await expect.poll(find, { timeout: 30_000 }).toBeDefined();
      return find()!;
    };

    const tickets = await letter(/^Your tickets/);
    expect(await pagesOf(tickets.attachments[0].content)).toHaveLength(2);
    await page.goto(tickets.link!);
    await page.getByRole('link', { name: 'Return tickets' }).click();

    const apply = button(page, 'Apply for a refund');
    const amount = `₽${(main[0].cost / 100).toLocaleString('en')}`;
    await expect(page.getByRole('timer')).toContainText(/\d days/);
    await page.getByRole('checkbox').first().check();
    await page.getByLabel('My plans have changed').check();
    await expect(apply).toBeDisabled();
    await page.getByRole('switch').check();
    await expect(page.getByRole('definition')).toHaveText(amount);
    await expectAccessible(page);
    await apply.click();
    await expect(page.getByText('Return not confirmed')).toBeVisible();

    await button(page, 'Send the letter again').click();
    await expect(modalOf(page)).toContainText('on its way');

    await page.goto((await letter(/^Confirm your refund/)).link!);
    await expect(page.getByRole('definition')).toHaveText(amount);
    await expect(button(page, 'Confirm the refund')).toBeDisabled();
    await page.getByRole('switch').check();
    await expectAccessible(page);
    await button(page, 'Confirm the refund').click();
    await expect(page.getByText(/^(Return confirmed|Money returned)$/)).toBeVisible();

    const done = await letter(/^Your refund/);
    expect(done.text).toContain(amount);
    await expect(async () => {
      await page.goto(done.link!);
      await expect(page.getByText('Money returned')).toBeVisible({ timeout: 2000 });
    }).toPass();
    await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(1);
    expect(await buyer.standingLeft(floor.seat_id)).toBe(floor.quant - 1);
  } finally {
    await smtp.close();
  }
});

testWithClock(
  'a wrong link is dropped, and the countdown closes the group',
  async ({ page, till }) => {
    await till.apply(afterSaleCatalog({ refundScale: STATUTORY }));
    till.now = Date.parse('2030-03-07T23:50+09:00');
    const { hash } = await (await till.visitor()).buy([0]);
    await page.clock.install();
    // The page reads its deadline again without the link, and the clock must not jump before that.
    const readAgain = page.waitForEvent('requestfinished', (sent) =>
      Boolean(sent.postData()?.includes('"hashConf":null')),
    );
    await page.goto(`/order/return/${hash}?lang=en&hash_conf=wrong`);
    await readAgain;
    await expect(modalOf(page)).toContainText('too old or wrong');
    await expect(page).not.toHaveURL(/hash_conf/);
    await button(page, 'OK').click();

    await page.getByRole('checkbox').check();
    await expect(page.getByRole('definition')).toHaveText('₽8.07');
    await page.clock.fastForward('10:00');
    await expect(page.getByText(/application has expired/)).toBeVisible();
    await expect(page.getByRole('checkbox')).toBeDisabled();
    await expect(page.getByRole('definition')).toHaveText('₽0');
  },
);

testWithClock(
  'an order that takes no returns sends the buyer back to it',
  async ({ page, till, expectedErrors }) => {
    expectedErrors.push(REFUSED);
    const { hash } = await (await till.visitor()).buy([0]);
    await page.goto(`/order/return/${hash}?lang=en`);
    await expect(page.getByText('Paid', { exact: true })).toBeVisible();
    await expect(page).toHaveURL(`/order/${hash}?lang=en`);
    await expect(page.getByRole('link', { name: 'Return tickets' })).toHaveCount(0);
  },
);
