import {
  type Hall,
  placeCount,
  type SeatId,
  standingAreaOf,
  zoneOf,
} from '../../../scheme-engine/model/index.ts';
import { isOnSale, type Showing, type ZonePrice } from '../catalog/catalog.ts';
import type { Instant } from '../clock.ts';
import { Refusal } from '../refusal.ts';
import type { Places } from './stock.ts';

export function priceOf(showing: Showing, hall: Hall, seatId: SeatId): ZonePrice | undefined {
  return showing.prices.get(zoneOf(hall, seatId));
}

/** Refuses a list that names a place twice, a place not in the hall, or two people in one seat. */
export function checkPlacesExist(hall: Hall, places: Places): void {
  const distinct = new Set(places.map(({ seatId }) => seatId)).size === places.length;
  const possible = places.every(
    ({ seatId, quantity }) =>
      seatId < placeCount(hall) && (quantity <= 1 || standingAreaOf(hall, seatId)),
  );
  if (!distinct || !possible) throw new Refusal('bad-request', { field: 'tickets' });
}

export function checkPlacesOnSale(
  showing: Showing,
  hall: Hall,
  places: Places,
  now: Instant,
): void {
  if (!isOnSale(showing, now)) throw new Refusal('not-on-sale');
  const unpriced = places.map(({ seatId }) => seatId).filter((id) => !priceOf(showing, hall, id));
  if (unpriced.length > 0) throw new Refusal('seat-taken', { seat_ids: unpriced });
}
