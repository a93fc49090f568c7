import { placeCount } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import { areasAmong, claimPlaces, releasePlaces } from '../inventory/claims.ts';
import { type Holder, type Places, SOLD } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import type { LockedOrder } from './locked-order.ts';
import type { Order, Ticket } from './order.ts';

const holderOf = ({ visitor, id }: Order): Holder => ({ visitor, orderId: id });

/** Takes the tickets' places for their order, if it still holds them or they are free. */
export async function claimOrderPlaces(
  { order, showings }: LockedOrder,
  tickets: readonly Ticket[],
  until: Instant,
): Promise<void> {
  for (const { stock, hall } of showings) {
    const places = placesOf(tickets, stock.showingId);
    // A lapsed order's place may have left the hall when that was corrected.
    if (places.some(({ seatId }) => seatId >= placeCount(hall))) throw new Refusal('seat-taken');
    await claimPlaces(stock, hall, places, holderOf(order), until);
  }
}

/** Frees the places of some of an order's tickets. `sold` are the tickets that it keeps. */
export async function releaseOrderPlaces(
  { order, showings }: LockedOrder,
  tickets: readonly Ticket[],
  sold: readonly Ticket[] = [],
): Promise<void> {
  for (const { stock, hall } of showings) {
    await releasePlaces(stock, hall, placesOf(tickets, stock.showingId), holderOf(order));
    // An order has one claim on a counter, so what it keeps there is claimed anew.
    const kept = areasAmong(hall, placesOf(sold, stock.showingId));
    await claimPlaces(stock, hall, kept, holderOf(order), SOLD);
  }
}

/** The places that these tickets take in one showing. */
function placesOf(tickets: readonly Ticket[], showingId: number): Places {
  const places = new Map<number, { seatId: number; quantity: number; types: number[] }>();
  for (const { showing_id, seat_id, admits, ticket_type } of tickets) {
    if (showing_id !== showingId) continue;
    const place = places.get(seat_id) ?? { seatId: seat_id, quantity: 0, types: [] };
    place.quantity += admits;
    place.types.push(ticket_type);
    places.set(seat_id, place);
  }
  return [...places.values()];
}
