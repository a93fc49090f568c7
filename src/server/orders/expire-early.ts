import { releaseAllowances } from '../allowances/allowances.ts';
import { transition } from '../audit/transitions.ts';
import { releasePlaces } from '../inventory/claims.ts';
import { type LockedOrder, placesOf } from './locked-order.ts';
import { ticketsOf } from './order.ts';

/** Ends an unpaid order that can no longer be completed, and frees all that it holds. */
export async function expireEarly({ trx, now, order, showings }: LockedOrder): Promise<void> {
  if (!(await transition(trx, 'orders', order.id, 'expire', now))) return;
  const tickets = await ticketsOf(trx, order.id);
  const holder = { visitor: order.visitor, orderId: order.id };
  for (const { stock, hall } of showings) {
    await releasePlaces(stock, hall, placesOf(tickets, stock.showingId), holder);
  }
  await releaseAllowances(trx, order.id);
}
