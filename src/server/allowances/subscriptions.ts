import { customerWithEmail } from '../accounts/customers.ts';
import type { Catalog, ShopEvent } from '../catalog/catalog.ts';
import type { Instant } from '../clock.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { balanceOf, grant, subscriptionAllowance, withdraw } from './allowances.ts';

export interface Subscription {
  readonly id: number;
  /** The event that sold it. Its `subscription` names the events that it admits to. */
  readonly product: ShopEvent;
  readonly visitsLeft: number;
}

export async function addSubscription(
  trx: Transaction,
  owner: { readonly customerId: number; readonly ticketId?: number },
  product: ShopEvent,
  now: Instant,
): Promise<void> {
  const { id } = await trx
    .insertInto('subscriptions')
    .values({
      customer_id: owner.customerId,
      event_key: product.key,
      ticket_id: owner.ticketId,
      created_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await grant(trx, subscriptionAllowance(id), product.subscription!.visits);
}

export async function subscriptionsOf(
  db: Database,
  { events }: Catalog,
  customerId: number,
  now: Instant,
): Promise<Subscription[]> {
  const rows = await db
    .selectFrom('subscriptions')
    .select(['id', 'event_key'])
    .where('customer_id', '=', customerId)
    .orderBy('id')
    .execute();
  const subscriptions: Subscription[] = [];
  for (const { id, event_key } of rows) {
    const visitsLeft = await balanceOf(db, subscriptionAllowance(id), now);
    subscriptions.push({ id, product: events.get(event_key)!, visitsLeft });
  }
  return subscriptions;
}

/** Gives the subscriptions that these tickets bought, if any, to the account of an address. */
export async function moveSubscriptions(
  trx: Transaction,
  tickets: readonly { id: number }[],
  email: string,
  now: Instant,
): Promise<void> {
  const ids = tickets.map(({ id }) => id);
  const bought = trx.selectFrom('subscriptions').select('id').where('ticket_id', 'in', ids);
  if (!(await bought.executeTakeFirst())) return;
  const { id } = await customerWithEmail(trx, email, now);
  await trx
    .updateTable('subscriptions')
    .set({ customer_id: id })
    .where('id', 'in', bought)
    .execute();
}

/** Removes the subscription that a ticket bought, if any. False if some of its visits are spent. */
export async function removeSubscription(
  trx: Transaction,
  ticketId: number,
  now: Instant,
): Promise<boolean> {
  const removed = await trx
    .deleteFrom('subscriptions')
    .where('ticket_id', '=', ticketId)
    .returning('id')
    .executeTakeFirst();
  if (!removed) return true;
  const key = subscriptionAllowance(removed.id);
  await withdraw(trx, key, Infinity, now);
  const { granted } = await trx
    .selectFrom('allowances')
    .select('granted')
    .where('key', '=', key)
    .executeTakeFirstOrThrow();
  return granted === 0;
}
