import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, type Migration, Migrator } from 'kysely';
import { postgresDialect, sqliteDialect } from './dialects.ts';
import { migrationsIn } from './migrations/index.ts';
import { SPELLINGS } from './migrations/spelling.ts';
import type { Database, Tables } from './tables.ts';

export type DatabaseLocation =
  { readonly url: string } | { readonly folder: string } | { readonly file: string };

export const sqliteFileIn = (folder: string): string => join(folder, 'parterre.sqlite');

/** Opens PostgreSQL at a URL or SQLite on disk, and brings its tables up to date. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const isPostgres = 'url' in location;
  // The database holds buyers' details and the key that signs tokens.
  if ('folder' in location) await mkdir(location.folder, { recursive: true, mode: 0o700 });
  const db = new Kysely<Tables>({
    dialect: isPostgres
      ? postgresDialect(location.url)
      : sqliteDialect('file' in location ? location.file : sqliteFileIn(location.folder)),
  });
  try {
    await migrate(db, 'migrations', migrationsIn(SPELLINGS[isPostgres ? 'postgres' : 'sqlite']));
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** Runs, all or none, the migrations that the table `ledger` does not list yet. */
export async function migrate(
  db: Kysely<any>,
  ledger: string,
  migrations: Record<string, Migration>,
): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: ledger,
    migrationLockTableName: `${ledger}_lock`,
  }).migrateToLatest();
  if (!error) return;
  if (error instanceof Error && /^corrupted migrations.* is missing/.test(error.message)) {
    throw new Error('it was written by a newer Parterre. Upgrade this one');
  }
  throw error;
}
