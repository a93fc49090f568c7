import type { Hall } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import { type Database, toJson, type Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { publishHall } from '../halls/publish-hall.ts';
import { openStock } from '../inventory/open-stock.ts';
import { lockStock } from '../inventory/stock.ts';
import type { StoredPrice } from './catalog.ts';
import { CatalogError, checkCatalog } from './check-catalog.ts';
import type { CatalogDescription, ShowingDescription } from './description.ts';
import { instantOf } from './venue-time.ts';

/**
 * Makes the shop sell what the description says, all or nothing, while it runs. Safe to repeat.
 * What the description no longer has goes off sale, and orders keep whatever they refer to.
 */
export async function applyCatalog(
  db: Database,
  catalog: CatalogDescription,
  now: Instant,
): Promise<void> {
  checkCatalog(catalog);
  const hallHashes = new Map(
    await Promise.all(
      Object.entries(catalog.halls).map(
        async ([key, hall]) => [key, await publishHall(db, hall)] as const,
      ),
    ),
  );

  await transact(db, async (trx) => {
    // Written first, as the lock between two who apply at once.
    await trx
      .updateTable('shop')
      .set((eb) => ({
        catalog_version: eb('catalog_version', '+', 1),
        details: toJson(catalog.shop),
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

    for (const [position, { key, venue, showings, ...details }] of catalog.events.entries()) {
      const changes = { venue_key: venue, listed: 1, position, details: toJson(details) } as const;
      const event = await trx
        .insertInto('events')
        .values({ key, ...changes })
        .onConflict((conflict) => conflict.column('key').doUpdateSet(changes))
        .returning(['id', 'key'])
        .executeTakeFirstOrThrow();
      for (const showing of showings) {
        await saveShowing(trx, showing, {
          event,
          hall: catalog.halls[showing.hall].hall,
          hallHash: hallHashes.get(showing.hall)!,
          timeZone: catalog.venues[venue].timeZone,
          now,
        });
      }
    }

    await deleteUnsoldUnlistedShowings(trx, now);
  });
}

interface Setting {
  readonly event: { readonly id: number; readonly key: string };
  readonly hall: Hall;
  readonly hallHash: string;
  readonly timeZone: string;
  readonly now: Instant;
}

async function saveShowing(
  trx: Transaction,
  showing: ShowingDescription,
  { event, hall, hallHash, timeZone, now }: Setting,
): Promise<void> {
  const prices = Object.entries(showing.prices).map(
    ([zone, { category, price, fee }]): StoredPrice => ({
      zone: hall.zones.indexOf(zone),
      category,
      price,
      fee: fee ?? { kind: 'amount', amount: 0 },
    }),
  );
  const changes = {
    starts_at: instantOf(showing.startsAt, timeZone)!,
    listed: 1,
    prices: toJson(prices),
  } as const;

  const known = await trx
    .updateTable('showings')
    .set(changes)
    .where('event_id', '=', event.id)
    .where('key', '=', showing.key)
    .returning('hall_hash')
    .executeTakeFirst();
  if (known?.hall_hash === hallHash) return;
  // Seat ids mean nothing in another plan: what was sold would go on sale again.
  if (known) throw new CatalogError(`${event.key}/${showing.key}`, 'a showing keeps its hall');

  const { id } = await trx
    .insertInto('showings')
    .values({ event_id: event.id, key: showing.key, hall_hash: hallHash, ...changes })
    .returning('id')
    .executeTakeFirstOrThrow();
  await openStock(trx, id, hall, showing.soldElsewhere ?? [], now);
}

async function deleteUnsoldUnlistedShowings(trx: Transaction, now: Instant): Promise<void> {
  const hasNoTickets = trx
    .selectFrom('showings')
    .select('id')
    .where('listed', '=', 0)
    .where((eb) =>
      eb.not(
        eb.exists(eb.selectFrom('tickets').select('id').whereRef('showing_id', '=', 'showings.id')),
      ),
    );
  // An order in flight may be adding the first ticket, so wait for it and ask again.
  for (const { id } of await hasNoTickets.orderBy('id').execute()) await lockStock(trx, id, now);
  await trx.deleteFrom('showings').where('id', 'in', hasNoTickets).execute();
}
