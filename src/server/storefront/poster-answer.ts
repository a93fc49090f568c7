import { isDeepStrictEqual } from 'node:util';
import type { RequestOf } from '../../contract/call.ts';
import { type Suffixed, withSuffixes } from '../../contract/language-suffixes.ts';
import type { Language } from '../../contract/languages.ts';
import { afishaCall, type Poster, SOON_ON_SALE } from '../../contract/poster.ts';
import {
  type Catalog,
  isAnnounced,
  isOnSale,
  type ShopEvent,
  type Showing,
} from '../catalog/catalog.ts';
import { type Instant, SECOND_MS } from '../clock.ts';
import { availabilityOf } from '../inventory/availability.ts';
import type { Shop } from '../shop.ts';
import { type Listing, listingOf } from './poster-listing.ts';

const COUNTS_FRESH_MS = SECOND_MS;

/** The poster at one moment. It keeps whatever it has in common with the edition before. */
interface Edition {
  readonly showings: ReadonlyMap<ShopEvent, readonly Showing[]>;
  /** Tickets left, by showing id, in the poster's order. */
  readonly counts: ReadonlyMap<number, number>;
  readonly listings: Partial<Record<Language, Suffixed<Listing>>>;
  readonly answers: Partial<Record<Language, Suffixed<Poster>>>;
}

interface Latest {
  readonly catalog: Catalog;
  readonly edition: Promise<Edition>;
  /** Undefined while it is being counted. */
  countedAt?: Instant;
}

const latestIn = new WeakMap<Shop, Latest>();

/**
 * However many ask, tickets are counted once a second. Until something changes the answer is the
 * very same object, which its route then need not write out again.
 */
export async function answerAfisha(
  shop: Shop,
  { lang }: RequestOf<typeof afishaCall>,
): Promise<Suffixed<Poster>> {
  const catalog = await shop.catalog();
  const edition = await currentEdition(shop, catalog);
  const listing = (edition.listings[lang] ??= withSuffixes(
    afishaCall,
    listingOf(catalog, edition.showings, lang),
    lang,
  ));
  return (edition.answers[lang] ??= withCounts(listing, edition));
}

function currentEdition(shop: Shop, catalog: Catalog): Promise<Edition> {
  const known = latestIn.get(shop);
  const before = known?.catalog === catalog ? known : undefined;
  const age = Math.abs(shop.clock() - (before?.countedAt ?? shop.clock()));
  if (before && age < COUNTS_FRESH_MS) return before.edition;

  const latest: Latest = { catalog, edition: countTickets(shop, catalog, before?.edition) };
  latestIn.set(shop, latest);
  latest.edition.then(
    () => (latest.countedAt = shop.clock()),
    () => latestIn.delete(shop),
  );
  return latest.edition;
}

async function countTickets(
  shop: Shop,
  catalog: Catalog,
  earlier?: Promise<Edition>,
): Promise<Edition> {
  const now = shop.clock();
  const showings = new Map<ShopEvent, Showing[]>();
  for (const event of catalog.events.values()) {
    const announced = event.showings.filter((showing) => isAnnounced(showing, now));
    if (announced.length > 0) showings.set(event, announced);
  }
  const all = [...showings.values()].flat();
  const counts = new Map(all.map(({ id }) => [id, SOON_ON_SALE]));
  const onSale = all.filter((showing) => isOnSale(showing, now));
  for (const [i, { ticketsLeft }] of (await availabilityOf(shop, onSale)).entries()) {
    counts.set(onSale[i].id, ticketsLeft);
  }

  const before = await earlier;
  if (before && isDeepStrictEqual(before.counts, counts)) return before;
  const listsTheSame = before && isDeepStrictEqual([...before.counts.keys()], [...counts.keys()]);
  return { showings, counts, listings: listsTheSame ? before.listings : {}, answers: {} };
}

function withCounts(listing: Suffixed<Listing>, { showings, counts }: Edition): Suffixed<Poster> {
  const calendars = [...showings].map(([event, own]) =>
    own.map(({ id, day, time }) => ({
      event_id: event.id,
      eventday: day,
      eventtime: time,
      ticketcount: counts.get(id)!,
    })),
  );
  return {
    ...listing,
    action: listing.action.map((event, i) => ({
      ...event,
      totalticketcount: totalOf(calendars[i].map(({ ticketcount }) => ticketcount)),
    })),
    calendar: calendars.flat(),
  };
}

/** An event is not sold out while the sale of some showing has yet to open. */
function totalOf(counts: readonly number[]): number {
  const left = counts.reduce((sum, count) => sum + Math.max(count, 0), 0);
  return left === 0 && counts.includes(SOON_ON_SALE) ? SOON_ON_SALE : left;
}
