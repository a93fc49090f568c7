import { normalPromoCode } from '../../contract/discount.ts';
import { feeFor, type Money, sumOf } from '../../contract/money.ts';
import { drawOn } from '../allowances/allowances.ts';
import type { ShopEvent } from '../catalog/catalog.ts';
import type { PromoCode } from '../catalog/description/after-sale.ts';
import { localTimeOf } from '../catalog/venue-time.ts';
import type { Instant } from '../clock.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import type { Ticket } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import { spread } from './spread.ts';

/** Uses of a code without a limit are counted too, in case it is given one later. */
const UNLIMITED = 2 ** 31;

/**
 * Holds one use of the code for the order, and returns what it takes off each ticket. A code that
 * is unknown, out of date or used up gets the same refusal, which tells a guesser nothing.
 */
export async function takePromoCode(
  { trx, now, catalog, order }: LockedOrder,
  typed: string,
  tickets: readonly Ticket[],
): Promise<Money[]> {
  const promo = catalog.shop.promoCodes?.find(({ code }) => code === normalPromoCode(typed));
  if (!promo) throw new Refusal('invalid-promo');
  const prices = tickets.map(({ showing_id, price, fee }) =>
    isValid(promo, catalog.showings.get(showing_id)!.event, now) ? price + fee : 0,
  );
  const off = Math.min(sumOf(prices), feeFor(sumOf(prices), promo.off));
  const use = {
    key: `promo:${promo.code}`,
    orderId: order.id,
    amount: 1,
    limit: promo.uses ?? UNLIMITED,
    until: order.expires_at,
  } as const;
  if (off === 0 || !(await drawOn(trx, use, now))) throw new Refusal('invalid-promo');
  return spread(off, prices);
}

function isValid({ events, from, until }: PromoCode, event: ShopEvent, now: Instant): boolean {
  const [today] = localTimeOf(now, event.venue.timeZone).split(' ');
  return (
    (events?.includes(event.key) ?? true) && (from ?? today) <= today && today <= (until ?? today)
  );
}
