import { expect } from '@playwright/test';
import {
  answerBank,
  button,
  cartLines,
  cartOf,
  expectHolds,
  expectTickets,
  fillBuyer,
  modalOf,
  placeOrder,
} from './buyer.ts';
import { expectAccessible, PHONE, REFUSED } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';
import { BALCONY, DANCE_FLOOR, RESTRICTED, test, WHEELCHAIR } from './studio.ts';

const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);

async function askForBest(page, choices, { wheelchair = false } = {}) {
  await button(page, 'Best seats').click();
  const form = page.getByRole('form', { name: 'Best seats' });
  for (const [label, option] of Object.entries(choices))
    await form.getByLabel(label).selectOption({ label: option });
  await form.getByLabel('With a wheelchair space').setChecked(wheelchair);
  await expectAccessible(page);
  await button(form, 'Find and hold').click();
}

async function expectFlownTo(studio, seat) {
  await studio.atRest();
  expect(await studio.seatRadius()).toBeCloseTo(15);
  const map = await studio.map.boundingBox();
  const { y } = await studio.pointOf(seat);
  expect(Math.abs(y - map.y - map.height / 2)).toBeLessThan(map.height / 4);
}

test.describe('best seats', () => {
  test('are held, and the next offer takes their place', async ({ page, studio }) => {
    await askForBest(page, { 'Seats together': '4' });
    await expectHolds(page, [3, 4, 5, 6]);
    await expect(page.getByText('Stalls, row 1, seats 4, 5, 6, 7')).toBeVisible();
    await expectFlownTo(studio, 4);
    await expectAccessible(page);

    await button(page, 'Show others').click();
    await expectHolds(page, [13, 14, 15, 16]);
  });

  test('keep to a price, say when they are split, and when there are none', async ({
    page,
    event,
    neighbour,
    expectedErrors,
  }) => {
    expectedErrors.push(REFUSED);
    await HallOnScreen.open(page, event);
    await neighbour(range(BALCONY, 90).filter((seat) => seat % 10 < 3 || seat % 10 > 6));
    await askForBest(page, { 'Seats together': '13', 'Ticket price up to': '₽40' });
    await expect(page.getByRole('alert')).toHaveText('No free seats match');
    await page.getByLabel('Seats together').selectOption('8');
    await button(page, 'Find and hold').click();
    await expect(page.getByText('There are not that many together')).toBeVisible();
    await expect(cartLines(page)).toContainText(Array(8).fill('Balcony'));
  });

  test('a wheelchair space and three seats beside it are bought', async ({ page, studio }) => {
    await studio.pick(WHEELCHAIR);
    await expect(studio.popover).toContainText('Wheelchair space');
    await askForBest(page, { 'Seats together': '4' }, { wheelchair: true });
    await expect(cartLines(page)).toContainText(['Wheelchair space', 'Companion seat']);
    await placeOrder(page);
    await answerBank(page, 'Pay');
    await expectTickets(page, range(WHEELCHAIR, WHEELCHAIR + 4));
  });
});

test.describe('where lone seats are not allowed', () => {
  test.use({ terms: { noLoneSeats: true } });

  test('a choice that strands one stops at a fix, which keeps the ticket types', async ({
    page,
    studio,
  }) => {
    await studio.add(21, 22);
    await cartOf(page)
      .getByLabel(`Ticket type: ${studio.nameOf(22)}`)
      .selectOption({ index: 1 });
    await expect(cartOf(page)).toContainText(
      'a single seat, which is hard to sell on its own: Stalls, row 3, seat 1.',
    );
    await fillBuyer(page);
    await button(page, 'Place the order').click();
    await expect(button(page, /^Move to Stalls, row 3/)).toBeFocused();
    await expectAccessible(page);

    await page.keyboard.press('Enter');
    await expect(button(page, /^Move to/)).toBeHidden();
    await placeOrder(page);
    await expect(button(page, 'Pay ₽150')).toBeVisible();
  });
});

test('a ticket type is chosen in the popover and changed in the cart', async ({ page, studio }) => {
  await studio.pick(24);
  await studio.popover.getByRole('radio', { name: 'Child ₽50' }).check();
  await expectAccessible(page);
  await button(page, 'Add to cart').click();
  await expect(cartOf(page).getByRole('definition')).toHaveText(['₽50']);
  await cartOf(page).getByLabel('Ticket type').selectOption({ label: 'Adult · ₽100' });
  await placeOrder(page);
  await expect(button(page, 'Pay ₽100')).toBeVisible();
});

test.describe('on the cart’s own page', () => {
  const fee = { kind: 'percent', percent: 10 };
  const prices = { A: { price: 10_000, fee }, B: { price: 4000, fee } };
  test.use({ terms: { hall: 'club', prices } });

  test('seats and standing tickets change their type, at prices with the fee', async ({
    page,
    studio,
    changeShop,
  }) => {
    await changeShop({ cartMode: true });
    await studio.add(3, DANCE_FLOOR);
    await studio.pick(DANCE_FLOOR);
    await studio.popover.getByRole('radio', { name: 'Child' }).check();
    await button(page, /^(Add to|Update the) cart$/).click();
    await expectHolds(page, [3, DANCE_FLOOR, DANCE_FLOOR]);

    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto('/cart?lang=en');
    const seat = page.getByLabel(`Ticket type: ${studio.nameOf(3)}`);
    const floor = page.getByLabel('Ticket type: Dance floor');
    await expect(seat.getByRole('option')).toHaveText(['Adult · ₽110', 'Child · ₽55']);
    await expect(floor).toHaveCount(2);
    await seat.selectOption({ label: 'Child · ₽55' });
    await floor.first().selectOption({ label: 'Child · ₽22' });
    await expect(page.getByRole('listitem').filter({ has: floor })).toHaveText([/×\s2.*₽44$/]);
    await expectHolds(page, [3, DANCE_FLOOR]);
    await expectAccessible(page);

    await placeOrder(page);
    await expect(button(page, 'Pay ₽99')).toBeVisible();
  });
});

test('the legend filters by price and by marks', async ({ page, studio }) => {
  await button(page, /^₽40/).click();
  await expect.poll(() => studio.seatsDrawnTaken()).toEqual(range(0, BALCONY));
  await button(page, 'Hide restricted views').click();
  await expect.poll(() => studio.seatsDrawnTaken()).toEqual([...range(0, BALCONY), RESTRICTED]);
  await button(page, /^₽40/).click();
  await button(page, 'Wheelchair places').click();
  await expect
    .poll(() => studio.seatsDrawnTaken())
    .toEqual(range(0, 90).filter((seat) => seat !== WHEELCHAIR && seat !== WHEELCHAIR + 1));
});

test('the address holds the view, for a friend with another screen', async ({
  page,
  studio,
  rival,
}) => {
  await page.getByLabel('Level').selectOption('Upstairs');
  await expect(page).toHaveURL(/#at=/);
  await studio.atRest();
  await rival.setViewportSize({ width: 1000, height: 700 });
  await rival.goto(page.url());
  const camera = await rival.locator('[data-camera][aria-busy=false]').getAttribute('data-camera');
  expect(Number(camera.split(' ')[2])).toBeCloseTo(await studio.seatRadius(), 1);
  await expect.poll(() => rival.url()).toBe(page.url());

  await button(page, 'Show the whole hall').click();
  await expect(page).not.toHaveURL(/#/);
});

test('a sector’s photo opens from its seats', async ({ page, studio }) => {
  await studio.pick(24);
  await expect(button(page, 'View from here')).toBeHidden();
  await studio.pick(BALCONY + 4);
  await button(page, 'View from here').click();
  await expect(modalOf(page).getByAltText('The view from Balcony')).toHaveJSProperty(
    'naturalWidth',
    30,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'View from here')).toBeFocused();
});

test.describe('by touch on a phone', () => {
  test.use(PHONE);

  test('the minimap moves the map, and a cart line flies back to its seat', async ({
    page,
    studio,
  }) => {
    const minimap = page.locator('[data-minimap]');
    await studio.add(4);
    for (const _ of [1, 2]) {
      await button(page, 'Zoom in').tap();
      await studio.atRest();
    }
    await expect(minimap.locator('circle')).toHaveCount(1);
    const box = await minimap.boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + 0.85 * box.height);
    await studio.atRest();
    const map = await studio.map.boundingBox();
    expect((await studio.pointOf(4)).y).toBeLessThan(map.y);

    await button(page, /Check out$/).tap();
    await button(page, /^row 1, seat 5/i).tap();
    await expect(cartLines(page)).toHaveCount(0);
    await expectFlownTo(studio, 4);
  });

  test('seats are picked from the list, which follows the filter and other buyers', async ({
    page,
    studio,
    neighbour,
  }) => {
    await button(page, 'List').tap();
    await expect(studio.map).toBeHidden();
    await button(page, /^₽40/).tap();
    await expect(page.getByLabel('Sector').getByRole('option')).toHaveText([
      'Balcony (Upstairs) · ₽40 · 30 left',
    ]);
    await button(page, /^₽40/).tap();
    await page.getByLabel('Sector').selectOption({ index: 1 });
    await page.getByLabel('Row', { exact: true }).selectOption({ index: 2 });
    await page.getByLabel('Ticket type').selectOption('Child');
    await button(page, /^Balcony, row 3, seat 10 Restricted view ₽20$/).tap();
    await expectHolds(page, [RESTRICTED]);
    await neighbour([RESTRICTED - 1]);
    await expect(button(page, /seat 9 Taken$/)).toBeDisabled();
    await expectAccessible(page);
  });
});
