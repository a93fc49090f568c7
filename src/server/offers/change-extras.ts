import type { Money } from '../../contract/money.ts';
import { toJson } from '../database/columns.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { ticketsOf } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import { extrasOf } from './extras.ts';
import { hasOffer, offersFor, roomFor } from './open-offers.ts';

export interface WantedExtra {
  readonly ticketId: number;
  readonly offerKey: string;
  readonly priceSeen: Money;
}

export async function addExtras(
  { trx, catalog, order }: LockedOrder,
  wanted: readonly WantedExtra[],
): Promise<void> {
  const tickets = await ticketsOf(trx, order.id);
  const extras = await extrasOf(trx, order.id);
  for (const { ticketId, offerKey, priceSeen } of wanted) {
    const ticket = tickets.find(({ id }) => id === ticketId);
    const offer = ticket && offersFor(catalog, ticket).find(({ key }) => key === offerKey);
    if (!offer) throw new Refusal('not-found');
    if (hasOffer(ticket, offer, extras)) continue;
    if (priceSeen !== offer.price) throw new Refusal('price-changed');
    if (roomFor(offer, ticket.showing_id, tickets, extras) <= 0) throw new Refusal('offer-limit');
    extras.push(
      await trx
        .insertInto('extras')
        .values({
          order_id: order.id,
          ticket_id: ticket.id,
          offer_key: offer.key,
          name: toJson(offer.name),
          price: offer.price,
        })
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
  }
}

export async function removeExtra({ trx, order }: LockedOrder, id: number): Promise<void> {
  await trx.deleteFrom('extras').where('order_id', '=', order.id).where('id', '=', id).execute();
}
