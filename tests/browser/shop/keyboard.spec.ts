import { expect } from '@playwright/test';
import { button, cartOf, expectHolds, expectTickets } from './buyer.ts';
import { expectAccessible } from './fixtures.ts';
import { test } from './studio.ts';

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

test('two seats together are bought with a keyboard and what is announced', async ({
  page,
  studio,
  neighbour,
}) => {
  await neighbour([2]);
  await expect(button(page, '₽100 59 left')).toBeVisible();
  const map = page.getByRole('application', { name: 'Hall scheme' });
  const press = async (key, announced) => {
    await page.keyboard.press(key);
    await expect(page.locator('[aria-live=assertive]')).toHaveText(announced);
  };
  await tabTo(page, map);
  await expect(map).toHaveAccessibleDescription(/^Arrow keys/);
  await press('ArrowRight', /^Stalls, row \d, seat \d\. ₽100$/);
  await press('PageDown', 'Balcony, row 1, seat 1. ₽40');
  await press('ArrowUp', 'Stalls, row 6, seat 1. Wheelchair space. ₽100');
  await press('PageUp', 'Balcony, row 1, seat 1. ₽40');
  await press('PageUp', 'Stalls, row 1, seat 1. ₽100');
  await press('ArrowRight', 'Stalls, row 1, seat 2. ₽100');
  await press('ArrowRight', 'Stalls, row 1, seat 3. Taken');
  await press('ArrowLeft', 'Stalls, row 1, seat 2. ₽100');
  await press('Shift+ArrowRight', 'Stalls, row 1, seat 4. ₽100');

  for (const [seat, next] of [
    [3, 'Stalls, row 1, seat 5. ₽100'],
    [4, 'Stalls, row 1, seat 6. ₽100'],
  ]) {
    await page.keyboard.press('Enter');
    await expect(button(page, 'Add to cart')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(
      page.getByRole('status').filter({ hasText: `In your cart: ${studio.nameOf(seat)}` }),
    ).toBeAttached();
    await expect(map).toBeFocused();
    await press('ArrowRight', next);
  }
  await press('ArrowLeft', 'Stalls, row 1, seat 5. In your cart');
  await expectHolds(page, [3, 4]);
  await expectAccessible(page);

  for (const [label, text] of [
    ['Full name', 'Li Wei'],
    ['Phone', '+79161234567'],
    ['E-mail', 'li@example.com'],
  ]) {
    await tabTo(page, page.getByRole('textbox', { name: label }));
    await page.keyboard.type(text);
  }
  await page.keyboard.press('Enter');
  for (const name of [/^Pay ₽200/, 'Pay']) {
    await tabTo(page, button(page, name));
    await page.keyboard.press('Enter');
  }
  await expectTickets(page, [3, 4]);
});

test('the focus is drawn on its seat, and only while the map has it', async ({ page, studio }) => {
  await tabTo(page, studio.map);
  for (const key of ['ArrowUp', 'PageDown', 'PageDown', 'ArrowDown'])
    await page.keyboard.press(key);
  const ringColour = async () => {
    await studio.atRest();
    const { x, y } = await studio.pointOf(10);
    return (await studio.colours())({ x, y: y - (await studio.seatRadius()) - 4 });
  };
  expect(await ringColour()).toBe('#231b1a');
  await page.keyboard.press('Tab');
  expect(await ringColour()).not.toBe('#231b1a');
});

test('the cart’s sheet gives way when the focus moves to what it covers', async ({
  page,
  studio,
}) => {
  await studio.add(0);
  await page.setViewportSize({ width: 390, height: 780 });
  await button(page, /Check out$/).press('Enter');
  await page.getByRole('heading', { name: 'My cart' }).click();
  await expect(page.getByLabel('Full name')).toBeVisible();
  await button(cartOf(page), 'Close').press('Shift+Tab');
  await expect(page.getByLabel('Full name')).toBeHidden();
});
