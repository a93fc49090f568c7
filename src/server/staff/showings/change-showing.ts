import type { RequestOf } from '../../../contract/call.ts';
import type { cancelCall, postponeCall } from '../../../contract/staff/showings.ts';
import { knownShowing } from '../../catalog/catalog.ts';
import {
  cancelShowing,
  doubleBooking,
  postponeShowing,
  startNewCatalogVersion,
} from '../../catalog/change-showing.ts';
import { instantOf, lastEntryOf } from '../../catalog/venue-time.ts';
import type { Database, Row, Transaction } from '../../database/tables.ts';
import { inChunks, transact } from '../../database/transaction.ts';
import { Refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record } from '../staff-log.ts';

type Change = Omit<Row<'showing_changes'>, 'id'>;

/** Closes the sale. The refunds and letters follow in `sendNotices`. */
export async function cancel(
  shop: Shop,
  actor: Actor,
  { showingId, reason }: RequestOf<typeof cancelCall>,
): Promise<void> {
  knownShowing(await shop.catalog(), showingId);
  await transact(shop.db, async (trx) => {
    if ((await lockShowing(trx, showingId)).cancelled) return;
    await cancelShowing(trx, showingId);
    await listOrdersToTell(trx, actor, { showing_id: showingId, kind: 'cancel', reason });
    await record(trx, actor, 'cancel', { showing_id: showingId, note: reason });
  });
}

export async function postpone(
  shop: Shop,
  actor: Actor,
  { showingId, reason, startsAt: local }: RequestOf<typeof postponeCall>,
): Promise<void> {
  const { event } = knownShowing(await shop.catalog(), showingId);
  const { timeZone } = event.venue;
  const startsAt = instantOf(local, timeZone);
  if (startsAt === undefined || lastEntryOf(startsAt, timeZone) <= actor.now) {
    throw new Refusal('invalid-time');
  }
  await transact(shop.db, async (trx) => {
    const showing = await lockShowing(trx, showingId);
    if (showing.cancelled) throw new Refusal('not-on-sale');
    if ((showing.postponed_to ?? showing.starts_at) === startsAt) return;
    await postponeShowing(trx, showingId, startsAt);
    if (await doubleBooking(trx)) throw new Refusal('time-taken');
    await listOrdersToTell(trx, actor, { showing_id: showingId, kind: 'postpone', reason });
    await record(trx, actor, 'postpone', { showing_id: showingId, note: `${local}: ${reason}` });
  });
}

async function lockShowing(trx: Transaction, id: number): Promise<Row<'showings'>> {
  await startNewCatalogVersion(trx);
  return trx.selectFrom('showings').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Unpaid orders too: a cancellation ends them, and after a postponement they still go through. */
async function listOrdersToTell(trx: Transaction, { now }: Actor, change: Change): Promise<void> {
  const { id } = await trx
    .insertInto('showing_changes')
    .values(change)
    .returning('id')
    .executeTakeFirstOrThrow();
  const orders = await trx
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select('order_id')
    .distinct()
    .where('showing_id', '=', change.showing_id)
    .where('voided_at', 'is', null)
    .where('state', 'in', ['paid', 'unpaid'])
    .execute();
  for (const chunk of inChunks(orders)) {
    await trx
      .insertInto('showing_notices')
      .values(chunk.map(({ order_id }) => ({ change_id: id, order_id, done: 0, try_at: now })))
      .execute();
  }
}

export async function progressOf(
  db: Database,
  showingId: number,
): Promise<{ done: number; total: number } | null> {
  const progress = await db
    .selectFrom('showing_changes')
    .leftJoin('showing_notices', 'change_id', 'id')
    .select(({ fn }) => [
      fn.sum<number | null>('done').as('done'),
      fn.count<number>('order_id').as('total'),
    ])
    .where('showing_id', '=', showingId)
    .groupBy('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return progress ? { done: progress.done ?? 0, total: progress.total } : null;
}
