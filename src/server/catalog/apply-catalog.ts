import type { Instant } from '../clock.ts';
import { toJson } from '../database/columns.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { publishHall } from '../halls/publish-hall.ts';
import { storeImage } from '../images/store-image.ts';
import { openStock } from '../inventory/open-stock.ts';
import { lockStock } from '../inventory/stock.ts';
import { CatalogError } from './catalog-error.ts';
import { EventDetails } from './description/event.ts';
import type { CatalogDescription, HallDescription } from './description/index.ts';
import { type PlannedShowing, planCatalog } from './plan-showings.ts';
import type { StoredShop } from './read-catalog.ts';

/**
 * Makes the shop sell what the description says, all or nothing, while it runs. Safe to repeat.
 * What the description no longer has goes off sale, and orders keep whatever they refer to.
 */
export async function applyCatalog(
  db: Database,
  catalog: CatalogDescription,
  now: Instant,
): Promise<void> {
  const plans = planCatalog(catalog);
  const hallHashes = new Map<HallDescription, string>();
  for (const { hall } of plans.flat()) {
    if (!hallHashes.has(hall)) hallHashes.set(hall, await publishHall(db, hall));
  }

  await transact(db, async (trx) => {
    const images: Record<string, string> = {};
    for (const [key, image] of Object.entries(catalog.images ?? {})) {
      images[key] = await storeImage(trx, image);
    }
    // The lock between two who apply at once.
    await trx
      .updateTable('shop')
      .set((eb) => ({
        catalog_version: eb('catalog_version', '+', 1),
        details: toJson<StoredShop>({ shop: catalog.shop, images }),
      }))
      .execute();
    await trx.updateTable('events').set({ listed: 0 }).where('listed', '=', 1).execute();
    await trx.updateTable('showings').set({ listed: 0 }).where('listed', '=', 1).execute();

    for (const [key, venue] of Object.entries(catalog.venues)) {
      const details = toJson(venue);
      await trx
        .insertInto('venues')
        .values({ key, details })
        .onConflict((conflict) => conflict.column('key').doUpdateSet({ details }))
        .execute();
    }

    for (const [position, event] of catalog.events.entries()) {
      const details = toJson(
        Object.fromEntries(Object.entries(event).filter(([name]) => name in EventDetails.schema)),
      );
      const changes = { venue_key: event.venue, listed: 1, position, details } as const;
      const { id } = await trx
        .insertInto('events')
        .values({ key: event.key, ...changes })
        .onConflict((conflict) => conflict.column('key').doUpdateSet(changes))
        .returning('id')
        .executeTakeFirstOrThrow();
      for (const showing of plans[position]) {
        await saveShowing(trx, id, showing, hallHashes.get(showing.hall)!, now);
      }
    }

    await deleteUnsoldUnlistedShowings(trx, now);
  });
}

async function saveShowing(
  trx: Transaction,
  eventId: number,
  showing: PlannedShowing,
  hallHash: string,
  now: Instant,
): Promise<void> {
  const changes = { starts_at: showing.startsAt, listed: 1, terms: toJson(showing.terms) } as const;
  const known = await trx
    .updateTable('showings')
    .set(changes)
    .where('event_id', '=', eventId)
    .where('key', '=', showing.key)
    .returning('hall_hash')
    .executeTakeFirst();
  if (known?.hall_hash === hallHash) return;
  // Seat ids mean nothing in another plan: what was sold would go on sale again.
  if (known) throw new CatalogError({ path: showing.path, cause: 'a showing keeps its hall' });

  const { id } = await trx
    .insertInto('showings')
    .values({ event_id: eventId, key: showing.key, hall_hash: hallHash, ...changes })
    .returning('id')
    .executeTakeFirstOrThrow();
  await openStock(trx, { id, hallHash }, showing.hall.hall, showing.soldElsewhere, now);
}

async function deleteUnsoldUnlistedShowings(trx: Transaction, now: Instant): Promise<void> {
  const hasNoTickets = trx
    .selectFrom('showings')
    .where('listed', '=', 0)
    .where((eb) =>
      eb.not(
        eb.exists(eb.selectFrom('tickets').select('id').whereRef('showing_id', '=', 'showings.id')),
      ),
    );
  // An order in flight may be adding the first ticket, so wait for it and ask again.
  const doomed = hasNoTickets.select(['id', 'hall_hash as hallHash']).orderBy('id');
  for (const showing of await doomed.execute()) await lockStock(trx, showing, now);
  await trx.deleteFrom('showings').where('id', 'in', hasNoTickets.select('id')).execute();
}
