import { toFlag } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import type { OrderView } from '../../contract/order.ts';
import { fromJson } from '../database/columns.ts';
import { inLanguage } from '../language/text.ts';
import { isChangeable } from '../orders/change-order.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import { hasOffer, offersFor, roomFor } from './open-offers.ts';

/** The part of the order view that is about extras: those added, and those still on offer. */
export function offersViewOf(
  { now, catalog, order, tickets, extras }: OrderContents,
  lang: Language,
): Pick<OrderView, 'toping' | 'addToping'> {
  const changeable = isChangeable(order, now);
  return {
    toping: extras.map((extra) => {
      const ticket = tickets.find(({ id }) => id === extra.ticket_id)!;
      const offer = offersFor(catalog, ticket).find(({ key }) => key === extra.offer_key);
      return {
        id: extra.id,
        parent_id: ticket.id,
        package_id: ticket.showing_id,
        price_id: extra.offer_key,
        cost: extra.price,
        action: inLanguage(fromJson(extra.name), lang),
        // The catalog may have dropped the offer since, or lowered its limit.
        limit: offer ? Math.max(0, roomFor(offer, ticket.showing_id, tickets, extras)) : 0,
        candelete: toFlag(changeable),
      };
    }),
    addToping: (changeable ? tickets : []).flatMap((ticket) =>
      offersFor(catalog, ticket)
        .filter((offer) => !hasOffer(ticket, offer, extras))
        .map((offer) => ({
          uid: `${ticket.id}:${offer.key}`,
          parent_id: ticket.id,
          package_id: ticket.showing_id,
          price_id: offer.key,
          cost: offer.price,
          action: inLanguage(offer.name, lang),
          descript: inLanguage(offer.description ?? '', lang),
          limit: roomFor(offer, ticket.showing_id, tickets, extras),
        }))
        .filter(({ limit }) => limit > 0),
    ),
  };
}
