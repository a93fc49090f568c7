import { openDatabase } from '../server/database/open-database.ts';
import type { Database } from '../server/database/tables.ts';
import { CommandError } from './command-error.ts';
import type { Settings } from './settings.ts';

export async function withDatabase<Result>(
  { database }: Pick<Settings, 'database'>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await openDatabase(database).catch((error: unknown) => {
    const which = 'folder' in database ? `database in ${database.folder}` : 'PostgreSQL database';
    throw new CommandError(`Cannot open the ${which}`, error);
  });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
