import { sql } from 'kysely';
import { releaseAllowances } from '../allowances/allowances.ts';
import { transition } from '../audit/transitions.ts';
import { transact } from '../database/transaction.ts';
import type { Shop } from '../shop.ts';
import type { LockedOrder } from './locked-order.ts';
import { releaseOrderPlaces } from './order-places.ts';
import { ticketsOf } from './order.ts';

/** Only brings the books up to date: the orders' places came free by themselves. */
export async function expireOrders({ db, clock }: Shop): Promise<void> {
  const now = clock();
  const overdue = await db
    .selectFrom('orders')
    .select('id')
    .where('state', '=', sql.lit('unpaid'))
    .where('expires_at', '<=', now)
    .limit(1000)
    .execute();
  for (const { id } of overdue) {
    await transact(db, (trx) => transition(trx, 'orders', id, 'expire', now));
  }
}

/** Ends an unpaid order that can no longer be completed, and frees all that it holds. */
export async function expireEarly(locked: LockedOrder): Promise<void> {
  const { trx, now, order } = locked;
  if (!(await transition(trx, 'orders', order.id, 'expire', now))) return;
  await releaseOrderPlaces(locked, await ticketsOf(trx, order.id));
  await releaseAllowances(trx, order.id);
}
