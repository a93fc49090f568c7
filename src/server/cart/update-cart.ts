import type { Hall } from '../../../scheme-engine/model/index.ts';
import type { Showing } from '../catalog/catalog.ts';
import { transact } from '../database/transaction.ts';
import { checkPlacesExist, checkPlacesOnSale } from '../inventory/check-places.ts';
import { claimPlaces, claimsOf, releasePlaces } from '../inventory/claims.ts';
import {
  type LockedStock,
  lockStock,
  type Place,
  type Places,
  SOLD,
  ticketCount,
} from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';

export interface CartChange extends Place {
  readonly showingId: number;
}

interface ShowingChanges {
  readonly showing: Showing;
  readonly hall: Hall;
  readonly places: Places;
}

/** Sets how many of each place the visitor's cart holds, all or none. */
export async function updateCart(
  shop: Shop,
  visitor: string,
  changes: readonly CartChange[],
): Promise<void> {
  const catalog = await shop.catalog();
  const byShowing: ShowingChanges[] = [];
  for (const id of new Set(changes.map(({ showingId }) => showingId).sort((a, b) => a - b))) {
    const places = changes.filter(({ showingId }) => showingId === id);
    const showing = catalog.showings.get(id);
    // A cart may outlive a showing, and must still be able to let go of it.
    if (!showing && ticketCount(places) === 0) continue;
    if (!showing) throw new Refusal('not-found');
    const { hall } = await shop.halls(showing.hallHash);
    checkPlacesExist(hall, places);
    byShowing.push({ showing, hall, places });
  }

  await transact(shop.db, async (trx) => {
    for (const change of byShowing) {
      const stock = await lockStock(trx, change.showing.id, shop.clock());
      await updateHolds(stock, visitor, change, catalog.holdDurationMs);
    }
  });
}

async function updateHolds(
  stock: LockedStock,
  visitor: string,
  { showing, hall, places }: ShowingChanges,
  holdDurationMs: number,
): Promise<void> {
  const claims = await claimsOf(stock.trx, visitor, stock.now, showing.id);
  const held = claims.filter(({ until }) => until !== SOLD);
  const inCart = new Map(held.filter((c) => c.orderId === null).map((c) => [c.seatId, c]));
  const growthOf = ({ seatId, quantity }: Place): number =>
    quantity - (inCart.get(seatId)?.quantity ?? 0);

  const added = places.filter((place) => growthOf(place) > 0);
  if (added.length > 0) {
    checkPlacesOnSale(showing, hall, added, stock.now);
    const count = places.reduce((sum, place) => sum + growthOf(place), ticketCount(held));
    if (count > showing.event.ticketLimit) throw new Refusal('limit');
  }

  const cart = { visitor, orderId: null };
  const changed = places.filter((place) => growthOf(place) !== 0);
  const dropped = changed.filter(({ quantity }) => quantity === 0);
  // A new quantity does not buy more time.
  const wanted = changed
    .filter(({ quantity }) => quantity > 0)
    .map((place) => ({ ...place, until: inCart.get(place.seatId)?.until }));
  await releasePlaces(stock, hall, dropped, cart);
  await claimPlaces(stock, hall, wanted, cart, stock.now + holdDurationMs);
}
