import type { Insertable } from 'kysely';
import type { AnswerOf } from '../../contract/call.ts';
import type { Action, logCall } from '../../contract/staff/access.ts';
import type { Instant } from '../clock.ts';
import type { Database, Row, Tables, Transaction } from '../database/tables.ts';
import type { Shop } from '../shop.ts';
import { shopTimeOf } from './shop-time.ts';

const PAGE_ENTRIES = 100;

/** Who acts, and when. The command line has no member. */
export interface Actor {
  readonly memberId: number | null;
  readonly now: Instant;
}

type Details = Partial<Omit<Insertable<Tables['staff_log']>, 'id' | 'at' | 'member_id' | 'action'>>;

/**
 * Written in the transaction of the deed, so that neither exists without the other. False, with
 * nothing written, if the request's key is in the log already.
 */
export async function record(
  trx: Transaction,
  { memberId, now }: Actor,
  action: Action,
  details: Details = {},
): Promise<boolean> {
  const written = await trx
    .insertInto('staff_log')
    .values({ at: now, member_id: memberId, action, note: '', ...details })
    .onConflict((conflict) => conflict.column('request_key').doNothing())
    .returning('id')
    .executeTakeFirst();
  return written !== undefined;
}

export const recordedAs = (db: Database, key: string): Promise<Row<'staff_log'> | undefined> =>
  db.selectFrom('staff_log').selectAll().where('request_key', '=', key).executeTakeFirst();

export async function readLog(
  { db, catalog: readCatalog }: Shop,
  { action, before, orderId }: { action?: Action; before?: number; orderId?: number },
): Promise<AnswerOf<typeof logCall>> {
  const catalog = await readCatalog();
  let query = db
    .selectFrom('staff_log as log')
    .leftJoin('staff', 'staff.id', 'member_id')
    .select(['log.id', 'at', 'staff.name as member', 'action', 'amount', 'note'])
    .select(['order_id as orderId', 'showing_id as showingId'])
    .orderBy('log.id', 'desc')
    .limit(PAGE_ENTRIES + 1);
  if (action) query = query.where('action', '=', action);
  if (before) query = query.where('log.id', '<', before);
  if (orderId) query = query.where('order_id', '=', orderId);
  const rows = await query.execute();
  return {
    entries: rows
      .slice(0, PAGE_ENTRIES)
      .map((row) => ({ ...row, at: shopTimeOf(catalog, row.at) })),
    next: rows.length > PAGE_ENTRIES ? rows[PAGE_ENTRIES - 1].id : null,
  };
}
