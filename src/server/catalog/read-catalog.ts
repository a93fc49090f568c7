import { createHash } from 'node:crypto';
import { priceColours } from '../../contract/price-colours.ts';
import { sharedReading } from '../batches.ts';
import { MINUTE_MS } from '../clock.ts';
import { type Database, type Transaction } from '../database/tables.ts';
import { fromJson } from '../database/columns.ts';
import { transact } from '../database/transaction.ts';
import { imageAddress } from '../images/image-routes.ts';
import type {
  Catalog,
  ShopEvent,
  Showing,
  ShowingTerms,
  StoredPrice,
  TierPrice,
} from './catalog.ts';
import type { EventDetails, ShopDetails, VenueDetails } from './description/index.ts';
import { dayAndTimeOf, lastEntryOf, localTimeOf } from './venue-time.ts';

const DEFAULT_HOLD_MINUTES = 15;

export interface StoredShop {
  readonly shop: ShopDetails;
  /** The hash of each image, by its key. */
  readonly images: Readonly<Record<string, string>>;
}

/** Gives the current catalog for the price of reading its version, whichever process applied it. */
export function catalogReader(db: Database): () => Promise<Catalog> {
  const versionQuery = db.selectFrom('shop').select('catalog_version').compile();
  let cached: { version: number; catalog: Promise<Catalog> } | undefined;

  async function current(): Promise<Catalog> {
    const [{ catalog_version: version }] = (await db.executeQuery(versionQuery)).rows;
    if (!cached || cached.version < version) {
      cached = { version, catalog: transact(db, readCatalog) };
      cached.catalog.catch(() => (cached = undefined));
    }
    return cached.catalog;
  }
  const read = sharedReading<Catalog>();
  return () => read('', current);
}

async function readCatalog(trx: Transaction): Promise<Catalog> {
  // Taking the lock that applying takes keeps the reads below to one version.
  const { details } = await trx
    .updateTable('shop')
    .set((eb) => ({ catalog_version: eb.ref('catalog_version') }))
    .returning('details')
    .executeTakeFirstOrThrow();
  if (!details) throw new Error('No catalog has been applied to this database.');
  const { shop, images } = fromJson<StoredShop>(details);

  const eventRows = await trx
    .selectFrom('events')
    .innerJoin('venues', 'venues.key', 'venue_key')
    .select(['id', 'events.key', 'listed', 'events.details', 'venues.details as venue'])
    .orderBy('position')
    .execute();
  const eventsById = new Map<number, ShopEvent & { showings: Showing[]; seated: boolean }>();
  for (const row of eventRows) {
    eventsById.set(row.id, {
      ...fromJson<EventDetails>(row.details),
      id: row.id,
      key: row.key,
      listed: row.listed === 1,
      venue: fromJson<VenueDetails>(row.venue),
      seated: true,
      showings: [],
    });
  }

  const showings = new Map<number, Showing>();
  const rows = await trx
    .selectFrom('showings')
    .selectAll()
    .orderBy((eb) => eb.fn.coalesce('postponed_to', 'starts_at'))
    .orderBy('id')
    .execute();
  for (const row of rows) {
    const event = eventsById.get(row.event_id)!;
    const terms = fromJson<ShowingTerms>(row.terms);
    const startsAt = row.postponed_to ?? row.starts_at;
    const showing: Showing = {
      ...dayAndTimeOf(localTimeOf(startsAt, event.venue.timeZone)),
      ...terms,
      id: row.id,
      event,
      hallHash: row.hall_hash,
      revision: createHash('sha256')
        .update(row.hall_hash + row.terms)
        .digest('hex')
        .slice(0, 12),
      startsAt,
      lastEntry: lastEntryOf(startsAt, event.venue.timeZone),
      listed: row.listed === 1,
      cancelled: row.cancelled === 1,
      postponed: row.postponed_to !== null,
      prices: coloured(terms.prices),
    };
    if (showing.listed) event.seated = terms.seated;
    event.showings.push(showing);
    showings.set(showing.id, showing);
  }

  return {
    shop,
    holdDurationMs: (shop.holdMinutes ?? DEFAULT_HOLD_MINUTES) * MINUTE_MS,
    events: new Map([...eventsById.values()].map((event) => [event.key, event])),
    showings,
    images: new Map(Object.entries(images).map(([key, hash]) => [key, imageAddress(hash)])),
  };
}

/** A colour stands for a price, so tiers that cost the same share one. */
function coloured(prices: readonly StoredPrice[]): Map<number, TierPrice> {
  const dearestFirst = prices
    .map((stored) => {
      const firstType = stored.byType.findIndex((price) => price !== null);
      return { ...stored, firstType, price: stored.byType[firstType]! };
    })
    .sort((a, b) => b.price - a.price);
  const levels = [...new Set(dearestFirst.map(({ price }) => price))];
  const colours = priceColours(levels.length);
  return new Map(
    dearestFirst.map((one) => [one.tier, { ...one, colour: colours[levels.indexOf(one.price)] }]),
  );
}
