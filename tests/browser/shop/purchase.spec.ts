import { expect } from '@playwright/test';
import {
  acceptTerms,
  answerBank,
  button,
  cartLines,
  cartOf,
  expectTickets,
  fillBuyer,
  heldFor,
  modalOf,
  placeOrder,
} from './buyer.ts';
import { expectAccessible, PHONE, test } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';

test('a buyer goes from the whole stadium to a ticket that scans', async ({ page }) => {
  const stadium = await HallOnScreen.open(page, 'stadium');
  expect(stadium.hall.seats.count).toBe(100_000);
  expect(await stadium.seatRadius()).toBeLessThan(2);
  await expect(page).toHaveTitle('The Cup Final · Booking · Parterre');

  const [seat] = stadium.freeSeats(1);
  await stadium.pick(seat);
  await expectAccessible(page);
  await button(stadium.popover, 'Add to cart').click();
  await expect(button(page, `Remove ${stadium.nameOf(seat)}`)).toBeVisible();
  await expect(heldFor(page)).toContainText(/1[45]:\d\d/);

  await placeOrder(page);
  await expect(page.getByText('Әлия O’Brien')).toBeVisible();
  await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(0);
  await expect(button(page, /^My cart: 1/)).toBeHidden();
  await expectAccessible(page);

  await answerBank(page, 'Pay');
  await expectTickets(page, [seat]);
  await expect(page.getByAltText(stadium.nameOf(seat))).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('the same purchase is made by touch, with the cart in a sheet', async ({ page }) => {
    const stadium = await HallOnScreen.open(page, 'stadium');
    const map = (await stadium.map.boundingBox())!;
    expect(map.width).toBe(PHONE.viewport.width);
    expect(map.height).toBeGreaterThan(PHONE.viewport.height * 0.55);

    const [seat] = stadium.freeSeats(1);
    await stadium.pick(seat);
    await button(stadium.popover, 'Add to cart').tap();
    await expect(cartLines(page)).toHaveCount(0);
    await expectAccessible(page);
    await button(page, /Check out$/).tap();
    await expect(cartLines(page)).toHaveCount(1);
    await expectAccessible(page);

    await placeOrder(page);
    await answerBank(page, 'Pay');
    await expectTickets(page, [seat]);
    await expectAccessible(page);
  });
});

test('standing tickets are sold by quantity, with the fee in every price', async ({ page }) => {
  const arena = await HallOnScreen.open(page, 'arena');
  const floor = arena.hall.seats.count;
  await expect(page.getByRole('region', { name: 'Prices' })).toContainText('₽4,650');
  await arena.pick(floor);
  await button(page, 'One more').click();
  await button(page, 'One more').click();
  await button(page, 'Add to cart').click();
  await expect(cartLines(page)).toContainText(['3 × ₽4,650']);

  await arena.pick(floor);
  await button(page, 'One fewer').click();
  await button(page, 'Update the cart').click();
  await expect(cartOf(page).getByRole('definition')).toHaveText(['₽9,300', '₽300']);

  await fillBuyer(page);
  await page.getByLabel('Repeat e-mail').fill('alia@example.com');
  await button(page, 'Place the order').click();
  await expect(page.getByLabel('Repeat e-mail')).toBeFocused();
  await expect(page.getByLabel('Repeat e-mail')).toHaveAccessibleDescription(/do not match/);
  await page.getByLabel('Repeat e-mail').fill('aliya@example.com');
  await placeOrder(page);
  await expect(button(page, 'Pay ₽9,300')).toBeVisible();
  await answerBank(page, 'Pay');
  await expectTickets(page, [floor, floor]);
});

test('a declined payment can be tried again', async ({ page }) => {
  const theatre = await HallOnScreen.open(page, 'theatre', { showing: -1 });
  const seats = theatre.freeSeats(2);
  await theatre.add(...seats);
  await placeOrder(page);
  await answerBank(page, 'Decline');
  await expect(page.getByRole('alert')).toContainText('declined');
  await answerBank(page, 'Pay');
  await expectTickets(page, seats);
});

test('the youth card starts the cart afresh and buys one ticket', async ({ page }) => {
  const theatre = await HallOnScreen.open(page, 'theatre', { showing: -1 });
  const [first, second] = theatre.freeSeats(2);
  await theatre.add(first, second);
  await page.getByRole('radio', { name: 'Pushkin card' }).check();
  await expect(page.getByText('The Pushkin card buys one ticket')).toBeVisible();
  await expect(cartLines(page)).toHaveCount(0);

  await theatre.add(first, second);
  await expect(modalOf(page)).toContainText('The limit on the number of tickets');
  await button(page, 'OK').click();
  await page.getByLabel('Surname').fill('Петрова');
  await page.getByLabel('First name').fill('Мария');
  await page.getByLabel('I have no patronymic').check();
  await page.getByLabel('Phone', { exact: true }).fill('+7 916 765-43-21');
  await page.getByLabel('E-mail', { exact: true }).fill('maria@example.com');
  await acceptTerms(page);
  await button(page, 'Order with the Pushkin card').click();
  await expect(page.getByText('Not paid')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^Pushkin card/ })).toBeChecked();
  await answerBank(page, 'Pay');
  await expectTickets(page, [first]);
});
