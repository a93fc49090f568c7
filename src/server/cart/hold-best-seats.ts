import type { SeatId } from '../../../scheme-engine/model/index.ts';
import { bestSeats } from '../../../scheme-engine/seating/index.ts';
import { feeFor, type Money } from '../../contract/money.ts';
import { knownShowing } from '../catalog/catalog.ts';
import { pricedHall } from '../catalog/priced-hall.ts';
import { transact } from '../database/transaction.ts';
import { availabilityOf } from '../inventory/availability.ts';
import { freeSeats } from '../inventory/free-seats.ts';
import { checkOnSale, lockAll } from '../inventory/selection.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import type { Visitor } from '../visitors/visitor.ts';
import { updateHolds } from './update-cart.ts';

export interface BestSeatsRequest {
  readonly showingId: number;
  readonly count: number;
  /** For one ticket, with its fee. */
  readonly maxPrice?: Money;
  readonly sector?: number;
  readonly wheelchair: boolean;
  readonly skip: readonly SeatId[];
  /** Seats of the cart that the new ones replace. */
  readonly replace: readonly SeatId[];
}

/** Chooses under the showing's lock, so that buyers who ask at once never want the same seats. */
export async function holdBestSeats(
  shop: Shop,
  who: Visitor,
  { showingId, maxPrice = Infinity, skip, replace, ...wish }: BestSeatsRequest,
): Promise<SeatId[][]> {
  const catalog = await shop.catalog();
  const showing = knownShowing(catalog, showingId);
  const priced = await pricedHall(shop, showing);
  const [earlier] = await availabilityOf(shop, [showing]);
  const skipped = new Set(skip);
  const isAffordable: boolean[] = [];
  for (const { tier, price, fee } of showing.prices.values()) {
    isAffordable[tier] = price + feeFor(price, fee) <= maxPrice;
  }
  const suits = (seat: SeatId): boolean => isAffordable[priced.tiers[seat]] && !skipped.has(seat);

  return transact(shop.db, async (trx) => {
    const released = replace.map((seatId) => ({ seatId, quantity: 0, types: [] }));
    const [locked] = await lockAll(trx, [{ ...priced, places: released }], shop.clock());
    checkOnSale(locked, []);
    await updateHolds(catalog, locked, who);

    const isFree = await freeSeats(locked, earlier);
    const blocks = bestSeats(priced.hall, { ...wish, isFree, suits });
    if (!blocks) throw new Refusal('no-seats');
    const places = blocks
      .flat()
      .map((seatId) => ({ seatId, quantity: 1, types: [priced.priceOf(seatId)!.firstType] }));
    await updateHolds(catalog, { ...locked, places }, who);
    return blocks;
  });
}
