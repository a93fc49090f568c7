import { BONUS, normalPromoCode } from '../../contract/discount.ts';
import { type Money, sumOf } from '../../contract/money.ts';
import { signedInCustomer } from '../accounts/customers.ts';
import { drawOn } from '../allowances/allowances.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { ticketsOf } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import { bonusAllowance } from './bonuses.ts';
import { takePromoCode } from './promo-codes.ts';
import { spread } from './spread.ts';

export interface BonusRequest {
  readonly amount: Money;
  readonly visitor: string;
  readonly cardCode?: string;
}

/** Null cancels a discount. One that is left out stays as it is. */
export interface DiscountChange {
  readonly promoCode?: string | null;
  readonly bonuses?: BonusRequest | null;
}

/** The promo code comes off first. Bonuses pay what is left, and never more. */
export async function changeDiscounts(
  locked: LockedOrder,
  { promoCode, bonuses }: DiscountChange,
): Promise<void> {
  const { trx, order } = locked;
  const tickets = await ticketsOf(trx, order.id);

  let discounts = tickets.map(({ discount }) => discount);
  if (promoCode !== undefined) {
    await forget(locked, 'promo');
    discounts = promoCode ? await takePromoCode(locked, promoCode, tickets) : tickets.map(() => 0);
  }

  const dues = tickets.map(({ price, fee }, i) => price + fee - discounts[i]);
  const ownerId = bonuses === undefined ? order.card_owner_id : await ownerOf(locked, bonuses);
  const asked = bonuses === undefined ? sumOf(tickets.map((t) => t.bonus)) : (bonuses?.amount ?? 0);
  const spent = Math.min(asked, sumOf(dues));
  await forget(locked, 'bonus');
  if (ownerId !== null) await holdBonuses(locked, ownerId, spent);

  for (const [i, bonus] of spread(spent, dues).entries()) {
    await trx
      .updateTable('tickets')
      .set({ discount: discounts[i], bonus })
      .where('id', '=', tickets[i].id)
      .execute();
  }
  await trx
    .updateTable('orders')
    .set({ promo_code: promoCode && normalPromoCode(promoCode), card_owner_id: ownerId })
    .where('id', '=', order.id)
    .execute();
}

/** The order's link lets anyone pay for it, but only a card's owner can spend from the card. */
async function ownerOf(
  { trx, now }: LockedOrder,
  request: BonusRequest | null,
): Promise<number | null> {
  if (!request) return null;
  const customer = await signedInCustomer(trx, request.visitor, now);
  if (!customer) throw new Refusal('sign-in-required');
  if (request.cardCode && request.cardCode !== customer.card_code) throw new Refusal('forbidden');
  if (request.amount % BONUS !== 0) throw new Refusal('bad-request', { field: 'bonuses' });
  return customer.id;
}

async function holdBonuses(
  { trx, now, order }: LockedOrder,
  ownerId: number,
  amount: Money,
): Promise<void> {
  const use = { key: bonusAllowance(ownerId), orderId: order.id, amount, until: order.expires_at };
  if (!(await drawOn(trx, use, now))) throw new Refusal('bonuses-unavailable');
}

/** An order uses one code and one card at most, so a refund knows which to credit. */
async function forget({ trx, order }: LockedOrder, kind: 'promo' | 'bonus'): Promise<void> {
  await trx
    .deleteFrom('allowance_uses')
    .where('order_id', '=', order.id)
    .where('key', 'like', `${kind}:%`)
    .execute();
}
