import type { Catalog } from '../catalog/catalog.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { type Letter, queueLetter } from '../mail/letter.ts';
import { type Wording, wordingIn } from '../tickets/wording.ts';
import { isValid, ticketsOf, type Order, type Ticket } from './order.ts';

/** What a letter about an order needs. A `LockedOrder` is one. */
export interface Mailing {
  readonly trx: Transaction;
  readonly now: Instant;
  readonly catalog: Catalog;
  readonly order: Order;
}

/** Writes in the buyer's language. An order from the box office may have no address to write to. */
export async function writeToBuyer(
  { trx, now, order }: Omit<Mailing, 'catalog'>,
  write: (wording: Wording) => Omit<Letter, 'to' | 'language'>,
): Promise<void> {
  const { id: orderId, buyer_email, language, currency } = order;
  if (!buyer_email) return;
  await queueLetter(
    trx,
    { to: { orderId }, language, ...write(wordingIn(language, currency)) },
    now,
  );
}

/** A paragraph for each showing: what, when, where and which places. */
export function describeTickets(
  catalog: Catalog,
  tickets: readonly Ticket[],
  { say, when, place }: Wording,
): string[] {
  return [...new Set(tickets.map(({ showing_id }) => showing_id))].map((id) => {
    const showing = catalog.showings.get(id)!;
    const { title, venue } = showing.event;
    const places = tickets.filter(({ showing_id }) => showing_id === id).map(place);
    const counted = [...new Set(places)].map((name) => {
      const count = places.filter((other) => other === name).length;
      return count > 1 ? `${name} × ${count}` : name;
    });
    const where = [say(venue.name), say(venue.address)].filter(Boolean).join(' · ');
    return [say(title), when(showing), where, ...counted].join('\n');
  });
}

/** Sends the order's link and valid tickets, for the first time or again. None if it has none. */
export async function queueConfirmation(mailing: Mailing): Promise<void> {
  const { trx, catalog, order } = mailing;
  const valid = (await ticketsOf(trx, order.id)).filter(isValid);
  if (valid.length === 0) return;
  await writeToBuyer(mailing, (wording) => {
    const { t, money } = wording;
    return {
      subject: t('mail.order.paid-subject', { number: order.id }),
      paragraphs: [
        t('mail.order.paid', { number: order.id, total: money(order.total) }),
        ...describeTickets(catalog, valid, wording),
        t('mail.order.attached'),
      ],
      link: { label: t('mail.order.open'), path: `/order/${order.hash}` },
      ticketsOfOrder: order.id,
    };
  });
}
