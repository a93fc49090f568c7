import type { Fee, Money } from '../../contract/money.ts';
import type { PriceRange } from '../../contract/price-tiers.ts';
import type { Instant } from '../clock.ts';
import type { Text } from '../language/text.ts';
import { Refusal } from '../refusal.ts';
import type { EventDetails, ShopDetails, VenueDetails } from './description/index.ts';
import type { DayAndTime } from './venue-time.ts';

/** One version of the catalog. It includes what is no longer listed, for the orders' sake. */
export interface Catalog {
  readonly shop: ShopDetails;
  readonly holdDurationMs: number;
  /** In the shop's order. */
  readonly events: ReadonlyMap<string, ShopEvent>;
  readonly showings: ReadonlyMap<number, Showing>;
  /** The address of each image, by its key. */
  readonly images: ReadonlyMap<string, string>;
}

export interface ShopEvent extends EventDetails {
  readonly id: number;
  readonly key: string;
  readonly listed: boolean;
  /** Sold on a hall's map rather than from a table of quotas. */
  readonly seated: boolean;
  readonly venue: VenueDetails;
  /** Earliest first. */
  readonly showings: readonly Showing[];
}

export interface Showing extends DayAndTime, Omit<ShowingTerms, 'prices'> {
  readonly id: number;
  readonly event: ShopEvent;
  readonly hallHash: string;
  /** Changes with the hall or the terms. */
  readonly revision: string;
  readonly startsAt: Instant;
  /** The start, or the end of the day if the showing lasts all day. */
  readonly lastEntry: Instant;
  readonly listed: boolean;
  readonly cancelled: boolean;
  readonly postponed: boolean;
  /** By tier, dearest first. */
  readonly prices: ReadonlyMap<number, TierPrice>;
}

export interface ShowingTerms {
  readonly seated: boolean;
  readonly prices: readonly StoredPrice[];
  readonly ranges: readonly PriceRange[];
  /** Image keys by sector name. */
  readonly photos?: Readonly<Record<string, string>>;
  readonly opensAt: Instant;
  readonly closesBeforeMs: number;
}

export interface StoredPrice {
  /** See `price-tiers.ts`. */
  readonly tier: number;
  readonly category: Text;
  /** For each of the event's ticket types, or for type 0 alone. Null where it is not on sale. */
  readonly byType: readonly (Money | null)[];
  readonly fee: Fee;
}

export interface TierPrice extends StoredPrice {
  /** The first ticket type on sale, which is chosen unless the buyer names another. */
  readonly firstType: number;
  /** That type's price. */
  readonly price: Money;
  readonly colour: string;
}

/** On sale now, or soon. */
export const isAnnounced = (showing: Showing, now: Instant): boolean =>
  showing.listed && !showing.cancelled && now < showing.lastEntry - showing.closesBeforeMs;

export const isOnSale = (showing: Showing, now: Instant): boolean =>
  isAnnounced(showing, now) && now >= showing.opensAt;

export const showingsOnSale = (event: ShopEvent, now: Instant): Showing[] =>
  event.showings.filter((showing) => isOnSale(showing, now));

export function listedEvent(catalog: Catalog, key: string): ShopEvent {
  const event = catalog.events.get(key);
  if (!event?.listed) throw new Refusal('not-found');
  return event;
}

export function knownShowing(catalog: Catalog, id: number): Showing {
  const showing = catalog.showings.get(id);
  if (!showing) throw new Refusal('not-found');
  return showing;
}
