import { describe, expect } from 'vitest';
import { sumOf } from '../../src/contract/money.ts';
import { addOffersCall, removeOfferCall } from '../../src/contract/offers.ts';
import {
  addOffer,
  addPromo,
  afterSaleCatalog,
  bonusesOf,
  cancelDiscount,
  giveBonuses,
  payFor,
  refundedAt,
  spendBonuses,
} from '../support/after-sale.ts';
import { test } from '../support/fixtures.ts';
import { signIn } from '../support/sign-in.ts';
import { CHEAP_SEAT as CHEAP } from '../support/test-catalog.ts';
import { outcomesOf } from '../support/visitor.ts';

test.beforeEach(({ shop }) => shop.apply(afterSaleCatalog()));

// bank-particulars.test.ts takes each count on from the order to the charge and the receipt.
test('for 1 to 100 tickets at 25.00 and 7.5%, the cart agrees with the charge', async ({
  shop,
}) => {
  const buyer = await shop.visitor('gala');
  const seats = Array.from({ length: 100 }, (_, seat) => seat);
  for (const seat of seats) {
    const { data } = await buyer.hold(seat);
    expect(sumOf(data.map(({ rowcost }) => rowcost))).toBe((seat + 1) * 2688);
  }
  const { cost, service, demsumma, bankUrl } = await payFor(buyer, await buyer.order(seats));
  const { amount } = await shop.chargeAt(bankUrl);
  expect([cost + service[0].cost, demsumma, amount]).toEqual(Array(3).fill(100 * 2688));
});

describe('special offers', () => {
  test('are added once however often that is asked, charged for, and removed', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([CHEAP, CHEAP + 1]);
    const { addToping } = await buyer.view(hash, 'ru');
    expect(addToping.map(({ action, limit }) => `${action} ${limit}`)).toEqual([
      'Программка 2',
      'Table 1',
      'Программка 2',
      'Table 1',
    ]);

    const data = addToping.slice(0, 3);
    await Promise.all([1, 2, 3].map(() => buyer.call(addOffersCall, { hash, data })));
    const full = await buyer.view(hash);
    expect(full).toMatchObject({ demsumma: 3500, addToping: [] });
    expect(full.toping.map(({ limit }) => limit)).toEqual([0, 0, 0]);

    await buyer.call(removeOfferCall, { hash, id: full.toping[1].id });
    const paid = await payFor(buyer, hash);
    expect((await shop.chargeAt(paid.bankUrl)).amount).toBe(2600);
    expect(paid.toping.map(({ candelete }) => candelete)).toEqual([0, 0]);
    await expect(buyer.call(removeOfferCall, { hash, id: paid.toping[0].id })).rejects.toThrow(
      'order-not-changeable',
    );
  });

  test('keep their limit in a race, their price, and to their own order', async ({ shop }) => {
    const [buyer, other] = await shop.crowd(2);
    const hash = await buyer.order([0, 1, 2]);
    const tables = (await buyer.view(hash)).addToping.filter((o) => o.price_id === 'table');
    const add = (data, to = hash, who = buyer) => who.call(addOffersCall, { hash: to, data });

    await expect(add(tables)).rejects.toThrow('offer-limit');
    await expect(add([{ ...tables[0], cost: 1 }])).rejects.toThrow('price-changed');
    const otherHash = await other.order([5]);
    await expect(add([tables[0]], otherHash)).rejects.toThrow('not-found');
    expect(await shop.rows('extras')).toEqual([]);

    const race = tables.map((table, i) => add([table], hash, i % 2 ? other : buyer));
    expect(await outcomesOf(race)).toEqual({ ok: 1, 'offer-limit': 2 });
    await other.call(removeOfferCall, { hash: otherHash, id: (await shop.rows('extras'))[0].id });
    expect(await shop.rows('extras')).toHaveLength(1);
  });

  test('and discounts are closed to the youth card', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([0], { usepushkarta: 1, fio: 'Иванов Иван Иванович' });
    expect(await buyer.view(hash)).toMatchObject({ addToping: [], discountData: { isBlocked: 1 } });
    await expect(addPromo(buyer, hash, 'HALF')).rejects.toThrow('order-not-changeable');
  });
});

describe('a promo code', () => {
  test('is read in any case, replaces the one before, and can be cancelled', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([0, CHEAP]);
    expect(await addPromo(buyer, hash, ' half ')).toMatchObject({ promoCode: 'HALF' });
    expect(await buyer.view(hash)).toMatchObject({
      demsumma: 1844,
      discountData: { totalDiscount: 1844 },
    });
    await addPromo(buyer, hash, 'TENOFF');
    await expect(addPromo(buyer, hash, 'NONSENSE')).rejects.toThrow('invalid-promo');
    expect(await buyer.view(hash)).toMatchObject({
      demsumma: 2688,
      discountData: { promoCode: 'TENOFF' },
    });
    await cancelDiscount(buyer, hash);
    expect(await buyer.view(hash)).toMatchObject({
      demsumma: 3688,
      discountData: { promoCode: null },
    });
    expect(await shop.rows('allowance_uses')).toEqual([]);
  });

  test('holds for its events, between its days on the venue’s clock', async ({ shop }) => {
    const off = { kind: 'percent', percent: 10 } as const;
    const promoCodes = [
      { code: 'FIRST', off, until: '2030-03-01' },
      { code: 'SECOND', off, from: '2030-03-02' },
      { code: 'GALA', off, events: ['gala'] },
    ];
    await shop.apply(afterSaleCatalog({}, { promoCodes }));
    // Five to midnight in Tokyo, and the afternoon in UTC.
    shop.now = Date.parse('2030-03-01T14:55:00Z');
    const buyer = await shop.visitor();
    const hash = await buyer.order([0]);
    const accepted = async () => {
      const tries = await Promise.allSettled(
        promoCodes.map(({ code }) => addPromo(buyer, hash, code)),
      );
      return promoCodes.filter((_, i) => tries[i].status === 'fulfilled').map(({ code }) => code);
    };
    expect(await accepted()).toEqual(['FIRST']);
    shop.wait(5);
    expect(await accepted()).toEqual(['SECOND']);
  });

  test('with two uses goes to two of twenty, and comes free when their orders lapse', async ({
    shop,
  }) => {
    const buyers = await shop.crowd(20);
    // Over two showings, so that no lock on the stock puts the buyers in a queue.
    await Promise.all(buyers.slice(10).map((buyer) => buyer.open('play', 1)));
    const hashes = await Promise.all(buyers.map((buyer, i) => buyer.order([i])));
    const race = buyers.map((buyer, i) => addPromo(buyer, hashes[i], 'HALF'));
    expect(await outcomesOf(race)).toEqual({ ok: 2, 'invalid-promo': 18 });

    shop.wait(16);
    await addPromo(buyers[0], await buyers[0].order([50]), 'HALF');
  });

  test('that others have used up since buys nothing with late money', async ({ shop }) => {
    const [late, ...others] = await shop.crowd(3);
    const hash = await late.order([CHEAP]);
    await addPromo(late, hash, 'HALF');
    const bankUrl = await late.pay(hash);
    shop.wait(16);
    for (const [i, other] of others.entries())
      await addPromo(other, await other.order([i]), 'HALF');
    await shop.payQuietly(bankUrl);
    expect((await late.view(hash)).printingAllowed).toBe(false);
    expect(await refundedAt(shop, bankUrl)).toBe(500);
  });

  test('sends back money that comes for the total before it', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([CHEAP]);
    const bankUrl = await buyer.pay(hash);
    await shop.payQuietly(bankUrl);
    await addPromo(buyer, hash, 'HALF');
    expect(await buyer.view(hash)).toMatchObject({ printingAllowed: false, demsumma: 500 });
    expect(await refundedAt(shop, bankUrl)).toBe(1000);
  });

  test('that leaves nothing to pay issues the tickets, unless an extra is left', async ({
    shop,
  }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([0]);
    await addOffer(buyer, hash, 'programme');
    await addPromo(buyer, hash, 'FREE');
    const view = await buyer.view(hash);
    expect(view).toMatchObject({ demsumma: 300, printingAllowed: false });
    await buyer.call(removeOfferCall, { hash, id: view.toping[0].id });
    expect(await buyer.view(hash)).toMatchObject({ demsumma: 0, printingAllowed: true });
  });

  test('cannot be guessed at length', async ({ shop }) => {
    const buyer = await shop.visitor();
    const hash = await buyer.order([0]);
    const guesses = Array.from({ length: 40 }, (_, i) => addPromo(buyer, hash, `GUESS${i}`));
    expect(await outcomesOf(guesses)).toEqual({ 'invalid-promo': 30, 'too-many-requests': 10 });
  });
});

describe('bonuses', () => {
  test('are earned by a guest, in whole units, and spent after signing in', async ({ shop }) => {
    const buyer = await shop.visitor();
    const first = await buyer.buy([0, 1]);
    expect(first.discountData.chargedBonus).toBe(500);

    const hash = await buyer.order([CHEAP]);
    expect((await buyer.view(hash)).discountData).toMatchObject({
      cardCode: null,
      totalBalance: 0,
    });
    await signIn(shop, buyer);
    await spendBonuses(buyer, hash, 300);
    await spendBonuses(buyer, hash, 400);
    expect(await buyer.view(hash)).toMatchObject({
      demsumma: 600,
      discountData: { useBonuses: 400, totalBalance: 500, availableBonuses: 500 },
    });
    await payFor(buyer, hash);
    expect(await bonusesOf(shop)).toBe(100);
  });

  test('are spent by their owner alone', async ({ shop }) => {
    await giveBonuses(shop, 500);
    const [owner, stranger] = await shop.crowd(2);
    await signIn(shop, owner);
    const hash = await owner.order([CHEAP]);
    const { cardCode } = (await owner.view(hash)).discountData;

    await expect(spendBonuses(stranger, hash, 100, cardCode!)).rejects.toThrow('sign-in-required');
    await signIn(shop, stranger, 'other@example.com');
    await expect(spendBonuses(stranger, hash, 100, cardCode!)).rejects.toThrow('forbidden');
    await expect(spendBonuses(stranger, hash, 100)).rejects.toThrow('bonuses-unavailable');
    await expect(spendBonuses(owner, hash, 600)).rejects.toThrow('bonuses-unavailable');
    await expect(spendBonuses(owner, hash, 150)).rejects.toThrow('bad-request');
    expect((await stranger.view(hash)).discountData.totalBalance).toBe(0);
    expect(await bonusesOf(shop)).toBe(500);
  });

  test('are not overspent by orders that race, and come back when those lapse', async ({
    shop,
  }) => {
    await giveBonuses(shop, 1000);
    const tabs = await shop.crowd(4);
    for (const [i, tab] of tabs.entries()) {
      await signIn(shop, tab);
      await tab.open(i < 2 ? 'play' : 'gala', i === 1 ? 1 : 0);
      shop.wait(2);
    }
    const hashes = await Promise.all(tabs.map((tab, i) => tab.order([i])));
    const race = tabs.map((tab, i) => spendBonuses(tab, hashes[i], 400));
    expect(await outcomesOf(race)).toEqual({ ok: 2, 'bonuses-unavailable': 2 });
    expect(await bonusesOf(shop)).toBe(200);
    shop.wait(16);
    expect(await bonusesOf(shop)).toBe(1000);
  });

  test('pay what a promo code leaves, to the kopeck, and no more', async ({ shop }) => {
    await giveBonuses(shop, 5000);
    const buyer = await shop.visitor();
    await signIn(shop, buyer);
    const hash = await buyer.order([0]);
    expect((await buyer.view(hash)).discountData.availableBonuses).toBe(2700);
    await spendBonuses(buyer, hash, 2000);
    await addPromo(buyer, hash, 'TENOFF');
    expect(await buyer.view(hash)).toMatchObject({ demsumma: 0, printingAllowed: true });
    expect(await bonusesOf(shop)).toBe(5000 - 1688);
  });
});
