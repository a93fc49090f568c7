import { toFlag } from '../../contract/call.ts';
import type { Language } from '../../contract/languages.ts';
import { TICKET_TYPE, type TicketLine } from '../../contract/order.ts';
import { RETURN_STATUS_ID, type TicketFacts } from '../../contract/return.ts';
import { dayAndTimeOf } from '../catalog/venue-time.ts';
import { fromJson } from '../database/columns.ts';
import { inLanguage } from '../language/text.ts';
import { extrasFor } from '../offers/extras.ts';
import { isValid, type Ticket } from '../orders/order.ts';
import type { TicketLabels } from '../orders/price-tickets.ts';
import { hasMoved } from '../returns/refund-scale.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import { barcodeAddress, codeKindOf, qrCodeAddress } from './ticket-code.ts';

export function ticketFactsOf(
  { catalog, extras, holderOf, returnOf }: OrderContents,
  ticket: Ticket,
  lang: Language,
): TicketFacts {
  const { event, day, time } = catalog.showings.get(ticket.showing_id)!;
  const labels = fromJson<TicketLabels>(ticket.labels);
  const { status, isUsed } = returnOf(ticket);
  return {
    id: ticket.id,
    action: inLanguage(event.title, lang),
    day,
    time,
    sector: inLanguage(labels.sector, lang),
    rowname: labels.row,
    seat: labels.seat,
    category: inLanguage(labels.category, lang),
    typename: inLanguage(labels.type, lang),
    personname: holderOf(ticket),
    extras: extrasFor(ticket, extras).map(({ name }) => inLanguage(fromJson(name), lang)),
    quant: 1,
    status_id: RETURN_STATUS_ID[status],
    used: isUsed,
  };
}

/** Only a valid ticket has its code and its link. */
export function ticketLineOf(contents: OrderContents, ticket: Ticket, lang: Language): TicketLine {
  const showing = contents.catalog.showings.get(ticket.showing_id)!;
  const { event } = showing;
  const kind = codeKindOf(event, ticket);
  const code = isValid(ticket) ? ticket.code : null;
  return {
    ...ticketFactsOf(contents, ticket, lang),
    action_group: showing.id,
    hash_id: event.key,
    useseatsvg: toFlag(event.seated),
    seatroot: inLanguage(event.venue.name, lang),
    address: inLanguage(event.venue.address, lang),
    age_from: event.ageFrom,
    change: showing.cancelled ? 'cancelled' : hasMoved(showing, ticket) ? 'postponed' : null,
    composition: (event.composition ?? []).map(({ title, startsAt }) => ({
      action: inLanguage(title, lang),
      ...dayAndTimeOf(startsAt),
    })),
    seat_id: ticket.seat_id,
    marks: fromJson<TicketLabels>(ticket.labels).marks,
    admits: ticket.admits,
    price: ticket.price,
    cost: ticket.price + ticket.fee,
    tickettype: TICKET_TYPE[kind],
    ticketcode: code,
    tickethash_id: code && ticket.hash,
    _qrcode: code && kind === 'qr' ? qrCodeAddress(code) : null,
    _barcode: code && kind === 'barcode' ? barcodeAddress(code) : null,
  };
}
