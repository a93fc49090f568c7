import { createHash } from 'node:crypto';
import { fold } from '../../contract/fold.ts';
import { subscriptionAllowance, drawOn } from '../allowances/allowances.ts';
import { subscriptionsOf } from '../allowances/subscriptions.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import type { Order } from './order.ts';
import type { PricedTicket } from './price-tickets.ts';

/** One youth-card ticket for each person and showing, across orders. */
export async function drawOnYouthCard(
  trx: Transaction,
  order: Order,
  [{ showingId }]: readonly PricedTicket[],
): Promise<void> {
  const person = createHash('sha256')
    .update(`${fold(order.buyer_name)}\n${order.buyer_phone}`)
    .digest('base64url');
  const key = `youth-card:${showingId}:${person}` as const;
  const use = { key, orderId: order.id, amount: 1, limit: 1, until: order.expires_at };
  if (!(await drawOn(trx, use, order.created_at))) throw new Refusal('youth-card-used');
}

/** Spends a visit for each person let in. The subscription must be the signed-in customer's. */
export async function drawOnSubscription(
  trx: Transaction,
  catalog: Catalog,
  order: Order,
  tickets: readonly PricedTicket[],
): Promise<void> {
  if (order.customer_id === null) throw new Refusal('sign-in-required');
  const owned = await subscriptionsOf(trx, catalog, order.customer_id, order.created_at);
  const subscription = owned.find(({ id }) => id === order.subscription_id);
  const covered = subscription?.product.subscription?.events ?? [];
  const use = {
    key: subscriptionAllowance(order.subscription_id!),
    orderId: order.id,
    amount: tickets.reduce((people, { admits }) => people + admits, 0),
    until: order.expires_at,
  };
  const fits = tickets.every((t) => covered.includes(catalog.showings.get(t.showingId)!.event.key));
  if (!fits || !(await drawOn(trx, use, order.created_at))) {
    throw new Refusal('subscription-unavailable');
  }
}
