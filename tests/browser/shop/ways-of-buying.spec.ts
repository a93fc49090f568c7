import { expect, type Page } from '@playwright/test';
import { acceptTerms, button, callAs, cartOf, fillBuyer, modalOf } from './buyer.ts';
import { expectAccessible, PHONE, test, UNREACHABLE } from './fixtures.ts';
import { HallOnScreen } from './hall-on-screen.ts';
import { signIn } from './mailbox.ts';
import {
  addTickets,
  buyNow,
  chooseTime,
  dismiss,
  field,
  ordersIn,
  paidOrder,
  pay,
  submit,
  withAnswerLost,
} from './table-buyer.ts';

const CREATE = '/api/order/create';

async function fillVisitor(page: Page, number: number, fields: Record<string, string>) {
  const card = page.getByRole('group', { name: `Visitor ${number}`, exact: true });
  for (const [label, value] of Object.entries(fields)) {
    const control = card.getByLabel(label, { exact: true });
    const isChoice = ['Country', 'Region', 'Document'].includes(label);
    await (isChoice ? control.selectOption(value) : control.fill(value));
  }
}

async function holdSeat(page: Page, event: string) {
  const hall = await HallOnScreen.open(page, event, { showing: -1 });
  await hall.add(...hall.freeSeats(1));
  await expect.poll(async () => (await callAs(page, '/api/cart/list', {})).data).toHaveLength(1);
}

// Every journey also loses the answer to its form, tries again, and must end with one order.
for (const [size, device] of [
  ['desktop', {}],
  ['phone', PHONE],
] as const) {
  test.describe(`on a ${size}`, () => {
    test.use(device);
    let ordersBefore = 0;
    let ordersMeant = 0;

    test.beforeEach(async ({ shop, expectedErrors }) => {
      expectedErrors.push(UNREACHABLE);
      [ordersBefore, ordersMeant] = [(await ordersIn(shop)).length, 1];
    });

    test.afterEach(async ({ shop }) => {
      expect(await ordersIn(shop)).toHaveLength(ordersBefore + ordersMeant);
    });

    test('museum tickets are bought from the table', async ({ page, changeShop }) => {
      await changeShop({ cartMode: false });
      await page.goto('/event/museum?lang=en');
      await chooseTime(page, '12:00');
      await expect(field(page, 'Full name')).toBeHidden();
      await addTickets(page, 'Adult', 'Adult', 'Child');
      await expect(cartOf(page)).toContainText('₽1,650');
      await submit(page);
      await expect(field(page, 'Full name')).toBeFocused();
      await expectAccessible(page);

      await fillBuyer(page);
      await withAnswerLost(page, CREATE, () => submit(page));
      const order = await pay(page);
      expect(order).toMatchObject({
        demsumma: 165_000,
        name: 'Әлия O’Brien',
        phone: '+79161234567',
      });
      expect(order.main).toHaveLength(3);
    });

    test('a group excursion needs its guide, and counts its people', async ({ page }) => {
      await page.goto('/event/backstage?lang=en');
      await chooseTime(page, '15:00');
      await addTickets(page, 'Family', 'Visitor');
      await expect(page.getByText('People admitted in all: 6')).toBeVisible();
      await buyNow(page);
      await fillBuyer(page);
      await submit(page);
      await dismiss(page, 'Guide: every order needs 1');
      await addTickets(page, 'Guide', 'Guide');
      await dismiss(page, 'The limit for this category');
      await expectAccessible(page);

      await withAnswerLost(page, CREATE, () => submit(page));
      expect((await pay(page)).demsumma).toBe(460_000);
    });

    test('a free event needs no bank', async ({ page }) => {
      await page.goto('/event/open-rehearsal?lang=en');
      await addTickets(page, 'Admission', 'Admission', 'Admission');
      await dismiss(page, 'The limit on the number of tickets');
      await buyNow(page);
      await fillBuyer(page);
      await withAnswerLost(page, CREATE, () => button(page, 'Get the tickets').click());
      expect((await paidOrder(page)).main).toHaveLength(2);
    });

    test('the youth card buys one ticket, in its holder’s Russian name', async ({ page }) => {
      await page.goto('/event/museum?lang=en');
      await chooseTime(page, size === 'phone' ? '10:00' : '14:00');
      await page.getByRole('radio', { name: 'Pushkin card' }).check();
      await expect(button(page, 'One more: Adult')).toBeHidden();
      await addTickets(page, 'With an audio guide', 'Student');
      await dismiss(page, 'The limit on the number of tickets');

      await field(page, 'Surname').fill('Lee');
      await field(page, 'First name').fill('А.');
      await field(page, 'Phone').pressSequentially('89161234567');
      await expect(field(page, 'Phone')).toHaveValue('+7 (916) 123-45-67');
      await field(page, 'E-mail').fill('alyona@example.com');
      await acceptTerms(page);
      await submit(page);
      await expect(field(page, 'Surname')).toHaveAccessibleDescription(/Russian letters/);
      await expect(field(page, 'First name')).toHaveAccessibleDescription(/in full/);
      await expectAccessible(page);

      await field(page, 'Surname').fill('Ли');
      await field(page, 'First name').fill('Алёна');
      await field(page, 'I have no patronymic').check();
      await withAnswerLost(page, CREATE, () => submit(page));
      expect(await pay(page)).toMatchObject({ name: 'Ли Алёна', usepushkarta: 1 });
    });

    test('a subscription is bought, and then pays for a lecture', async ({ page }) => {
      ordersMeant = 2;
      await signIn(page, `${size}-listener@example.com`);
      await page.goto('/event/lecture-pass?lang=en');
      await addTickets(page, 'Pass for 4 lectures');
      await buyNow(page);
      await expect(field(page, 'E-mail')).toHaveValue(`${size}-listener@example.com`);
      await fillBuyer(page);
      await submit(page);
      await pay(page);

      await page.goto('/event/lectures?lang=en&sub=1');
      await expect(field(page, 'Get with my subscription')).toBeChecked();
      await addTickets(page, 'Admission', 'Admission');
      await acceptTerms(page);
      await submit(page);
      await expect(modalOf(page)).toContainText('get 2 tickets with your subscription');
      await expectAccessible(page);
      await button(modalOf(page), 'Cancel').click();
      await expect(page.locator('dialog')).toHaveCount(0);
      await submit(page);
      await withAnswerLost(page, CREATE, () => button(page, 'Get the ticket').click());
      expect((await paidOrder(page)).demsumma).toBe(0);
      await page.goBack();
      await expect(page.getByText('2 visits left')).toBeVisible();
    });

    test('a seat and a lawn ticket share the cart and one order', async ({ page, shop }) => {
      await holdSeat(page, 'season');
      await page.goto('/event/open-air?lang=en');
      await addTickets(page, 'Lawn', 'Lawn', 'Deckchairs');
      await withAnswerLost(page, '/api/cart/update', () => button(page, 'Add to cart').click());
      await expect(page.getByRole('heading', { name: 'Chekhov season ticket' })).toBeVisible();
      await button(page, 'Remove Deckchairs').click();

      await fillBuyer(page);
      await field(page, 'Repeat e-mail').fill('aliya@example.org');
      await page.getByLabel('Car number').fill('А1');
      await submit(page);
      await expect(page.getByText('The e-mails do not match')).toBeVisible();
      await expect(page.getByText('Enter the full car number')).toBeVisible();
      await expectAccessible(page);

      await field(page, 'Repeat e-mail').fill('aliya@example.com');
      await page.getByLabel('Car number').fill('А123ВС77');
      await withAnswerLost(page, CREATE, () => submit(page));
      const { main } = await pay(page);
      const events: string[] = main.map((line: { hash_id: string }) => line.hash_id);
      expect(events.sort()).toEqual(['open-air', 'open-air', 'season']);
      expect((await ordersIn(shop)).at(-1)!.car_number).toBe('А123ВС77');
    });

    test('named tickets take each visitor’s name and document', async ({ page }) => {
      await page.goto('/event/roof-walk?lang=en');
      await chooseTime(page, '17:00');
      await addTickets(page, 'Guided tour', 'Guided tour');
      await buyNow(page);
      await fillBuyer(page);
      await field(page, 'Full name').fill('王小明');
      await submit(page);
      await expect(page.getByRole('timer')).toContainText('Time left to confirm');
      const form = page.url();

      await fillVisitor(page, 1, {
        Surname: "O'Brien",
        'First name': 'José',
        Country: 'Ireland',
        Document: 'Travel passport or other ID',
        'Document number': 'РА № 1234567',
        'Date of birth': '01011950',
      });
      await dismiss(page, 'aged 65 or over');
      await fillVisitor(page, 2, {
        Surname: 'Li',
        'First name': 'Ян',
        'Patronymic (if any)': 'Нұрсұлтан',
        'Date of birth': '1 2',
        Region: 'Moscow',
        Document: 'Russian birth certificate',
        'Document number': '123',
      });
      await page.reload();
      await page.getByText('Visitor 2').click();
      await submit(page);
      await expect(field(page, 'Date of birth').last()).toBeFocused();
      await expect(page.getByText('A Roman numeral, a hyphen')).toBeVisible();
      await expectAccessible(page);

      await fillVisitor(page, 2, {
        'Date of birth': '29022016',
        'Document number': 'iv-ak 123456',
      });
      await withAnswerLost(page, '/api/confirm-nominal', () => submit(page));
      expect(await pay(page)).toMatchObject({
        name: '王小明',
        main: [{ personname: "O'Brien José" }, { personname: 'Li Ян Нұрсұлтан' }],
      });
      await page.goto(form);
      await expect(page).toHaveURL(/\/order\//);
    });

    test('a named seat goes from the map to the names form', async ({ page }) => {
      await holdSeat(page, 'gala');
      if (size === 'phone') await button(page, /Check out/).click();
      await fillBuyer(page);
      await withAnswerLost(page, `${CREATE}-scheme`, () => submit(page));
      await fillVisitor(page, 1, { Surname: 'Li', 'First name': 'Ян', Age: '30' });
      await submit(page);
      expect((await pay(page)).main).toMatchObject([{ personname: 'Li Ян' }]);
    });
  });
}
