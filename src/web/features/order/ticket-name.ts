import type { TFunction } from 'i18next';
import { placeName } from '../../i18n/phrases.ts';
import type { Ticket } from './ticket.ts';

/** Tells a ticket from the others. Those without a seat are alike, so they get their number. */
export function ticketName(t: TFunction, ticket: Ticket, all: readonly Ticket[] = []): string {
  const name = ticket.visitor ?? (placeName(t, ticket.place) || ticket.kind);
  const isUnique = ticket.visitor || ticket.place.seat || all.length < 2;
  return isUnique ? name : `${name} (${all.findIndex(({ id }) => id === ticket.id) + 1})`;
}
