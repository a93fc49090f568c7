import { giveBack } from '../allowances/allowances.ts';
import { removeSubscription } from '../allowances/subscriptions.ts';
import { areasAmong, claimPlaces, releasePlaces } from '../inventory/claims.ts';
import { SOLD } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import { type LockedOrder, placesOf } from './locked-order.ts';
import { type Ticket, ticketsOf } from './order.ts';

/**
 * Makes issued tickets worthless and puts their places, youth card and subscription visits back.
 * Returns those that were valid until now: the caller owes their money. Only `evenIfUsed` voids a
 * ticket that has been through the door, or a subscription that has been drawn on.
 */
export async function voidTickets(
  { trx, now, order, showings }: LockedOrder,
  ids: readonly number[],
  { evenIfUsed = false } = {},
): Promise<Ticket[]> {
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

  const valid = (await ticketsOf(trx, order.id)).filter(({ voided_at }) => voided_at === null);
  const holder = { visitor: order.visitor, orderId: order.id };
  for (const { stock, hall } of showings) {
    await releasePlaces(stock, hall, placesOf(voided, stock.showingId), holder);
    // An order has one claim on a counter, so what it keeps there is claimed anew.
    await claimPlaces(
      stock,
      hall,
      areasAmong(hall, placesOf(valid, stock.showingId)),
      holder,
      SOLD,
    );
  }
  const people = voided.reduce((sum, { admits }) => sum + admits, 0);
  await giveBack(trx, order.id, 'subscription', people);
  await giveBack(trx, order.id, 'youth-card');
  return voided;
}
