import { importHall } from '../../../scheme-engine/import/index.ts';
import { type Hall, HallError } from '../../../scheme-engine/model/index.ts';
import type { Database } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { openHallLibrary } from '../halls/hall-library.ts';
import { publishHall } from '../halls/publish-hall.ts';
import { Refusal } from '../refusal.ts';
import { type Actor, record } from './staff-log.ts';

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
  const hash = await publishHall(db, { hall: readHall(file, name) });
  return transact(db, async (trx) => {
    const latest = await latestVersion(trx, name);
    if (latest?.hall_hash === hash) return latest.version;
    const version = (latest?.version ?? 0) + 1;
    await trx.insertInto('published_halls').values({ name, version, hall_hash: hash }).execute();
    await record(trx, actor, 'publish-hall', { note: `${name} v${version}` });
    return version;
  });
}

/** The preview has checked the file, but nothing proves that it came from there. */
function readHall(file: string, name: string): Hall {
  try {
    const { hall, problems } = importHall(Buffer.from(file), name);
    if (!problems.some(({ blocks }) => blocks)) return hall;
  } catch (error) {
    if (!(error instanceof HallError)) throw error;
  }
  throw new Refusal('hall-not-ready');
}

const latestVersion = (db: Database, name: string) =>
  db
    .selectFrom('published_halls')
    .selectAll()
    .where('name', '=', name)
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
