import { expect, type Page } from '@playwright/test';
import { LANGUAGES } from '../../../src/contract/languages.ts';
import { button, callAs, cartOf, fillBuyer, modalOf } from './buyer.ts';
import { expectAccessible, REFUSED, test } from './fixtures.ts';
import { addTickets, buyNow, chooseTime, dismiss, field, submit, ordersIn } from './table-buyer.ts';

const days = (page: Page) => page.getByRole('region', { name: 'Date' }).locator('[aria-pressed]');
const countryButton = (page: Page) => button(page, /^Dialling code/);

async function openForm(page: Page, event = 'lectures', row = 'Admission') {
  await page.goto(`/event/${event}?lang=en`);
  await addTickets(page, row);
  await buyNow(page);
}

/** 21 of an excursion's 30 places. */
async function chooseClass(page: Page, day: number, time: string) {
  await page.goto('/event/backstage?lang=en');
  await days(page).nth(day).click();
  await chooseTime(page, time);
  await addTickets(page, 'Guide', 'School class');
}

async function holdClass(page: Page, day: number, time: string) {
  await chooseClass(page, day, time);
  await button(page, 'Add to cart').click();
  await expect(page).toHaveURL(/\/cart/);
}

async function paste(page: Page, label: string, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field(page, label).selectText();
  await page.keyboard.press('ControlOrMeta+V');
}

test('another time keeps the choice at its own prices, and another day clears it', async ({
  page,
}) => {
  await page.goto('/event/museum?lang=en');
  await expect(page.getByText('Choose a time')).toBeVisible();
  await expectAccessible(page);
  await chooseTime(page, '10:00');
  await expect(button(page, 'One more: Senior')).toBeHidden();
  await button(page, 'Show the other categories').click();
  await addTickets(page, 'Adult', 'Senior');
  await expect(cartOf(page)).toContainText('₽1,000');
  await chooseTime(page, '18:00 30 left');
  await expect(page).toHaveURL(/\/event\/museum\/[\d.]{10}\/18:00\?lang=en$/);
  await expect(cartOf(page)).toContainText('₽750');

  await days(page).nth(1).click();
  await chooseTime(page, '18:00');
  await expect(cartOf(page)).toContainText('Choose tickets');
});

test('a choice that another time has no room for is reset', async ({ page, rival }) => {
  await holdClass(rival, 3, '11:00');
  await chooseClass(page, 3, '15:00');
  await addTickets(page, 'School class');
  await dismiss(page, 'no more places');
  await chooseTime(page, '11:00 9 left');
  await expect(cartOf(page)).toContainText('Choose tickets');
});

test('the carousel shows as many days as the window has room for', async ({ page }) => {
  await page.goto('/event/museum?lang=en');
  for (const [width, count] of Object.entries({ 320: 1, 480: 2, 680: 3, 768: 4, 1280: 7 })) {
    await page.setViewportSize({ width: Number(width), height: 800 });
    await expect(days(page).nth(count - 1)).toBeInViewport({ ratio: 0.95 });
    await expect(days(page).nth(count)).not.toBeInViewport();
  }
  await button(page, 'Later dates').click();
  await expect(days(page).nth(13)).toBeInViewport({ ratio: 0.95 });
});

test('addresses that lead nowhere say why', async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  await page.goto('/event/museum/01.01.2000?lang=en');
  await expect(page.getByText('not on sale for this day')).toBeVisible();
  await days(page).first().click();
  await expect(page).not.toHaveURL(/01\.01\.2000/);
  await page.goto(page.url().replace('?', '/03:00?'));
  await expect(page.getByText('not on sale for this showing')).toBeVisible();
  await page.goto('/event/gala?lang=en');
  await expect(page).toHaveURL(/\/scheme\/gala/);
  await page.goto('/nominal-tickets/nothing?lang=en');
  await expect(page.getByText('The order was deleted')).toBeVisible();
  await page.goto('/cart?lang=en');
  await expect(page.getByText('Your cart is empty')).toBeVisible();
  await expectAccessible(page);
});

test('pasted phone numbers are formatted, and bring their country', async ({ page }) => {
  await openForm(page);
  for (const [pasted, country] of [
    ['+7 701 123 4567', 'KZ'],
    ['+86 138 0013 8000', 'CN'],
    ['8 (916) 123-45-67', 'RU'],
  ]) {
    await paste(page, 'Phone', `\u202A${pasted}\u202C`);
    await submit(page);
    await expect(field(page, 'Phone')).toHaveValue(pasted);
    await expect(field(page, 'Phone')).toHaveAttribute('aria-invalid', 'false');
    await expect(countryButton(page)).toHaveText(country);
  }
});

test('a country is chosen with the keyboard alone', async ({ page }) => {
  await page.clock.install();
  await openForm(page);
  await countryButton(page).press('ArrowDown');
  await expect(page.getByRole('option', { selected: true, name: /^Russia/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type('united');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(countryButton(page)).toHaveText('GB');
  await page.keyboard.type('07400x123456');
  await expect(field(page, 'Phone')).toHaveValue('07400 123456');

  // Only the test makes a pause in the typing.
  await page.clock.pauseAt(Date.now() + 60_000);
  await countryButton(page).pressSequentially('ger');
  await expect(countryButton(page)).toHaveText('DE');
  await page.clock.runFor(700);
  await page.keyboard.type('j');
  await expect(countryButton(page)).toHaveText('JM');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listbox')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(countryButton(page)).toBeFocused();
});

test('the country list opens upwards when little room is left below', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await openForm(page);
  for (const [block, isAbove] of [
    ['end', true],
    ['start', false],
  ] as const) {
    await countryButton(page).evaluate((it, where) => it.scrollIntoView({ block: where }), block);
    await countryButton(page).click();
    await expect(page.getByRole('listbox')).toBeInViewport({ ratio: 0.95 });
    const list = await page.getByRole('listbox').boundingBox();
    expect(list!.y < (await countryButton(page).boundingBox())!.y).toBe(isAbove);
    await page.keyboard.press('Escape');
  }
});

test.describe('in Almaty', () => {
  test.use({ timezoneId: 'Asia/Almaty', locale: 'ru-RU' });

  test('the phone starts in the browser’s country', async ({ page, changeShop }) => {
    await changeShop({ phoneInput: {} });
    await openForm(page);
    await expect(countryButton(page)).toHaveText('KZ');
  });
});

test('a shop can leave out the name and the phone', async ({ page, changeShop }) => {
  await changeShop({ asksName: false, asksPhone: false });
  await openForm(page);
  await expect(cartOf(page).getByRole('textbox')).toHaveCount(1);
});

test('an e-mail is corrected from the Russian layout, and must be repeated by hand', async ({
  page,
}) => {
  await openForm(page, 'open-air', 'Lawn');
  await field(page, 'E-mail').pressSequentially('ш"учфьздуюсщь');
  await page.keyboard.press('Home');
  await page.keyboard.type('фд');
  await expect(field(page, 'E-mail')).toHaveValue('ali@example.com');
  await paste(page, 'E-mail', 'ali@почта.рф');
  await expect(field(page, 'E-mail')).toHaveValue('ali@почта.рф');
  await paste(page, 'Repeat e-mail', 'ali@почта.рф');
  await expect(field(page, 'Repeat e-mail')).toHaveValue('');
});

test('a hold that is about to end is extended from any screen', async ({ page, changeShop }) => {
  await changeShop({ holdMinutes: 1 });
  await page.goto('/event/lectures?lang=en');
  await addTickets(page, 'Admission');
  await button(page, 'Add to cart').click();
  await expect(page).toHaveURL(/\/cart/);
  await page.goto('/?lang=en');
  await button(modalOf(page), 'Give me more time').click();
  await expect
    .poll(async () => (await callAs(page, '/api/cart/list', {})).data[0].reservetime)
    .toBeGreaterThan(240);
  await expect(modalOf(page)).toBeHidden();
});

test('a whole time is taken in one step, and the order keeps who sent the buyer', async ({
  page,
  shop,
}) => {
  const row = 'Table on a private cruise';
  await page.goto('/?lang=en&referral=city-guide');
  await expect(page.getByRole('searchbox')).toBeVisible();
  await page.goto('/event/cruise?lang=en');
  await addTickets(page, row);
  await expect(page.getByText('the whole time slot, all 7 at once')).toBeVisible();
  await expect(page.getByText('People admitted in all: 70')).toBeVisible();
  await buyNow(page);
  await fillBuyer(page);
  await submit(page);
  await expect(page.getByText('Not paid')).toBeVisible();
  expect((await ordersIn(shop)).at(-1)!.referral).toBe('city-guide');
});

test('the names form counts days too', async ({ page }) => {
  await page.route('**/api/order-data', async (route) => {
    const json = await (await route.fetch()).json();
    json.data[0].reservetime = (2 * 24 * 60 + 30) * 60;
    await route.fulfill({ json });
  });
  await page.goto('/event/roof-walk?lang=en');
  await chooseTime(page, '13:00');
  await addTickets(page, 'Guided tour');
  await buyNow(page);
  await fillBuyer(page);
  await submit(page);
  await expect(page.getByRole('timer')).toHaveText(/^Time left to confirm 2 days 0:\d\d:\d\d$/);
});

test('the names form closes when its time runs out', async ({ page }) => {
  await page.clock.install();
  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto('/event/roof-walk?lang=en');
  await chooseTime(page, '13:00');
  await addTickets(page, 'Guided tour');
  await buyNow(page);
  await fillBuyer(page);
  await submit(page);
  await expect(button(page, 'Confirm the order')).toBeVisible();
  await expect(page.getByRole('timer')).toBeInViewport();
  await page.clock.fastForward('15:05');
  await expect(page.getByText('Time to confirm has run out')).toBeVisible();
  await expect(button(page, 'Confirm the order')).toBeHidden();
});

test('places that went to another buyer are told of, and the form is kept', async ({
  page,
  rival,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  await chooseClass(page, 5, '11:00');
  await buyNow(page);
  await expect(field(page, 'Full name')).toBeFocused();
  await fillBuyer(page);
  await holdClass(rival, 5, '11:00');

  await submit(page);
  await dismiss(page, 'Another buyer has just taken');
  await expect(button(page, '11:00 9 left')).toBeVisible();
  await button(page, 'One fewer: School class').click();
  await submit(page);
  await expect(page).toHaveURL(/\/order\//);
});

test('the cart’s tickets can be changed in their table', async ({ page }) => {
  await holdClass(page, 6, '11:00');
  await page.getByRole('link', { name: /^Change/ }).click();
  await button(page, 'One fewer: School class').click();
  await addTickets(page, 'Family', 'Family', 'Family');
  await button(page, 'Add to cart').click();
  await expect(page).toHaveURL(/\/cart/);
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Guide/, /Family ×.3/]);
});

test('Kazakh pages name countries in Kazakh', async ({ page }) => {
  await page.goto('/account/register?lang=kz');
  await page.locator('[aria-haspopup=listbox]').click();
  await expect(page.getByRole('option', { name: /^Ресей/ })).toBeVisible();
  await page.keyboard.type('қытай');
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveText('Қытай +86');
});

test('the age badge stays in one piece beside a title that fills the line', async ({ page }) => {
  await page.goto('/event/youth-lab');
  const badge = page.getByText('14+', { exact: true }).locator('..');
  for (let width = 360; width <= 420; width += 4) {
    await page.setViewportSize({ width, height: 780 });
    expect(await badge.evaluate((it) => it.getClientRects().length)).toBe(1);
  }
});

test('a refusal without words is told by its code', async ({ page, expectedErrors }) => {
  expectedErrors.push(REFUSED);
  await page.route('**/api/order/create', (route) =>
    route.fulfill({ status: 400, json: { errorCode: '-7', errorText: '' } }),
  );
  await openForm(page);
  await fillBuyer(page);
  await submit(page);
  await dismiss(page, 'Error (#-7) while creating the order!');
  await expect(field(page, 'E-mail')).toHaveValue('aliya@example.com');
});

test('a hall does not call the cart empty while it holds other tickets', async ({ page }) => {
  await holdClass(page, 4, '11:00');
  await page.goto('/scheme/theatre?lang=en');
  await expect(cartOf(page)).toContainText('Also in your cart');
  await expect(cartOf(page)).toContainText('No seats chosen for this showing');
  await expect(cartOf(page)).not.toContainText('Your cart is empty');
});

test('every day of the carousel fits its button, in every language', async ({ page }) => {
  for (const lang of LANGUAGES) {
    await page.goto(`/event/museum?lang=${lang}`);
    const buttons = page.getByRole('region').first().locator('[aria-pressed]');
    await expect(buttons.first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    for (const width of [769, 960, 1088, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const crowded = await buttons.evaluateAll((all) =>
        all
          .filter((day) => {
            const parts = [...day.querySelectorAll('b, span')].slice(0, 3);
            const boxes = parts.map((part) => part.getBoundingClientRect());
            const { left, right } = day.getBoundingClientRect();
            return boxes.some((box) => box.height > 30 || box.left < left || box.right > right);
          })
          .map((day) => day.textContent),
      );
      expect([lang, width, crowded]).toEqual([lang, width, []]);
    }
  }
});
