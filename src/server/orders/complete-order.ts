import { customerWithEmail } from '../accounts/customers.ts';
import { retakeAllowances } from '../allowances/allowances.ts';
import { addSubscription } from '../allowances/subscriptions.ts';
import { transition } from '../audit/transitions.ts';
import { isOnSale } from '../catalog/catalog.ts';
import { earnBonuses } from '../discounts/bonuses.ts';
import { SOLD } from '../inventory/stock.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import { newTicketCode } from '../tickets/ticket-code.ts';
import type { LockedOrder } from './locked-order.ts';
import { queueConfirmation } from './order-letters.ts';
import { claimOrderPlaces } from './order-places.ts';
import { awaitsPayment, type Ticket, ticketsOf } from './order.ts';

/**
 * Makes an order paid and issues its tickets, or throws a `Refusal`. On time or late, it takes the
 * same things: what the order still holds, or what is free.
 */
export async function completeOrder(locked: LockedOrder): Promise<void> {
  const { trx, now, order, showings } = locked;
  if (order.awaits_names) throw new Refusal('names-required');
  if (!(await transition(trx, 'orders', order.id, 'pay', now))) {
    throw new Refusal('order-not-payable');
  }
  const onTime = awaitsPayment(order, now);
  if (showings.some(({ showing, stock }) => stock.closed || !(onTime || isOnSale(showing, now)))) {
    throw new Refusal('not-on-sale');
  }

  const tickets = await ticketsOf(trx, order.id);
  await claimOrderPlaces(locked, tickets, SOLD);
  if (!(await retakeAllowances(trx, order.id, SOLD, now))) throw new Refusal('price-changed');

  await trx.updateTable('orders').set({ paid_at: now }).where('id', '=', order.id).execute();
  for (const ticket of tickets) await issue(locked, ticket);
  await earnBonuses(locked, tickets);
  await queueConfirmation(locked);
}

/** An order that costs nothing needs no bank, only its visitors' names if it asks for them. */
export async function completeIfFree(locked: LockedOrder): Promise<void> {
  if (locked.order.total === 0 && !locked.order.awaits_names) await completeOrder(locked);
}

async function issue({ trx, now, catalog, order }: LockedOrder, ticket: Ticket): Promise<void> {
  const { event, startsAt } = catalog.showings.get(ticket.showing_id)!;
  await trx
    .updateTable('tickets')
    .set({
      code: newTicketCode(event.ticketCode),
      hash: randomKey(),
      sold_for: ticket.sold_for ?? startsAt,
    })
    .where('id', '=', ticket.id)
    .execute();
  if (!event.subscription) return;
  const customerId = order.customer_id ?? (await customerWithEmail(trx, order.buyer_email, now)).id;
  await addSubscription(trx, { customerId, ticketId: ticket.id }, event, now);
}
