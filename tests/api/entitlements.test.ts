import { describe, expect } from 'vitest';
import {
  ADULT,
  CHILD,
  GROUP,
  lineOf,
  openBookingEvents,
  orderLines,
  payFor,
  STUDENT,
  YOUTH_BUYER,
} from '../support/booking.ts';
import { test } from '../support/fixtures.ts';
import { signIn } from '../support/sign-in.ts';
import type { TestShop } from '../support/test-shop.ts';
import { outcomesOf, type Visitor } from '../support/visitor.ts';

test.beforeEach(async ({ shop }) => {
  await openBookingEvents(shop);
});

describe('the youth card', () => {
  const order = (buyer: Visitor, line = {}, changes = {}) =>
    orderLines(buyer, [lineOf(buyer, 1, { categoryId: STUDENT, ...line })], {
      ...YOUTH_BUYER,
      ...changes,
    });

  test('buys one place, of a type that takes it, for a holder named in Russian', async ({
    shop,
  }) => {
    const buyer = await shop.visitor('museum');
    await expect(order(buyer, { quantity: 2 })).rejects.toThrow('limit');
    await expect(order(buyer, { categoryId: GROUP })).rejects.toThrow('limit');
    await expect(order(buyer, { categoryId: ADULT })).rejects.toThrow('youth-card-unavailable');
    await expect(order(buyer, {}, { fio: 'Anna Lee' })).rejects.toThrow('invalid-buyer');
    // A type's minimum would leave the card nothing to buy.
    expect((await buyer.view(await order(buyer, { categoryId: CHILD }))).demsumma).toBe(550);
  });

  test('buys one ticket for a person and showing, however they spell themselves', async ({
    shop,
  }) => {
    const [first, second] = await shop.crowd(2, 'museum');
    await payFor(first, await order(first));
    shop.wait(60);
    const respelt = { fio: 'ЕЛКИНА  анна', phone: '8 916 1234567', email: 'other@example.com' };
    await expect(order(second, {}, respelt)).rejects.toThrow('youth-card-used');
    await order(second, { day: '11.03.2030' });
    await order(second, {}, { fio: 'Ёлкин Пётр' });
  });

  test('lets one of twenty racing orders through, and another once that lapses', async ({
    shop,
  }) => {
    const crowd = await shop.crowd(20, 'play');
    const orders = crowd.map((buyer, seat) => buyer.order([seat], YOUTH_BUYER));
    expect(await outcomesOf(orders)).toEqual({ ok: 1, 'youth-card-used': 19 });
    shop.wait(15);
    expect(await outcomesOf([crowd[0].order([50], YOUTH_BUYER)])).toEqual({ ok: 1 });
  });
});

describe('a subscription', () => {
  async function subscribe(shop: TestShop) {
    const owner = await shop.visitor('pass');
    await payFor(owner, await orderLines(owner, [lineOf(owner)]));
    const { subscriptions } = await signIn(shop, owner);
    await owner.open('museum');
    return { owner, byPass: { crmClient: { subscritId: subscriptions[0].subscrit_id } } };
  }

  const visitsOf = async (visitor: Visitor) =>
    (await visitor.clientInfo()).subscriptions.map(({ quant }) => quant);

  test('is credited when it is paid for, not before', async ({ shop }) => {
    const buyer = await shop.visitor('pass');
    await signIn(shop, buyer);
    const hash = await orderLines(buyer, [lineOf(buyer)]);
    expect(await visitsOf(buyer)).toEqual([]);
    await payFor(buyer, hash);
    expect(await visitsOf(buyer)).toEqual([3]);
  });

  test('pays for quotas and seats, a visit a person, and a retry spends none', async ({ shop }) => {
    const { owner, byPass } = await subscribe(shop);
    const hash = await orderLines(owner, [lineOf(owner, 2)], byPass);
    expect(await orderLines(owner, [lineOf(owner, 2)], byPass)).toBe(hash);
    expect(await owner.view(hash)).toMatchObject({ demsumma: 0, printingAllowed: true });
    const group = [lineOf(owner, 1, { categoryId: GROUP })];
    await expect(orderLines(owner, group, byPass)).rejects.toThrow('subscription-unavailable');

    await owner.open('play');
    await expect(owner.order([1, 2], byPass)).rejects.toThrow('subscription-unavailable');
    await owner.order([1], byPass);
    expect(await visitsOf(owner)).toEqual([0]);
  });

  test('serves only its owner, and only for its events', async ({ shop }) => {
    const { owner, byPass } = await subscribe(shop);
    const other = await shop.visitor('play');
    await expect(other.order([1], byPass)).rejects.toThrow('sign-in-required');
    await signIn(shop, other, 'other@example.com');
    await expect(other.order([1], byPass)).rejects.toThrow('subscription-unavailable');
    await owner.open('gala');
    await expect(owner.order([1], byPass)).rejects.toThrow('subscription-unavailable');
    expect(await visitsOf(owner)).toEqual([3]);
  });

  test('cannot be overspent by orders that race for different showings', async ({ shop }) => {
    const { owner, byPass } = await subscribe(shop);
    const tabs = await shop.crowd(12, 'play');
    for (const [i, tab] of tabs.entries()) {
      tab.token = owner.token;
      await tab.open('play', i % 2);
    }
    const orders = tabs.map((tab, seat) => tab.order([seat], byPass));
    expect(await outcomesOf(orders)).toEqual({ ok: 3, 'subscription-unavailable': 9 });
  });
});
