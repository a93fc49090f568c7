import { describe, expect } from 'vitest';
import { confirmNominalCall, orderDataCall } from '../../src/contract/nominal.ts';
import { payCall } from '../../src/contract/payment.ts';
import { visitorNamesOf } from '../../src/server/booking/visitor-names.ts';
import { lineOf, openBookingEvents, orderLines, payFor, YOUTH_BUYER } from '../support/booking.ts';
import { test } from '../support/fixtures.ts';
import { FIRST_NIGHT, showingAt } from '../support/test-catalog.ts';
import type { TestShop } from '../support/test-shop.ts';
import { outcomesOf, type Visitor } from '../support/visitor.ts';

const DAY_MINUTES = 24 * 60;
const namedTickets = {
  age: 'birth-date',
  document: true,
  country: true,
  notice: 'Bring ID',
} as const;

const dataOf = (buyer: Visitor, hash: string, lang = 'en') =>
  buyer.call(orderDataCall, { hash, lang });

async function giveNames(buyer: Visitor, hash: string, changes = {}) {
  const id = (await dataOf(buyer, hash)).data.map((row) => row.id);
  return buyer.call(confirmNominalCall, {
    hash,
    id,
    surname: ["O'Brien", 'Li'],
    name: ['José', 'Ян'],
    middleName: ['', 'Нұрсұлтан'],
    date: ['01.03.1960', '01.03.2030'],
    countryId: ['IE', 'RU'],
    docTypeId: [2, 4],
    docNum: ['pa 123', 'iv-ak № 123456'],
    checkboxList: [{ id: 1, checked: true }],
    ...changes,
  });
}

async function namedOrder(shop: TestShop) {
  await openBookingEvents(shop, { play: { namedTickets } });
  const buyer = await shop.visitor('play');
  return { buyer, hash: await buyer.order([1, 2]) };
}

describe('the names form', () => {
  test('says what each ticket needs, in the buyer’s language', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    shop.wait(5);
    const answer = await dataOf(buyer, hash, 'ru');
    expect(answer).toMatchObject({ text: 'Bring ID', today: '01.03.2030', demsumma: 5376 });
    expect(answer.data).toMatchObject([
      { action: 'Пьеса', sector: 'Партер', seat: '2', summa: 2688, reservetime: 600 },
      { demandstatusid: 10, needage: 2, needdocument: 1, needcountry: 1, needregion: 0 },
    ]);
    expect(answer.checkboxList.map(({ filled }) => filled)).toEqual([1, 0]);
    expect(answer.countries).toContainEqual({ id: 'KZ', name: 'Казахстан' });
    expect(answer.docTypes.map(({ id }) => id).sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5]);
    await expect(dataOf(buyer, 'unknown')).rejects.toThrow('order-not-found');
  });

  test('has only the named tickets of a mixed order', async ({ shop }) => {
    await openBookingEvents(shop, { museum: { namedTickets: {} } });
    const [buyer, play] = [await shop.visitor('museum'), await shop.visitor('play')];
    const hash = await orderLines(buyer, [lineOf(play, 1, { seatId: 1 }), lineOf(buyer)]);
    expect((await dataOf(buyer, hash)).data).toMatchObject([{ hash_id: 'museum' }]);
    await giveNames(buyer, hash);
    expect((await payFor(buyer, hash)).printingAllowed).toBe(true);
    expect(await shop.rows('ticket_holders')).toMatchObject([{ document_number: null }]);
  });
});

describe('an order of named tickets', () => {
  test('that is free and has its names is followed by another for other visitors', async ({
    shop,
  }) => {
    await openBookingEvents(shop, { museum: { namedTickets, prices: { halls: { price: 0 } } } });
    const buyer = await shop.visitor('museum');
    const order = () => orderLines(buyer, [lineOf(buyer, 2)]);
    const first = await order();
    expect(await order()).toBe(first);
    shop.wait(1);
    await giveNames(buyer, first);
    expect(await order()).not.toBe(first);
  });

  test('cannot be paid before it has its names', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    const plain = await shop.visitor('gala');
    const { urnPay, creditCompanyId } = await plain.view(await plain.order([1]));
    expect((await buyer.view(hash)).paymentAllowed).toBe(false);
    await expect(buyer.call(payCall, { hash }, urnPay[creditCompanyId!])).rejects.toThrow(
      /names-required|order-not-payable/,
    );

    await giveNames(buyer, hash);
    const { main } = await payFor(buyer, hash);
    const names = await visitorNamesOf(shop.db, [main[0].id, main[1].id]);
    expect([...names.values()].sort()).toEqual(['Li Ян Нұрсұлтан', "O'Brien José"]);
    const holders = await shop.rows('ticket_holders');
    expect(holders.map((row) => row.document_number)).toEqual(['PA123', 'IV-АК123456']);
    expect((await dataOf(buyer, hash)).data[0].demandstatusid).toBe(20);
  });

  test('takes all of its names or none', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    const [{ id }] = (await dataOf(buyer, hash)).data;
    for (const [wrong, field] of [
      [{ id: [id] }, 'id'],
      [{ id: [id, id] }, 'id'],
      [{ name: ['José'] }, '1.name'],
      [{ date: ['01.03.1960', '02.03.2030'] }, '1.birthDate'],
      [{ docTypeId: [1, 4] }, '0.documentType'],
      [{ docNum: ['pa 123', '123'] }, '1.documentNumber'],
    ] as const) {
      await expect(giveNames(buyer, hash, wrong)).rejects.toMatchObject({ field });
    }
    await expect(giveNames(buyer, hash, { checkboxList: [] })).rejects.toThrow('consent-missing');
    expect(await shop.rows('ticket_holders')).toEqual([]);
  });

  test('can be corrected until it is paid, and not after', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    await giveNames(buyer, hash, { name: ['Jose', 'Ян'] });
    await giveNames(buyer, hash);
    await payFor(buyer, hash);
    const resold = giveNames(buyer, hash, { name: ['Anna', 'Ян'] });
    await expect(resold).rejects.toThrow('order-not-changeable');
    expect((await shop.rows('ticket_holders')).map(({ name }) => name)).toEqual(['José', 'Ян']);
  });

  test('is cancelled when its time runs out', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    shop.wait(15);
    expect((await dataOf(buyer, hash)).data[0]).toMatchObject({ demandstatusid: 90 });
    await expect(giveNames(buyer, hash)).rejects.toThrow('order-not-changeable');
  });

  test('is completed once by its names when it is free', async ({ shop }) => {
    await openBookingEvents(shop, { museum: { namedTickets, prices: { halls: { price: 0 } } } });
    const buyer = await shop.visitor('museum');
    const hash = await orderLines(buyer, [lineOf(buyer, 2)]);
    expect((await buyer.view(hash)).printingAllowed).toBe(false);
    expect(await outcomesOf([1, 2, 3].map(() => giveNames(buyer, hash)))).toEqual({ ok: 3 });
    expect((await buyer.view(hash)).printingAllowed).toBe(true);
    expect((await shop.history()).filter((move) => move === 'orders pay')).toHaveLength(1);
  });

  test('names only the holder of the youth card that pays', async ({ shop }) => {
    await openBookingEvents(shop, { play: { namedTickets: {} } });
    const buyer = await shop.visitor('play');
    const hash = await buyer.order([1], YOUTH_BUYER);
    await expect(giveNames(buyer, hash)).rejects.toThrow('invalid-names');
    await giveNames(buyer, hash, { surname: ['Елкина'], name: ['Анна'] });
  });
});

describe('documents and birth dates', () => {
  const keptIn = async (shop: TestShop) => {
    await shop.sweep();
    const { surname, document_number, birth_date } = await shop.db
      .selectFrom('ticket_holders')
      .selectAll()
      .orderBy('ticket_id')
      .executeTakeFirstOrThrow();
    return [surname, document_number, birth_date];
  };
  const [KEPT, ERASED] = [
    ["O'Brien", 'PA123', '01.03.1960'],
    ["O'Brien", null, null],
  ];

  test('are erased 30 days after the showing', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    await giveNames(buyer, hash);
    shop.wait((9 + 30) * DAY_MINUTES);
    expect(await keptIn(shop)).toEqual(KEPT);
    shop.wait(DAY_MINUTES);
    expect(await keptIn(shop)).toEqual(ERASED);
  });

  test('stay until 30 days after a season’s last performance', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    await giveNames(buyer, hash);
    const composition = [FIRST_NIGHT, '2030-05-10 19:00'].map((startsAt) => ({
      title: '',
      startsAt,
    }));
    await openBookingEvents(shop, { play: { namedTickets, composition } });
    shop.wait((70 + 30) * DAY_MINUTES);
    expect(await keptIn(shop)).toEqual(KEPT);
    shop.wait(DAY_MINUTES);
    expect(await keptIn(shop)).toEqual(ERASED);
  });

  test('follow the shop’s own term, and a showing that is postponed', async ({ shop }) => {
    const { buyer, hash } = await namedOrder(shop);
    await giveNames(buyer, hash);
    // A catalog moves no showing that still has buyers.
    shop.wait(15);
    const showings = [showingAt('2030-03-20 19:00', { key: FIRST_NIGHT })];
    await openBookingEvents(shop, {
      shop: { keepDocumentsDays: 1 },
      play: { namedTickets, showings },
    });
    shop.wait(15 * DAY_MINUTES);
    expect(await keptIn(shop)).toEqual(KEPT);
    shop.wait(6 * DAY_MINUTES);
    expect(await keptIn(shop)).toEqual(ERASED);
  });
});
