import { giveBack } from '../allowances/allowances.ts';
import { removeSubscription } from '../allowances/subscriptions.ts';
import { Refusal } from '../refusal.ts';
import type { LockedOrder } from './locked-order.ts';
import { releaseOrderPlaces } from './order-places.ts';
import { isValid, type Ticket, ticketsOf } from './order.ts';

/**
 * Makes issued tickets worthless and puts their places, youth card and subscription visits back.
 * Returns those that were valid until now: the caller owes their money. Only `evenIfUsed` voids a
 * ticket that has been through the door, or a subscription that has been drawn on.
 */
export async function voidTickets(
  locked: LockedOrder,
  ids: readonly number[],
  { evenIfUsed = false } = {},
): Promise<Ticket[]> {
  const { trx, now, order } = locked;
  if (ids.length === 0) return [];
  const voided = await trx
    .updateTable('tickets')
    .set({ voided_at: now })
    .where('order_id', '=', order.id)
    .where('id', 'in', ids)
    .where('code', 'is not', null)
    .where('voided_at', 'is', null)
    .returningAll()
    .execute();
  if (voided.length === 0) return [];
  for (const { id, used_at } of voided) {
    const isUnused = (await removeSubscription(trx, id, now)) && used_at === null;
    if (!isUnused && !evenIfUsed) throw new Refusal('ticket-used');
  }

  await releaseOrderPlaces(locked, voided, (await ticketsOf(trx, order.id)).filter(isValid));
  const people = voided.reduce((sum, { admits }) => sum + admits, 0);
  await giveBack(trx, order.id, 'subscription', people);
  await giveBack(trx, order.id, 'youth-card');
  return voided;
}
