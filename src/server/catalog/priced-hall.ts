import { oncePerHall, type SeatId } from '../../../scheme-engine/model/index.ts';
import { priceTiers } from '../../contract/price-tiers.ts';
import type { PublishedHall } from '../halls/hall-library.ts';
import type { Shop } from '../shop.ts';
import type { Showing, TierPrice } from './catalog.ts';

/** A showing with its hall. */
export interface PricedHall extends PublishedHall {
  readonly showing: Showing;
  readonly tiers: Uint8Array;
  /** Undefined for a place that is not on sale. */
  readonly priceOf: (seatId: SeatId) => TierPrice | undefined;
}

const zoneTiers = oncePerHall((hall) => priceTiers(hall, []));
const known = new WeakMap<Showing, PricedHall>();

export async function pricedHall({ halls }: Shop, showing: Showing): Promise<PricedHall> {
  let priced = known.get(showing);
  if (!priced) {
    const published = await halls(showing.hallHash);
    const { ranges, prices } = showing;
    const tiers =
      ranges.length > 0 ? priceTiers(published.hall, ranges) : zoneTiers(published.hall);
    priced = { ...published, showing, tiers, priceOf: (seatId) => prices.get(tiers[seatId]) };
    known.set(showing, priced);
  }
  return priced;
}
