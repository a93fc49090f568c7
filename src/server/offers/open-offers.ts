import type { Catalog } from '../catalog/catalog.ts';
import type { Offer } from '../catalog/description/after-sale.ts';
import type { Ticket } from '../orders/order.ts';
import type { Extra } from './extras.ts';

export const offersFor = ({ showings }: Catalog, ticket: Ticket): readonly Offer[] =>
  showings.get(ticket.showing_id)!.event.offers ?? [];

export const hasOffer = (ticket: Ticket, offer: Offer, extras: readonly Extra[]): boolean =>
  extras.some(({ ticket_id, offer_key }) => ticket_id === ticket.id && offer_key === offer.key);

/** How many more of an offer the order's tickets for one showing can take. */
export function roomFor(
  offer: Offer,
  showingId: number,
  tickets: readonly Ticket[],
  extras: readonly Extra[],
): number {
  const ids = new Set(tickets.filter((t) => t.showing_id === showingId).map(({ id }) => id));
  const added = extras.filter((extra) => extra.offer_key === offer.key && ids.has(extra.ticket_id));
  return Math.min(offer.limit ?? Infinity, ids.size) - added.length;
}
