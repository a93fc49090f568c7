import { type Hall, type SeatId, seatRangeOf } from '../../../../scheme-engine/model/index.ts';
import { TAKEN } from '../../../../scheme-engine/view/types.ts';
import type { Money } from '../../../contract/money.ts';
import { isTaken } from '../../../contract/taken-seats.ts';
import type { Availability } from '../../api/availability.ts';
import type { Stock, TierPrice } from '../../api/stock.ts';

/** What this buyer can have of a showing at this moment. */
export interface Offer {
  readonly hall: Hall;
  readonly stock: Stock;
  readonly availability: Availability;
  /** The price tier of each place. */
  readonly tiers: Uint8Array;
  /** One more than its tier for a place that is free, else `TAKEN`. */
  readonly paints: Uint8Array;
}

/** What the buyer's own cart knows before the server's changes say so. */
export interface OwnSeats {
  readonly chosen: readonly SeatId[];
  readonly released: readonly SeatId[];
}

export function offerOf(parts: Omit<Offer, 'paints'>, { chosen, released }: OwnSeats): Offer {
  const { hall, stock, availability, tiers } = parts;
  const paintOfTier = new Uint8Array(256);
  for (const tier of stock.prices.keys()) paintOfTier[tier] = tier + 1;
  const { count } = hall.seats;
  const { taken, standingLeft } = availability;
  const paints = new Uint8Array(tiers.length);
  for (let seat = 0; seat < count; seat++) {
    if (!isTaken(taken, seat)) paints[seat] = paintOfTier[tiers[seat]];
  }
  for (const [id, left] of standingLeft) if (left > 0) paints[id] = paintOfTier[tiers[id]];
  for (const id of released) paints[id] = paintOfTier[tiers[id]];
  for (const id of chosen) if (id < count) paints[id] = TAKEN;
  return { ...parts, paints };
}

export const isFree = ({ paints }: Offer, id: SeatId): boolean => paints[id] !== TAKEN;

export const priceOf = ({ stock, tiers }: Offer, id: SeatId): TierPrice | undefined =>
  stock.prices.get(tiers[id]);

/** How many tickets are left in each tier, among the places from `start` up to `end`. */
export function ticketsByTier(offer: Offer, start = 0, end = offer.paints.length): Uint32Array {
  const { hall, paints, availability } = offer;
  const byPaint = new Uint32Array(256);
  const seatsEnd = Math.min(end, hall.seats.count);
  for (let seat = start; seat < seatsEnd; seat++) byPaint[paints[seat]]++;
  for (let id = Math.max(start, seatsEnd); id < end; id++) {
    byPaint[paints[id]] += availability.standingLeft.get(id) ?? 0;
  }
  return byPaint.subarray(1);
}

export interface Summary {
  readonly left: number;
  /** Infinity when nothing is left. */
  readonly lowest: Money;
  readonly hasDearer: boolean;
}

export function summaryOf(offer: Offer, [start, end]: readonly [SeatId, SeatId]): Summary {
  const tickets = ticketsByTier(offer, start, end);
  const onSale = [...offer.stock.prices].filter(([tier]) => tickets[tier] > 0);
  const totals = onSale.map(([, price]) => price.total);
  const lowest = Math.min(...totals);
  return {
    left: onSale.reduce((sum, [tier]) => sum + tickets[tier], 0),
    lowest,
    hasDearer: totals.some((total) => total > lowest),
  };
}

/** Areas are the hall's sectors, and then its standing areas. */
export function placesOfArea(hall: Hall, area: number): [start: SeatId, end: SeatId] {
  if (area < hall.sectors.length) return seatRangeOf(hall, hall.sectors[area]);
  const id = hall.seats.count + area - hall.sectors.length;
  return [id, id + 1];
}
