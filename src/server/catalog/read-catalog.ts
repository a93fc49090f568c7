import { priceColours } from '../../contract/price-colours.ts';
import { MINUTE_MS } from '../clock.ts';
import { type Database, fromJson, type Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import type { Catalog, ShopEvent, Showing, StoredPrice, ZonePrice } from './catalog.ts';
import type { EventDetails, ShopDetails, VenueDetails } from './description.ts';
import { dayAndTimeOf, localTimeOf } from './venue-time.ts';

const DEFAULT_HOLD_MINUTES = 15;

/** Gives the current catalog for the price of reading its version, whichever process applied it. */
export function catalogReader(db: Database): () => Promise<Catalog> {
  const versionQuery = db.selectFrom('shop').select('catalog_version').compile();
  let cached: { version: number; catalog: Promise<Catalog> } | undefined;

  return async () => {
    const [{ catalog_version: version }] = (await db.executeQuery(versionQuery)).rows;
    if (!cached || cached.version < version) {
      cached = { version, catalog: transact(db, readCatalog) };
      cached.catalog.catch(() => (cached = undefined));
    }
    return cached.catalog;
  };
}

async function readCatalog(trx: Transaction): Promise<Catalog> {
  // Taking the lock that applying takes keeps the reads below to one version.
  const { details } = await trx
    .updateTable('shop')
    .set((eb) => ({ catalog_version: eb.ref('catalog_version') }))
    .returning('details')
    .executeTakeFirstOrThrow();
  if (!details) throw new Error('No catalog has been applied to this database.');
  const shop = fromJson<ShopDetails>(details);

  const eventRows = await trx
    .selectFrom('events')
    .innerJoin('venues', 'venues.key', 'venue_key')
    .select(['id', 'events.key', 'listed', 'events.details', 'venues.details as venue'])
    .orderBy('position')
    .execute();
  const eventsById = new Map<number, ShopEvent & { showings: Showing[] }>();
  for (const row of eventRows) {
    eventsById.set(row.id, {
      ...fromJson<EventDetails>(row.details),
      id: row.id,
      key: row.key,
      listed: row.listed === 1,
      venue: fromJson<VenueDetails>(row.venue),
      showings: [],
    });
  }

  const showings = new Map<number, Showing>();
  for (const row of await trx.selectFrom('showings').selectAll().orderBy('starts_at').execute()) {
    const event = eventsById.get(row.event_id)!;
    const showing = {
      ...dayAndTimeOf(localTimeOf(row.starts_at, event.venue.timeZone)),
      id: row.id,
      event,
      hallHash: row.hall_hash,
      startsAt: row.starts_at,
      listed: row.listed === 1,
      prices: coloured(fromJson<StoredPrice[]>(row.prices)),
    };
    event.showings.push(showing);
    showings.set(showing.id, showing);
  }

  return {
    shop,
    holdDurationMs: (shop.holdMinutes ?? DEFAULT_HOLD_MINUTES) * MINUTE_MS,
    events: new Map([...eventsById.values()].map((event) => [event.key, event])),
    showings,
  };
}

/** A colour stands for a price, so zones that cost the same share one. */
function coloured(prices: readonly StoredPrice[]): Map<number, ZonePrice> {
  const dearestFirst = prices.toSorted((a, b) => b.price - a.price);
  const levels = [...new Set(dearestFirst.map(({ price }) => price))];
  const colours = priceColours(levels.length);
  return new Map(
    dearestFirst.map((zone) => [
      zone.zone,
      { ...zone, colour: colours[levels.indexOf(zone.price)] },
    ]),
  );
}
