import type { Fee, Money } from '../../contract/money.ts';
import type { Instant } from '../clock.ts';
import type { Text } from '../language/text.ts';
import { Refusal } from '../refusal.ts';
import type { EventDetails, ShopDetails, VenueDetails } from './description.ts';
import type { DayAndTime } from './venue-time.ts';

/** One version of the catalog. It includes what is no longer listed, for the orders' sake. */
export interface Catalog {
  readonly shop: ShopDetails;
  readonly holdDurationMs: number;
  readonly events: ReadonlyMap<string, ShopEvent>;
  readonly showings: ReadonlyMap<number, Showing>;
}

export interface ShopEvent extends EventDetails {
  readonly id: number;
  readonly key: string;
  readonly listed: boolean;
  readonly venue: VenueDetails;
  /** Earliest first. */
  readonly showings: readonly Showing[];
}

export interface Showing extends DayAndTime {
  readonly id: number;
  readonly event: ShopEvent;
  readonly hallHash: string;
  readonly startsAt: Instant;
  readonly listed: boolean;
  /** By zone, dearest first. */
  readonly prices: ReadonlyMap<number, ZonePrice>;
}

export interface StoredPrice {
  /** An index into the hall's zones. */
  readonly zone: number;
  readonly category: Text;
  readonly price: Money;
  readonly fee: Fee;
}

export interface ZonePrice extends StoredPrice {
  readonly colour: string;
}

export const isOnSale = (showing: Showing, now: Instant): boolean =>
  showing.listed && now < showing.startsAt;

export const showingsOnSale = (event: ShopEvent, now: Instant): Showing[] =>
  event.showings.filter((showing) => isOnSale(showing, now));

export function listedEvent(catalog: Catalog, key: string): ShopEvent {
  const event = catalog.events.get(key);
  if (!event?.listed) throw new Refusal('not-found');
  return event;
}
