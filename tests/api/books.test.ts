import fc from 'fast-check';
import { expect } from 'vitest';
import { addOffersCall } from '../../src/contract/offers.ts';
import {
  addPromo,
  afterSaleCatalog,
  cancelDiscount,
  giveBonuses,
  refundAsStaff,
  returnTickets,
  spendBonuses,
  STATUTORY,
} from '../support/after-sale.ts';
import { expectSoundStock, sum, takingsOf } from '../support/banks/books.ts';
import { payBy } from '../support/banks/shop-with-bank.ts';
import { test } from '../support/fixtures.ts';
import { signIn } from '../support/sign-in.ts';
import { PIT } from '../support/test-catalog.ts';
import { chargeIdOf, type TestShop } from '../support/test-shop.ts';
import { outcomesOf, type Visitor } from '../support/visitor.ts';

const SEEDS = Array.from({ length: Number(process.env.BOOKS_SEEDS ?? 3) }, (_, i) => i + 1);
const ROUNDS = 100;
const [REDIRECT, QR] = [1, 4];
const OUTCOMES = [
  'ok',
  'seat-taken',
  'limit',
  'order-not-payable',
  'order-not-changeable',
  'invalid-promo',
  'bonuses-unavailable',
  'offer-limit',
  'return-not-allowed',
];

/** What buyers and the bank know, without a look at the shop's tables. */
class Model {
  orders: { buyer: Visitor; hash: string }[] = [];
  /** Every page that the bank has shown, and those on which nothing has been pressed yet. */
  pages: string[] = [];
  unpressed: string[] = [];
  /** By ticket id: the code that its buyer was given, until they ask to return it. */
  codes = new Map<number, string>();
  givenUp = new Set<number>();
}

interface Step {
  shop: TestShop;
  model: Model;
  buyer: Visitor;
  places: [number, number][];
  /** Picks one of the latest few. */
  pick: <Item>(items: readonly Item[]) => Item;
}

async function goToBank({ model }: Step, { buyer, hash }: Model['orders'][number], way: number) {
  const { bankUrl, form_qr_url: page = bankUrl } = await payBy(buyer, hash, way);
  if (model.pages.includes(page)) return;
  model.pages.push(page);
  model.unpressed.push(page);
}

async function order(step: Step) {
  const made = { buyer: step.buyer, hash: await step.buyer.order(step.places) };
  step.model.orders.push(made);
  return made;
}

const withOrder =
  (act: (made: Model['orders'][number], step: Step) => Promise<unknown>) => (step: Step) =>
    step.model.orders.length > 0 && act(step.pick(step.model.orders), step);

const withPage = (act: (page: string, step: Step) => Promise<unknown>) => (step: Step) => {
  const { unpressed } = step.model;
  return (
    unpressed.length > 0 &&
    act(unpressed.splice(unpressed.indexOf(step.pick(unpressed)), 1)[0], step)
  );
};

/** Gives up one ticket of an order that has some. */
const withTicket =
  (act: (made: Model['orders'][number], view: any, id: number, step: Step) => Promise<unknown>) =>
  async (step: Step) => {
    const { orders, codes, givenUp } = step.model;
    for (const made of orders.toReversed()) {
      const view = await made.buyer.view(made.hash);
      const lines = view.main.filter(({ id, ticketcode }) => ticketcode && !givenUp.has(id));
      if (lines.length === 0) continue;
      const { id } = step.pick(lines);
      givenUp.add(id);
      codes.delete(id);
      return act(made, view, id, step);
    }
    return undefined;
  };

const ACTIONS: Record<string, (step: Step) => unknown> = {
  hold: ({ buyer, places }) => buyer.hold(...places),
  release: ({ buyer, places }) => buyer.hold(...places.map(([id]): [number, number] => [id, 0])),
  order,
  'order and go to the bank': async (step) => goToBank(step, await order(step), REDIRECT),
  'order with everything': async (step) => {
    const made = await order(step);
    const data = (await made.buyer.view(made.hash)).addToping.slice(0, 2);
    if (data.length > 0) await made.buyer.call(addOffersCall, { hash: made.hash, data });
    await addPromo(made.buyer, made.hash, step.pick(['HALF', 'TENOFF', 'TENOFF']));
    await spendBonuses(made.buyer, made.hash, 300);
    await goToBank(step, made, REDIRECT);
  },
  'add a promo code': withOrder(({ buyer, hash }, { pick }) =>
    addPromo(buyer, hash, pick(['HALF', 'TENOFF', 'FREE'])),
  ),
  'spend bonuses': withOrder(({ buyer, hash }) => spendBonuses(buyer, hash, 700)),
  'cancel discounts': withOrder(({ buyer, hash }) => cancelDiscount(buyer, hash)),
  'go to the bank': withOrder((made, step) => goToBank(step, made, REDIRECT)),
  'ask for a QR code': withOrder((made, step) => goToBank(step, made, QR)),
  pay: withPage((page, { buyer }) => buyer.decide(page, 'paid')),
  'pay, told ten times': withPage((page, { buyer }) => buyer.decide(page, 'repeated' as 'paid')),
  'pay, never told': withPage((page, { shop }) => shop.payQuietly(page)),
  'pay, confirmed late': withPage((page, { shop }) =>
    shop.ledger.decide(chargeIdOf(page), 'delayed'),
  ),
  decline: withPage((page, { buyer }) => buyer.decide(page, 'declined')),
  'call back late': ({ shop, model, pick }) =>
    model.pages.length > 0 && shop.callBack(pick(model.pages)),
  'look at the order': withOrder(async ({ buyer, hash }, { model }) => {
    for (const { id, ticketcode } of (await buyer.view(hash)).main) {
      if (ticketcode && !model.givenUp.has(id) && !model.codes.has(id))
        model.codes.set(id, ticketcode);
    }
  }),
  'return by the scale': withTicket(({ buyer, hash }, _, id, { shop }) =>
    returnTickets(shop, buyer, hash, [id]),
  ),
  'refund in full': withTicket((_, view, id, { shop }) => refundAsStaff(shop, view.ord_num, [id])),
  sweep: ({ shop }) => shop.sweep(),
};

const round = fc.record({
  steps: fc.array(
    fc.record({
      action: fc.constantFrom(...Object.keys(ACTIONS)),
      who: fc.nat(3),
      seats: fc.subarray([0, 1, 2], { minLength: 1, maxLength: 2 }),
      standing: fc.constantFrom(0, 0, 0, 1),
      choice: fc.nat(2),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  minutes: fc.constantFrom(0, 0, 0, 0, 0, 1, 2, 14),
});

/** Compares the bank's ledger with the shop's books, and returns the money between the two. */
async function expectMoneyAddsUp(shop: TestShop, model: Model) {
  const charges = await Promise.all(model.pages.map((page) => shop.chargeAt(page)));
  const paid = charges.filter(({ state }) => state === 'paid');
  const known = (await shop.rows('payments')).filter(({ taken_at }) => taken_at !== null);
  const unnoticed = paid.filter(({ id }) => !known.some(({ bank_id }) => bank_id === id));
  const unsent = (await shop.rows('refunds')).filter(({ state }) => state !== 'succeeded');
  const underWay = sum([...unnoticed, ...unsent].map(({ amount }) => amount));

  const held = sum(paid.map(({ amount, refunded }) => amount - refunded));
  expect(held, 'what the bank holds').toBe((await takingsOf(shop)) + underWay);
  return underWay;
}

async function expectTicketsKept(shop: TestShop, { codes }: Model) {
  const valid = (await shop.rows('tickets')).filter(
    ({ id, voided_at }) => codes.has(id) && voided_at === null,
  );
  expect(new Map(valid.map(({ id, code }) => [id, code])), 'tickets').toEqual(codes);
}

test.for(SEEDS)(
  'stock and money add up after every step of a tangle, seed %i',
  async (seed, { shop }) => {
    shop.env.TRUST_PROXY = '127.0.0.1';
    await shop.restart();
    await shop.apply(afterSaleCatalog({ refundScale: STATUTORY, ticketLimit: 8 }));
    const buyers = await shop.crowd(4);
    // They are on four networks, as limits count by address, but spend from one bonus card.
    for (const [i, buyer] of buyers.entries()) {
      buyer.headers['x-forwarded-for'] = `192.0.2.${i + 1}`;
      await signIn(shop, buyer);
      shop.wait(60);
    }
    await giveBonuses(shop, 1500);
    const model = new Model();

    for (const [i, { steps, minutes }] of fc
      .sample(round, { seed, numRuns: ROUNDS, unbiased: true })
      .entries()) {
      // The contested seats move on, as most sold ones never come back.
      const first = 2 * Math.floor(i / 4);
      const racing = steps.map(async ({ action, who, seats, standing, choice }) => {
        const places = seats.map((seat): [number, number] => [first + seat, 1]);
        if (standing) places.push([PIT, standing]);
        const pick = <Item>(items: readonly Item[]) => items.at(-1 - (choice % items.length))!;
        await ACTIONS[action]({ shop, model, buyer: buyers[who], places, pick });
      });
      expect(OUTCOMES).toEqual(expect.arrayContaining(Object.keys(await outcomesOf(racing))));
      shop.wait(minutes);

      await expectSoundStock(shop);
      await expectMoneyAddsUp(shop, model);
      await expectTicketsKept(shop, model);
    }

    for (const page of model.unpressed) await shop.payQuietly(page);
    shop.wait(15);
    await shop.sweep();
    await shop.sweep();
    await expectSoundStock(shop);
    expect(await expectMoneyAddsUp(shop, model)).toBe(0);
    expect(shop.logs).toEqual([]);
    expect(await shop.history()).toEqual(
      expect.arrayContaining([
        'payments succeed',
        'payments reject',
        'orders expire',
        'refunds succeed',
      ]),
    );
  },
);
