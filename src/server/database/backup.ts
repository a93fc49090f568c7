import { copyFile, link, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { randomKey } from '../random-key.ts';
import { SettingError } from '../settings.ts';
import { copyDatabase, isSqlite } from './copy-database.ts';
import { openDatabase } from './open-database.ts';
import type { Database } from './tables.ts';

/**
 * Writes the shop as it is at one moment into a new SQLite file, whichever database it runs on.
 * The sale goes on meanwhile. The file appears only once it is whole, and replaces no other.
 */
export async function backUp(db: Database, file: string): Promise<void> {
  // Any command run in the wrong folder leaves an empty database there.
  if (!(await holdsShop(db))) {
    throw new SettingError('This database holds no shop. Set PARTERRE_DATA or DATABASE_URL.');
  }
  const partial = `${file}.${randomKey()}.part`;
  await writeFile(partial, '', { mode: 0o600 });
  try {
    if (isSqlite(db)) await sql`vacuum into ${partial}`.execute(db);
    else await withFile(partial, (copy) => copyDatabase(db, copy));
    await link(partial, file);
  } finally {
    await rm(partial);
  }
}

/** Fills an empty database from a backup, which may be of an older version and stays untouched. */
export async function restore(db: Database, file: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'parterre-restore-'));
  try {
    await copyFile(file, join(folder, 'backup'));
    await withFile(join(folder, 'backup'), async (backup) => {
      if (!(await holdsShop(backup))) throw new SettingError(`${file} holds no shop.`);
      await copyDatabase(backup, db);
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Moves a shop out of SQLite. No server may be using it, nor can one use it afterwards. */
export async function moveShop(from: Database, to: Database): Promise<number> {
  await sql`pragma busy_timeout = 0`.execute(from);
  await sql`pragma locking_mode = exclusive`.execute(from);
  // Leaving the write-ahead log takes a lock that no other open connection allows.
  await sql`pragma journal_mode = delete`.execute(from).catch(() => {
    throw new SettingError('The shop is running. Stop it first, or its next orders would be lost.');
  });
  const rows = await copyDatabase(from, to);
  await from.updateTable('shop').set({ purpose: 'moved' }).execute();
  return rows;
}

async function holdsShop(db: Database): Promise<boolean> {
  const { details } = await db.selectFrom('shop').select('details').executeTakeFirstOrThrow();
  return details !== null;
}

async function withFile(file: string, work: (db: Database) => Promise<unknown>): Promise<void> {
  const db = await openDatabase({ file });
  await work(db).finally(() => db.destroy());
}
