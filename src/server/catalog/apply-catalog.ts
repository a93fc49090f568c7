import type { Instant } from '../clock.ts';
import { toJson } from '../database/columns.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { type PreparedHall, prepareHall } from '../halls/publish-hall.ts';
import { storeImage } from '../images/store-image.ts';
import { CatalogError } from './catalog-error.ts';
import { doubleBooking, startNewCatalogVersion } from './change-showing.ts';
import { type CatalogChange, changeOf } from './changes.ts';
import { EventDetails } from './description/event.ts';
import type { CatalogDescription, HallDescription } from './description/index.ts';
import { planCatalog } from './plan-showings.ts';
import type { StoredShop } from './read-catalog.ts';
import { ShowingWriter } from './showing-writer.ts';

export interface ApplyOptions {
  /** Checks everything and reports the changes, but keeps none. */
  readonly dryRun?: boolean;
  /** Takes sold showings off the poster instead of refusing to. Their tickets stay valid. */
  readonly unlistSold?: boolean;
}

class Undo extends Error {}

/**
 * Makes the shop sell what the description says, all or nothing, while it runs. Safe to repeat.
 * What the description no longer has goes off sale, and orders keep whatever they refer to.
 */
export async function applyCatalog(
  db: Database,
  catalog: CatalogDescription,
  now: Instant,
  { dryRun = false, unlistSold = false }: ApplyOptions = {},
): Promise<CatalogChange[]> {
  const plans = planCatalog(catalog);
  const halls = new Map<HallDescription, PreparedHall>();
  for (const { hall } of plans.flat()) {
    if (!halls.has(hall)) halls.set(hall, await prepareHall(db, hall));
  }

  let changes: CatalogChange[] = [];
  await transact(db, async (trx) => {
    await startNewCatalogVersion(trx);
    for (const hall of halls.values()) await hall.store(trx);
    const showings = await ShowingWriter.open(trx, now, unlistSold);
    changes = [...(await saveShop(trx, catalog)), ...(await saveVenues(trx, catalog))];
    const ids = await saveEvents(trx, catalog, changes);
    for (const [i, event] of catalog.events.entries()) {
      for (const showing of plans[i]) {
        changes.push(
          ...(await showings.save(
            { ...event, id: ids[i] },
            showing,
            halls.get(showing.hall)!.hash,
          )),
        );
      }
    }
    changes = changes.concat(await showings.removeOthers(catalog));
    const clash = await doubleBooking(trx);
    if (clash) {
      throw new CatalogError({
        path: ['events', ids.indexOf(clash.event_id), 'showings'],
        cause: `would sell the same seats twice, at the time that ${clash.key} is postponed to. List a postponed showing only as it was`,
      });
    }
    if (dryRun || changes.length === 0) throw new Undo();
  }).catch((error: unknown) => {
    if (!(error instanceof Undo)) throw error;
  });
  return changes;
}

async function saveShop(trx: Transaction, catalog: CatalogDescription): Promise<CatalogChange[]> {
  const images: Record<string, string> = {};
  for (const [key, image] of Object.entries(catalog.images ?? {})) {
    images[key] = await storeImage(trx, image);
  }
  const { details } = await trx.selectFrom('shop').select('details').executeTakeFirstOrThrow();
  const before: StoredShop | undefined = details ? JSON.parse(details) : undefined;
  if (before && before.shop.currency !== catalog.shop.currency) {
    if (await trx.selectFrom('orders').select('id').limit(1).executeTakeFirst()) {
      throw new CatalogError({
        path: ['shop', 'currency'],
        cause: 'cannot change once there are orders',
      });
    }
  }
  await trx
    .updateTable('shop')
    .set({ details: toJson<StoredShop>({ shop: catalog.shop, images }) })
    .execute();
  return [
    ...changeOf('shop', before?.shop, catalog.shop),
    ...changeOf('images', before?.images ?? {}, images),
  ];
}

async function saveVenues(trx: Transaction, catalog: CatalogDescription): Promise<CatalogChange[]> {
  const rows = await trx.selectFrom('venues').selectAll().execute();
  const known = new Map(rows.map(({ key, details }) => [key, JSON.parse(details)]));
  const changes: CatalogChange[] = [];
  for (const [key, venue] of Object.entries(catalog.venues)) {
    const details = toJson(venue);
    changes.push(...changeOf(`venue ${key}`, known.get(key), venue));
    await trx
      .insertInto('venues')
      .values({ key, details })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ details }))
      .execute();
  }
  return changes;
}

/** Returns the events' ids. */
async function saveEvents(
  trx: Transaction,
  catalog: CatalogDescription,
  changes: CatalogChange[],
): Promise<number[]> {
  const rows = await trx.selectFrom('events').selectAll().where('listed', '=', 1).execute();
  const listed = new Map(rows.map((row) => [row.key, row]));
  const ids: number[] = [];
  let isReordered = false;
  for (const [position, event] of catalog.events.entries()) {
    const { key, venue } = event;
    const details = Object.fromEntries(
      Object.entries(event).filter(([name]) => name in EventDetails.schema),
    );
    const row = listed.get(key);
    listed.delete(key);
    const before = row && { ...JSON.parse(row.details), venue: row.venue_key };
    const change = changeOf(`event ${key}`, before, { ...details, venue });
    changes.push(...change);
    if (row?.position === position && change.length === 0) {
      ids.push(row.id);
      continue;
    }
    isReordered ||= change.length === 0;
    const fields = { venue_key: venue, listed: 1, position, details: toJson(details) } as const;
    const { id } = await trx
      .insertInto('events')
      .values({ key, ...fields })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(fields))
      .returning('id')
      .executeTakeFirstOrThrow();
    ids.push(id);
  }
  for (const { id, key } of listed.values()) {
    await trx.updateTable('events').set({ listed: 0 }).where('id', '=', id).execute();
    changes.push({ action: 'remove', subject: `event ${key}` });
  }
  if (isReordered) changes.push({ action: 'change', subject: 'the order of events' });
  return ids;
}
