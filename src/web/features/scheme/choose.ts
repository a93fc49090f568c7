import { labelsOf, type SeatId } from '../../../../scheme-engine/model/index.ts';
import { changeCart } from '../../cart/cart-actions.ts';
import type { CartLine, Fare } from '../../cart/cart.ts';
import { tellOfLimit } from '../../ui/notices.ts';
import type { Booking } from './booking.ts';
import { type Offer, priceOf } from './offer.ts';

/** The usual one first. None for a place that is not on sale. */
export function faresOf({ event }: Booking, offer: Offer, id: SeatId): Fare[] {
  return [...(priceOf(offer, id)?.byType ?? [])].map(([typeId, price]) => ({
    type: event.ticketTypes.find((type) => type.id === typeId) ?? { id: typeId, name: '' },
    price,
  }));
}

/** The fare of a type, or the usual one where the place is not sold as that type. */
export const fareOfType = (fares: readonly Fare[], typeId: number | undefined): Fare =>
  fares.find(({ type }) => type.id === typeId) ?? fares[0];

export function lineFor(
  { event, showing }: Booking,
  offer: Offer,
  id: SeatId,
  fare: Fare,
  quantity = 1,
): CartLine {
  return {
    event,
    showing: showing!,
    hall: offer.stock.hallVersion,
    seatId: id,
    place: labelsOf(offer.hall, id),
    standing: id >= offer.hall.seats.count,
    ticketType: fare.type,
    price: fare.price,
    quantity,
    expiresAt: Infinity,
  };
}

/** Changes the cart by so many tickets if the order has room for them, and says whether it did. */
export function changeWithinLimit(booking: Booking, line: CartLine, added: number): boolean {
  const fits = added <= Math.max(0, booking.room);
  if (fits) changeCart([line]);
  else tellOfLimit();
  return fits;
}
