import { setImmediate as letOthersRun } from 'node:timers/promises';
import { visitorNamesOf } from '../../booking/visitor-names.ts';
import { type Instant, MINUTE_MS } from '../../clock.ts';
import type { Database, Transaction } from '../../database/tables.ts';
import { inChunks, transact } from '../../database/transaction.ts';
import { termsOf } from './terms.ts';

// Creating an order writes nothing for search. The index follows the audit table instead, and takes
// an order in when it is made, and again when it is paid and its visitors' names are final.

/** Few enough that no buyer waits noticeably for SQLite's one writer. */
const STEP_ROWS = 200;

/**
 * PostgreSQL gives ids out before the commit, so a missing one may yet appear. It is watched for
 * far longer than a transaction is allowed to last.
 */
const GAP_WATCHED_MS = 10 * MINUTE_MS;

/** Brings the index up to the orders that exist now. With nothing to do, it only reads. */
export async function catchUpSearch(db: Database, now: Instant): Promise<void> {
  const { done, last, filled } = await db
    .selectFrom('search_progress')
    .select((eb) => [
      'audit_id as done',
      eb.selectFrom('audit').select('id').orderBy('id', 'desc').limit(1).as('last'),
      filledGaps(db).limit(1).as('filled'),
    ])
    .executeTakeFirstOrThrow();
  if (last === null || (done >= last && filled === null)) return;
  while ((await transact(db, (trx) => step(trx, last, now))) < last) await letOthersRun();
}

const filledGaps = (db: Database) =>
  db
    .selectFrom('search_gaps as gap')
    .select('gap.audit_id')
    .where((eb) =>
      eb.exists(eb.selectFrom('audit').select('id').whereRef('id', '=', 'gap.audit_id')),
    );

/** Returns the audit row up to which the index is now complete, but for its gaps. */
async function step(trx: Transaction, last: number, now: Instant): Promise<number> {
  const { audit_id: from } = await trx
    .updateTable('search_progress')
    .set((eb) => ({ audit_id: eb.ref('audit_id') }))
    .returning('audit_id')
    .executeTakeFirstOrThrow();
  const to = Math.max(from, Math.min(last, from + STEP_ROWS));
  const moves = trx.selectFrom('audit').select(['id', 'subject', 'subject_id', 'move']);

  const late = await trx
    .deleteFrom('search_gaps')
    .where('audit_id', 'in', filledGaps(trx))
    .returning('audit_id')
    .execute();
  await trx
    .deleteFrom('search_gaps')
    .where('noticed_at', '<', now - GAP_WATCHED_MS)
    .execute();
  const rows = await moves.where('id', '>', from).where('id', '<=', to).execute();
  for (const ids of inChunks(late.map(({ audit_id }) => audit_id))) {
    rows.push(...(await moves.where('id', 'in', ids).execute()));
  }

  const seen = new Set(rows.map(({ id }) => id));
  const gaps = Array.from({ length: to - from }, (_, i) => from + i + 1)
    .filter((id) => !seen.has(id))
    .map((id) => ({ audit_id: id, noticed_at: now }));
  if (gaps.length > 0) await trx.insertInto('search_gaps').values(gaps).execute();

  const orderIds = rows
    .filter(({ subject, move }) => subject === 'orders' && (move === 'create' || move === 'pay'))
    .map(({ subject_id }) => subject_id);
  for (const ids of inChunks([...new Set(orderIds)])) await addTerms(trx, ids);
  await trx.updateTable('search_progress').set({ audit_id: to }).execute();
  return to;
}

/** For an order whose details have been corrected. */
export async function indexAgain(trx: Transaction, orderId: number): Promise<void> {
  await trx.deleteFrom('search_terms').where('order_id', '=', orderId).execute();
  await addTerms(trx, [orderId]);
}

async function addTerms(trx: Transaction, orderIds: readonly number[]): Promise<void> {
  const orders = await trx
    .selectFrom('orders')
    .select(['id', 'buyer_name', 'buyer_phone', 'buyer_email'])
    .where('id', 'in', orderIds)
    .execute();
  const tickets = await trx
    .selectFrom('tickets')
    .select(['id', 'order_id'])
    .where('order_id', 'in', orderIds)
    .where('code', 'is not', null)
    .execute();
  const visitors = await visitorNamesOf(
    trx,
    tickets.map(({ id }) => id),
  );
  const names = new Map(orders.map(({ id, buyer_name }) => [id, [buyer_name]]));
  for (const { id, order_id } of tickets) names.get(order_id)!.push(visitors.get(id) ?? '');

  const rows = orders.flatMap(({ id, buyer_phone, buyer_email }) =>
    termsOf(names.get(id)!, buyer_phone, buyer_email).map((term) => ({
      order_id: id,
      term: Buffer.from(term),
    })),
  );
  for (const chunk of inChunks(rows)) {
    await trx
      .insertInto('search_terms')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
