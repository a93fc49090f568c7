import { expect } from '@playwright/test';
import {
  button,
  cartLines,
  cartOf,
  expectHolds,
  fillBuyer,
  heldFor,
  modalOf,
  placeOrder,
} from './buyer.ts';
import { expectAccessible, REFUSED, test } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';

const open = (page, showing = -2) => HallOnScreen.open(page, 'theatre', { showing });

test('of two buyers who want one seat, the second is told and keeps the rest', async ({
  page,
  rival,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  // No live change may give the rival away.
  await page.route('**/api/scheme/live?*', () => {});
  const mine = await open(page);
  const theirs = await open(rival);
  const [kept, contested] = mine.freeSeats(2);
  await mine.add(kept);
  await mine.pick(contested);

  await theirs.add(contested);
  await expect(heldFor(rival)).toBeVisible();
  await button(page, 'Add to cart').click();

  await expect(modalOf(page)).toContainText('Another buyer');
  await expect(modalOf(page).getByRole('listitem')).toHaveText([
    `${mine.nameOf(contested)}, Adult`,
  ]);
  await expectAccessible(page);
  await button(page, 'OK').click();
  await expect(cartLines(page)).toHaveCount(1);
  await expectHolds(page, [kept]);
  await expectHolds(rival, [contested]);
  await mine.pick(contested);
  await expect(mine.popover).toContainText('unavailable');
});

test('the cart and the form survive a reload, and other tabs follow', async ({
  page,
  context,
  changeShop,
}) => {
  // Without the cart's own page, the header leads back to the map.
  await changeShop({ cartMode: false });
  const theatre = await open(page);
  const [first, second] = theatre.freeSeats(2);
  await theatre.add(first, second);
  await page.getByLabel('Full name').fill('Ян');
  await expectHolds(page, [first, second]);

  await page.reload();
  await expect(cartLines(page)).toHaveCount(2);
  await expect(heldFor(page)).toBeVisible();
  await expect(page.getByLabel('Full name')).toHaveValue('Ян');

  const tab = await context.newPage();
  await tab.goto('/?lang=en');
  await button(tab, 'My cart: 2 tickets').click();
  await button(tab, `Remove ${theatre.nameOf(first)}`).click();
  await expect(cartLines(page)).toHaveCount(1);

  await page.bringToFront();
  await theatre.pick(second);
  await button(page, 'Remove from cart').click();
  await expect(cartLines(tab)).toHaveCount(0);
  await theatre.pick(second);
  await expect(button(page, 'Add to cart')).toBeVisible();
});

test('the limit stops one ticket too many, and the form says what it lacks', async ({ page }) => {
  const season = await HallOnScreen.open(page, 'season');
  await page.getByText('In this subscription').click();
  await expect(page.getByText('The Cherry Orchard')).toBeVisible();
  await season.atRest();
  await expect(cartOf(page)).toContainText('You can add 4 tickets');
  const seats = season.freeSeats(5);
  await season.add(...seats);
  await expect(modalOf(page).getByRole('heading')).toHaveText('Warning');
  await button(page, 'OK').click();
  await expectHolds(page, seats.slice(0, 4));

  await button(page, 'Place the order').click();
  await expect(page.getByLabel('Full name')).toBeFocused();
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(5);
  await expectAccessible(page);
  await fillBuyer(page);
  await page.getByRole('checkbox').last().uncheck();
  await button(page, 'Place the order').click();
  await expect(page.getByRole('checkbox').last()).toBeFocused();
});

test('choosing another date clears the cart and releases its holds', async ({
  page,
  changeShop,
}) => {
  await changeShop({ cartMode: false });
  const theatre = await open(page);
  const seats = theatre.freeSeats(1);
  await theatre.add(...seats);
  await expectHolds(page, seats);
  await button(page, '19:00').click();
  await expect(page).toHaveURL(/\/\d\d\.\d\d\.\d{4}\/19:00\?lang=en#at=/);
  await expect(cartOf(page)).toContainText('Your cart is empty');
  await expectHolds(page, []);
});

test('when time runs out the seats are named, and can be held again', async ({ page }) => {
  await page.clock.install();
  const theatre = await open(page);
  const [seat] = theatre.freeSeats(1);
  await theatre.add(seat);
  await expect(heldFor(page)).toBeVisible();
  await page.clock.fastForward('15:01');
  await expect(modalOf(page)).toContainText(theatre.nameOf(seat));
  await expect(page.locator('aside li')).toHaveCount(0);
  await button(page, 'Hold again').click();
  await expect(heldFor(page)).toBeVisible();

  await placeOrder(page);
  // The server's clock has not moved, so it must not be asked.
  await page.route('**/api/order/view/', () => {});
  await page.clock.fastForward('15:01');
  await expect(page.getByText('The time to pay ran out')).toBeVisible();
  await expect(button(page, /^Pay /)).toBeHidden();
});

test('seats can be ordered with storage blocked', async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  const theatre = await open(page);
  await theatre.add(...theatre.freeSeats(2));
  await placeOrder(page);
  await expect(page.getByText(/^2 tickets/)).toBeVisible();
});

test('a token that the server refuses is renewed unnoticed', async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  const theatre = await open(page);
  await page.evaluate(() => localStorage.setItem('parterre.token', 'stale'));
  const seats = theatre.freeSeats(1);
  await theatre.add(...seats);
  await expectHolds(page, seats);
  await expect(modalOf(page)).toBeHidden();
});
