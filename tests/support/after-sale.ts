import { addDiscountCall, cancelDiscountCall } from '../../src/contract/discount.ts';
import { addOffersCall } from '../../src/contract/offers.ts';
import { returnConfirmCall, returnCreateCall, returnViewCall } from '../../src/contract/return.ts';
import { customerWithEmail } from '../../src/server/accounts/customers.ts';
import { balanceOf, grant } from '../../src/server/allowances/allowances.ts';
import type { EventDescription, ShopDetails } from '../../src/server/catalog/description/index.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { bonusAllowance } from '../../src/server/discounts/bonuses.ts';
import { withLockedOrder } from '../../src/server/orders/locked-order.ts';
import { type RefundTerms, refundTickets } from '../../src/server/returns/refund-tickets.ts';
import { testCatalog } from './test-catalog.ts';
import type { TestShop } from './test-shop.ts';
import { BUYER, type Visitor } from './visitor.ts';

export const STATUTORY = [
  { daysBefore: 10, percent: 100 },
  { daysBefore: 5, percent: 50 },
  { daysBefore: 3, percent: 30 },
];

/** The test catalog with promo codes, bonuses of 10%, and offers and full refunds for `play`. */
export function afterSaleCatalog(
  play: Partial<EventDescription> = {},
  shop: Partial<ShopDetails> = {},
) {
  const catalog = testCatalog({
    refundScale: [{ daysBefore: 0, percent: 100 }],
    offers: [
      { key: 'programme', name: { en: 'Programme', ru: 'Программка' }, price: 300 },
      { key: 'table', name: 'Table', price: 900, limit: 1 },
    ],
    ...play,
  });
  Object.assign(catalog.shop, {
    bonusPercent: 10,
    promoCodes: [
      { code: 'TENOFF', off: { kind: 'amount', amount: 1000 } },
      { code: 'HALF', off: { kind: 'percent', percent: 50 }, uses: 2 },
      { code: 'FREE', off: { kind: 'percent', percent: 100 } },
    ],
    ...shop,
  });
  return catalog;
}

export const addPromo = (buyer: Visitor, hash: string, promoCode: string) =>
  buyer.call(addDiscountCall, { hash, promoCode });

export const spendBonuses = (buyer: Visitor, hash: string, bonuses: number, cardCode?: string) =>
  buyer.call(addDiscountCall, { hash, bonuses, cardCode });

export const cancelDiscount = (buyer: Visitor, hash: string, only?: string) =>
  buyer.call(cancelDiscountCall, { hash, only });

/** Adds the offer to the first ticket that lacks it. */
export async function addOffer(buyer: Visitor, hash: string, key: string) {
  const offer = (await buyer.view(hash)).addToping.find(({ price_id }) => price_id === key);
  return buyer.call(addOffersCall, { hash, data: [offer] });
}

export async function payFor(buyer: Visitor, hash: string) {
  const bankUrl = await buyer.pay(hash);
  await buyer.decide(bankUrl, 'paid');
  const view = await buyer.view(hash);
  return { ...view, bankUrl, ids: view.main.map(({ id }) => id) };
}

const cardOf = async (shop: TestShop, email: string) =>
  bonusAllowance((await transact(shop.db, (trx) => customerWithEmail(trx, email, shop.now))).id);

export async function giveBonuses(shop: TestShop, amount: number, email = BUYER.email) {
  const card = await cardOf(shop, email);
  await transact(shop.db, (trx) => grant(trx, card, amount));
}

export const bonusesOf = async (shop: TestShop, email = BUYER.email) =>
  balanceOf(shop.db, await cardOf(shop, email), shop.now);

export const viewReturn = (buyer: Visitor, hash: string, hashConf?: string) =>
  buyer.call(returnViewCall, { hash, lang: 'en', hashConf }, `/api/order/return/${hash}`);

/** Applies to return the tickets, and gives the secret that the letter's link holds. */
export async function applyFor(shop: TestShop, buyer: Visitor, hash: string, ids: number[]) {
  await buyer.call(returnCreateCall, { hash, reason: 1, id: ids });
  const application = await shop.db
    .selectFrom('returns')
    .innerJoin('tickets', 'return_id', 'returns.id')
    .select('returns.hash')
    .where('tickets.id', '=', ids[0])
    .executeTakeFirstOrThrow();
  return application.hash;
}

export const confirm = (buyer: Visitor, hash: string, hashConf: string, summa?: number) =>
  buyer.call(returnConfirmCall, { hash, hashConf, summa });

export const returnTickets = async (shop: TestShop, buyer: Visitor, hash: string, ids: number[]) =>
  confirm(buyer, hash, await applyFor(shop, buyer, hash, ids));

/** As staff do it: in full, unless the terms say otherwise. */
export const refundAsStaff = (
  shop: TestShop,
  orderId: number,
  ids: number[],
  terms: Partial<RefundTerms> = {},
) =>
  withLockedOrder(shop.servers[0].shop, orderId, (locked) =>
    refundTickets(locked, ids, { share: 'full', reason: 'Illness', ...terms }),
  );

/** What the bank has paid back on a charge, once the outbox has run. */
export async function refundedAt(shop: TestShop, bankUrl: string) {
  await shop.sweep();
  return (await shop.chargeAt(bankUrl)).refunded;
}
