import { countriesIn } from '../../contract/countries.ts';
import type { Language } from '../../contract/languages.ts';
import type { HolderChoices, HolderNeeds } from '../../contract/nominal-visitor.ts';
import { type Catalog, knownShowing, type Showing } from '../catalog/catalog.ts';
import { dayAndTimeOf, localTimeOf } from '../catalog/venue-time.ts';
import type { Instant } from '../clock.ts';
import { messagesIn } from '../language/messages.ts';
import { inLanguage } from '../language/text.ts';
import type { Order, Ticket } from '../orders/order.ts';

export interface NamedTicket {
  readonly ticket: Ticket;
  readonly showing: Showing;
  readonly needs: HolderNeeds;
}

/** Those of an order's tickets that need a visitor. */
export function namedAmong(catalog: Catalog, tickets: readonly Ticket[]): NamedTicket[] {
  const all = tickets.map((ticket) => {
    const showing = knownShowing(catalog, ticket.showing_id);
    return { ticket, showing, needs: showing.event.namedTickets ?? {} };
  });
  const named = all.filter(({ showing }) => showing.event.namedTickets);
  // If the event has stopped asking since, an order that awaits names must still be able to get them.
  return named.length > 0 ? named : all;
}

/** The ids decide the forms of the numbers: see `nominal-documents.ts`. */
const USUAL_DOCUMENTS = [
  { id: 1, key: 'passport', country: 'RU' },
  { id: 4, key: 'birth-certificate', country: 'RU' },
  { id: 3, key: 'military-id', country: 'RU' },
  { id: 5, key: 'certificate', country: 'RU' },
  { id: 2, key: 'other', country: undefined },
] as const;

export function choicesFor(
  { shop }: Catalog,
  order: Order,
  named: readonly NamedTicket[],
  lang: Language,
  now: Instant,
): HolderChoices {
  const t = messagesIn(lang);
  const documents =
    shop.documentTypes ??
    USUAL_DOCUMENTS.map(({ key, ...document }) => ({
      ...document,
      name: t(`nominal.document.${key}`),
      note: t(`nominal.note.${key}`),
    }));
  const regions = shop.regions ?? [];
  const isAsked = (need: keyof HolderNeeds): boolean => named.some(({ needs }) => needs[need]);
  return {
    today: dayAndTimeOf(localTimeOf(now, named[0].showing.event.venue.timeZone)).day,
    cardHolder: order.card === 'youth' ? order.buyer_name : null,
    homeCountry: [...regions, ...documents].find(({ country }) => country)?.country ?? null,
    countries: isAsked('country') ? countriesIn(lang) : [],
    regions: (isAsked('region') ? regions : []).map((region) => ({
      ...region,
      name: inLanguage(region.name, lang),
    })),
    documentTypes: documents.map(({ id, name, note, country = null }) => ({
      id,
      name: inLanguage(name, lang),
      note: inLanguage(note, lang),
      country,
    })),
  };
}
