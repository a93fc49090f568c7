import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { backUp, moveShop, restore } from '../server/database/backup.ts';
import { sqliteFileIn } from '../server/database/open-database.ts';
import { claimDatabase } from '../server/database/purpose.ts';
import { SettingError } from '../server/settings.ts';
import { CommandError } from './command-error.ts';
import { postgresUrlIn, readSettings, type Settings } from './settings.ts';
import { withDatabase } from './with-database.ts';

export async function runBackup(file: string): Promise<void> {
  if (existsSync(file)) throw new CommandError(`${file} exists already. Name a new file.`);
  if (!isA('folder', dirname(file))) throw new CommandError(`There is no folder ${dirname(file)}.`);
  await withDatabase(existingShop(), (db) => backUp(db, file).catch(failing(`write ${file}`)));
  console.log(`The shop is backed up in ${file}. It holds buyers’ details: keep it private.`);
}

export async function runRestore(file: string): Promise<void> {
  if (!isA('file', file)) throw new CommandError(`There is no file ${file}.`);
  await withDatabase(readSettings(process.env), (db) =>
    restore(db, file).catch(failing(`restore ${file}`)),
  );
  console.log(`The shop is restored from ${file}.`);
}

export async function runMigrate({ to }: { to: string }): Promise<void> {
  const database = { url: postgresUrlIn('--to', to) };
  const settings = existingShop();
  if ('url' in settings.database) {
    throw new CommandError('This moves a shop out of SQLite. Unset DATABASE_URL until it is done.');
  }
  const rows = await withDatabase(settings, async (source) => {
    await claimDatabase(source, 'shop');
    return withDatabase({ database }, (target) => moveShop(source, target));
  });
  console.log(`${rows} rows moved. Set DATABASE_URL to that address and start the shop.`);
}

/** Opening would make an empty database, and a copy of that would pass for a backup. */
function existingShop(): Settings {
  const settings = readSettings(process.env);
  const { database } = settings;
  if ('folder' in database && !existsSync(sqliteFileIn(database.folder))) {
    throw new CommandError(
      `There is no shop in ${database.folder}. Set PARTERRE_DATA or DATABASE_URL.`,
    );
  }
  return settings;
}

const isA = (kind: 'file' | 'folder', path: string): boolean =>
  existsSync(path) && statSync(path).isDirectory() === (kind === 'folder');

const failing =
  (task: string) =>
  (error: unknown): never => {
    throw error instanceof SettingError ? error : new CommandError(`Cannot ${task}`, error);
  };
