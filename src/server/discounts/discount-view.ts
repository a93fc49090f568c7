import { toFlag } from '../../contract/call.ts';
import { type BankNotice, BONUS, type DiscountData } from '../../contract/discount.ts';
import { sumOf } from '../../contract/money.ts';
import { signedInCustomer } from '../accounts/customers.ts';
import { balanceOf } from '../allowances/allowances.ts';
import type { Database } from '../database/tables.ts';
import { isChangeable } from '../orders/change-order.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import { paidFor } from '../orders/order.ts';
import { bonusAllowance, bonusesToEarn, wholeBonuses } from './bonuses.ts';

/** The card shown is the visitor's own, whoever made the order. */
export async function discountViewOf(
  db: Database,
  { now, catalog, order, tickets }: OrderContents,
  visitor: string,
): Promise<Omit<DiscountData, keyof BankNotice>> {
  const changeable = isChangeable(order, now);
  const customer = changeable ? await signedInCustomer(db, visitor, now) : undefined;
  const spent = sumOf(tickets.map(({ bonus }) => bonus));
  const held = customer?.id === order.card_owner_id ? spent : 0;
  const balance = customer ? (await balanceOf(db, bonusAllowance(customer.id), now)) + held : 0;
  // Rounded up, so that bonuses can pay for an order with kopecks in it.
  const due = wholeBonuses(sumOf(tickets.map(paidFor)) + spent + BONUS - 1);
  const earned = sumOf(tickets.map((ticket) => (ticket.voided_at === null ? ticket.earned : 0)));
  return {
    isBlocked: toFlag(!changeable),
    hasPromoCodes: toFlag(catalog.shop.promoCodes?.length),
    hasBonuses: toFlag(catalog.shop.bonusPercent || balance > 0),
    cardCode: customer?.card_code ?? null,
    totalBalance: balance,
    availableBonuses: Math.min(wholeBonuses(balance), due),
    useBonuses: spent,
    chargedBonus: changeable ? bonusesToEarn(catalog, order, tickets) : earned,
    promoCode: order.promo_code,
    totalDiscount: sumOf(tickets.map(({ discount }) => discount)),
  };
}
