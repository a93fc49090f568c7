import type { Kysely, Transaction } from 'kysely';

/** Rows of up to 30 columns stay within both databases' limits on parameters. */
export const CHUNK_ROWS = 1000;

const DEADLOCK = '40P01';
const MAX_ATTEMPTS = 3;

/**
 * Commits what `work` wrote, or nothing if it throws. On SQLite the transaction has the database to
 * itself; on PostgreSQL it has the rows it wrote. So a lock is always taken by writing, which means
 * the same on both.
 *
 * Inside, use only `trx` (SQLite's one connection is busy) and never await the network. The
 * work may run again, if PostgreSQL undoes it to end a deadlock.
 */
export async function transact<Tables, Result>(
  db: Kysely<Tables>,
  work: (trx: Transaction<Tables>) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || (error as { code?: string }).code !== DEADLOCK) throw error;
    }
  }
}

/** Splits a list into parts that each fit one statement. */
export function* inChunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHUNK_ROWS) {
    yield items.slice(start, start + CHUNK_ROWS);
  }
}
