import { oncePerHall, SEAT_MARKS, type SeatId } from '../../../../scheme-engine/model/index.ts';
import { type SeatColours, TAKEN } from '../../../../scheme-engine/view/types.ts';
import type { Money } from '../../../contract/money.ts';
import type { Offer } from './offer.ts';

export interface SeatFilter {
  /** None means any. */
  readonly prices: readonly Money[];
  /** Only wheelchair spaces and companion seats. */
  readonly accessible: boolean;
  /** No seats with a restricted view. */
  readonly clearView: boolean;
}

export const NO_FILTER: SeatFilter = { prices: [], accessible: false, clearView: false };

const ACCESSIBLE = SEAT_MARKS.wheelchair | SEAT_MARKS.companion;
const MAX_PAINT = 255;
/** More seats than this are easy to find without being enlarged, and slow to draw so. */
const MAX_BEACONS = 1000;

export const isFiltering = ({ prices, accessible, clearView }: SeatFilter): boolean =>
  prices.length > 0 || accessible || clearView;

/** The offer as if the places that do not match were taken. */
export function narrowed(offer: Offer, filter: SeatFilter): Offer {
  if (!isFiltering(filter)) return offer;
  const { prices, accessible, clearView } = filter;
  const wanted = new Uint8Array(MAX_PAINT + 1);
  for (const [tier, { total }] of offer.stock.prices) {
    if (prices.length === 0 || prices.includes(total)) wanted[tier + 1] = tier + 1;
  }
  const { marks, count } = offer.hall.seats;
  const paints = new Uint8Array(offer.paints.length);
  for (let id = 0; id < paints.length; id++) {
    const mark = id < count ? marks[id] : 0;
    const fits = (!accessible || mark & ACCESSIBLE) && !(clearView && mark & SEAT_MARKS.restricted);
    if (fits) paints[id] = wanted[offer.paints[id]];
  }
  return { ...offer, paints };
}

/** Free places that do not match keep their size and lose their colour. */
export function coloursOf(offer: Offer, matching: Offer, muted: string): SeatColours {
  const { prices } = offer.stock;
  const palette = Array.from(
    { length: Math.max(-1, ...prices.keys()) + 1 },
    (_, tier) => prices.get(tier)?.colour ?? muted,
  );
  // With no paint to spare, they look taken.
  if (matching === offer || palette.length === MAX_PAINT)
    return { paints: matching.paints, palette };
  const mutedPaint = palette.push(muted);
  const paints = matching.paints.slice();
  for (let id = 0; id < paints.length; id++) {
    if (paints[id] !== offer.paints[id]) paints[id] = mutedPaint;
  }
  return { paints, palette };
}

/** The seats that match, if they are so few that they would be lost in a far hall. */
export function beaconsOf({ hall, paints }: Offer): SeatId[] {
  const beacons: SeatId[] = [];
  for (let seat = 0; seat < hall.seats.count; seat++) {
    if (paints[seat] !== TAKEN && beacons.push(seat) > MAX_BEACONS) return [];
  }
  return beacons;
}

/** The sum of the marks that some seat of the hall has. */
export const marksInHall = oncePerHall(({ seats }) => {
  let found = 0;
  for (let seat = 0; seat < seats.count; seat++) found |= seats.marks[seat];
  return found;
});
