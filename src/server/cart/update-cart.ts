import { MAX_TICKETS } from '../../contract/cart.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { transact } from '../database/transaction.ts';
import { type Claim, claimPlaces, claimsOf, releasePlaces } from '../inventory/claims.ts';
import { checkHoarding } from '../inventory/hoarding.ts';
import {
  checkOnSale,
  type ChosenPlace,
  type Line,
  lockAll,
  type Locked,
  selectionsOf,
} from '../inventory/selection.ts';
import { SOLD, ticketCount } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import type { Visitor } from '../visitors/visitor.ts';

/** Sets what the visitor's cart holds of each place, all or none. */
export async function updateCart(shop: Shop, who: Visitor, lines: readonly Line[]): Promise<void> {
  const catalog = await shop.catalog();
  // A cart may outlive a showing, and must still be able to let go of it.
  const current = lines.filter((line) => line.quantity > 0 || catalog.showings.has(line.showingId));
  const selections = await selectionsOf(shop, catalog, current);
  await transact(shop.db, async (trx) => {
    for (const selection of await lockAll(trx, selections, shop.clock())) {
      await updateHolds(catalog, selection, who);
    }
  });
}

export async function updateHolds(
  catalog: Catalog,
  selection: Locked,
  { visitor, address }: Visitor,
): Promise<void> {
  const { stock, showing, hall, places } = selection;
  const held = (await claimsOf(stock.trx, visitor, stock.now)).filter((c) => c.until !== SOLD);
  const here = held.filter(({ showingId }) => showingId === showing.id);
  const inCart = new Map(here.filter((c) => c.orderId === null).map((c) => [c.seatId, c]));
  const before = ({ seatId }: ChosenPlace): Claim['types'] => inCart.get(seatId)?.types ?? [];

  const changed = places.filter((place) => place.types.join() !== before(place).join());
  const added = changed.filter(({ types, seatId }) =>
    types.some((type) => countOf(types, type) > countOf(inCart.get(seatId)?.types ?? [], type)),
  );
  const growth = changed.reduce((sum, place) => sum + place.types.length - before(place).length, 0);
  if (added.length > 0) checkOnSale(selection, added);
  if (growth > 0 && ticketCount(here) + growth > showing.event.ticketLimit) {
    throw new Refusal('limit');
  }
  if (growth > 0 && ticketCount(held) + growth > MAX_TICKETS) throw new Refusal('too-many-holds');

  const cart = { visitor, orderId: null, address };
  const dropped = changed.filter(({ quantity }) => quantity === 0);
  // A new quantity or ticket type does not buy more time.
  const wanted = changed
    .filter(({ quantity }) => quantity > 0)
    .map((place) => ({ ...inCart.get(place.seatId), ...place }));
  await releasePlaces(stock, hall, dropped, cart);
  await claimPlaces(stock, hall, wanted, cart, stock.now + catalog.holdDurationMs);
  if (growth > 0) await checkHoarding(catalog, selection, [cart]);
}

const countOf = (types: readonly number[], type: number): number =>
  types.filter((each) => each === type).length;
