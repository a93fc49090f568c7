import { BONUS } from '../../contract/discount.ts';
import { feeFor, type Money, sumOf } from '../../contract/money.ts';
import { customerWithEmail } from '../accounts/customers.ts';
import { grant, withdraw, type AllowanceKey } from '../allowances/allowances.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { isValid, paidFor, type Order, type Ticket } from '../orders/order.ts';
import { spread } from './spread.ts';

/** A customer's bonuses, in minor units. */
export const bonusAllowance = (customerId: number): AllowanceKey => `bonus:${customerId}`;

export const wholeBonuses = (amount: Money): Money => amount - (amount % BONUS);

/** Only the buyer's own money earns bonuses, and only online. */
export function bonusesToEarn({ shop }: Catalog, order: Order, tickets: readonly Ticket[]): Money {
  if (order.channel !== 'online' || order.card !== 'bank') return 0;
  const rate = { kind: 'percent', percent: shop.bonusPercent ?? 0 } as const;
  return wholeBonuses(feeFor(sumOf(tickets.map(paidFor)), rate));
}

/** Credits the card that was used, or else the buyer's, which a guest finds on first signing in. */
export async function earnBonuses(
  { trx, now, catalog, order }: LockedOrder,
  tickets: readonly Ticket[],
): Promise<void> {
  const amount = bonusesToEarn(catalog, order, tickets);
  if (amount === 0) return;
  const ownerId =
    order.card_owner_id ??
    order.customer_id ??
    (await customerWithEmail(trx, order.buyer_email, now)).id;
  await credit(trx, order, ownerId, amount);
  for (const [i, earned] of spread(amount, tickets.map(paidFor)).entries()) {
    await trx.updateTable('tickets').set({ earned }).where('id', '=', tickets[i].id).execute();
  }
}

/** Moves what is left of a guest's earnings to the card of the order's present address. */
export async function moveEarnedBonuses(
  trx: Transaction,
  order: Order,
  tickets: readonly Ticket[],
  now: Instant,
): Promise<void> {
  // A card that paid for part of the order was signed in to, so it is the right one.
  if (order.card_owner_id === null || tickets.some(({ bonus }) => bonus > 0)) return;
  const earned = sumOf(tickets.filter(isValid).map((ticket) => ticket.earned));
  const left = await withdraw(trx, bonusAllowance(order.card_owner_id), earned, now);
  await credit(trx, order, (await customerWithEmail(trx, order.buyer_email, now)).id, left);
}

/** The order notes the card, so that a refund knows where to take the bonuses back from. */
async function credit(
  trx: Transaction,
  { id }: Order,
  ownerId: number,
  amount: Money,
): Promise<void> {
  await trx.updateTable('orders').set({ card_owner_id: ownerId }).where('id', '=', id).execute();
  await grant(trx, bonusAllowance(ownerId), amount);
}
