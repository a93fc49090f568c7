import { SettingError } from '../settings.ts';
import type { Database } from './tables.ts';
import type { Purpose } from './tables/catalog.ts';

const REFUSALS: Record<Purpose, string> = {
  demo: 'This database is the demo’s, whose tickets were never paid for.',
  shop: 'This database is a real shop’s, and the demo would replace its catalog.',
  moved: 'This shop has moved to PostgreSQL.',
};

/** A new database becomes what it is first used for, and then stays that. */
export async function claimDatabase(
  db: Database,
  ...accepted: [Purpose, ...Purpose[]]
): Promise<void> {
  await db.updateTable('shop').set({ purpose: accepted[0] }).where('purpose', 'is', null).execute();
  const { purpose } = await db.selectFrom('shop').select('purpose').executeTakeFirstOrThrow();
  if (accepted.includes(purpose!)) return;
  throw new SettingError(`${REFUSALS[purpose!]} Set PARTERRE_DATA or DATABASE_URL to another.`);
}
