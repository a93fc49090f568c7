import { type Hall, placeCount, type SeatId } from '../../scheme-engine/model/index.ts';

/** Seats from `start` up to `end` that a showing prices apart from their zone: a sector or a row. */
export type PriceRange = readonly [start: SeatId, end: SeatId, tier: number];

/** Each place's price tier: its zone, unless a range says otherwise. Later ranges win. */
export function priceTiers(hall: Hall, ranges: readonly PriceRange[]): Uint8Array {
  const tiers = new Uint8Array(placeCount(hall));
  tiers.set(hall.seats.zone);
  tiers.set(
    hall.standing.map(({ zone }) => zone),
    hall.seats.count,
  );
  for (const [start, end, tier] of ranges) tiers.fill(tier, start, end);
  return tiers;
}
