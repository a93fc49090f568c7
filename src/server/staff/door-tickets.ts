import type { Language } from '../../contract/languages.ts';
import type { DoorTicket } from '../../contract/staff/door.ts';
import { visitorNamesOf } from '../booking/visitor-names.ts';
import { type Catalog, knownShowing } from '../catalog/catalog.ts';
import { localTimeOf } from '../catalog/venue-time.ts';
import { fromJson } from '../database/columns.ts';
import type { Database } from '../database/tables.ts';
import { inLanguage } from '../language/text.ts';
import type { Ticket } from '../orders/order.ts';
import type { TicketLabels } from '../orders/price-tickets.ts';
import { titleOf } from './showings/list-showings.ts';

export function labelsIn(
  ticket: Pick<Ticket, 'labels'>,
  lang: Language,
): Pick<DoorTicket, 'sector' | 'row' | 'seat' | 'kind'> {
  const { sector, row, seat, category, type } = fromJson<TicketLabels>(ticket.labels);
  const kind = inLanguage(type, lang) || inLanguage(category, lang);
  return { sector: inLanguage(sector, lang), row, seat, kind };
}

function statusOf({ code, voided_at, used_at }: Ticket): DoorTicket['status'] {
  if (code === null) return 'unpaid';
  if (voided_at !== null) return 'refunded';
  return used_at === null ? 'valid' : 'used';
}

/** What any member of staff may see of these tickets, in the same order. */
export async function doorTicketsOf(
  db: Database,
  catalog: Catalog,
  tickets: readonly Ticket[],
  lang: Language,
): Promise<DoorTicket[]> {
  if (tickets.length === 0) return [];
  const ids = tickets.map(({ id }) => id);
  const visitors = await visitorNamesOf(db, ids);
  const holders = await db
    .selectFrom('ticket_holders')
    .select(['ticket_id', 'document_number', 'birth_date'])
    .where('ticket_id', 'in', ids)
    .execute();
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'buyer_name', 'car_number'])
    .where('id', 'in', [...new Set(tickets.map(({ order_id }) => order_id))])
    .execute();
  return tickets.map((ticket) => {
    const showing = knownShowing(catalog, ticket.showing_id);
    const order = orders.find(({ id }) => id === ticket.order_id)!;
    const holder = holders.find(({ ticket_id }) => ticket_id === ticket.id);
    const { used_at } = ticket;
    return {
      ...labelsIn(ticket, lang),
      id: ticket.id,
      orderId: order.id,
      showing: titleOf(showing, lang),
      visitor: visitors.get(ticket.id) ?? order.buyer_name,
      papers: [holder?.document_number ?? [], holder?.birth_date ?? []].flat(),
      car: order.car_number,
      admits: ticket.admits,
      status: statusOf(ticket),
      usedAt: used_at === null ? null : localTimeOf(used_at, showing.event.venue.timeZone),
    };
  });
}
