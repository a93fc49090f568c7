import type { Hall } from '../../../scheme-engine/model/index.ts';
import { inBackgroundThread } from '../background-thread.ts';
import type { Database } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { openHallLibrary } from '../halls/hall-library.ts';
import { publishHall } from '../halls/publish-hall.ts';
import type { readReadyHall } from '../halls/read-ready-hall.ts';
import { Refusal } from '../refusal.ts';
import { type Actor, record } from './staff-log.ts';

const readInThread = inBackgroundThread<typeof readReadyHall>(
  new URL('../halls/read-ready-hall', import.meta.url),
  'readReadyHall',
);

/** The latest version of the hall that a manager published under this name. */
export async function publishedHall(db: Database, name: string): Promise<Hall | undefined> {
  const latest = await latestVersion(db, name);
  return latest && (await openHallLibrary(db)(latest.hall_hash)).hall;
}

/** Returns the version, which is the last one again if the hall has not changed. */
export async function publishUnderName(
  db: Database,
  actor: Actor,
  name: string,
  file: string,
): Promise<number> {
  // The preview has checked the file, but nothing proves that it came from there.
  const hall = await readInThread({ file, name });
  if (!hall) throw new Refusal('hall-not-ready');
  const hash = await publishHall(db, { hall });
  return transact(db, async (trx) => {
    const latest = await latestVersion(trx, name);
    if (latest?.hall_hash === hash) return latest.version;
    const version = (latest?.version ?? 0) + 1;
    await trx.insertInto('published_halls').values({ name, version, hall_hash: hash }).execute();
    await record(trx, actor, 'publish-hall', { note: `${name} v${version}` });
    return version;
  });
}

const latestVersion = (db: Database, name: string) =>
  db
    .selectFrom('published_halls')
    .selectAll()
    .where('name', '=', name)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
