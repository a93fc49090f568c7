import { type AnswerOf, type RequestOf, toFlag } from '../../contract/call.ts';
import { type Suffixed, withSuffixes } from '../../contract/language-suffixes.ts';
import { NEED_AGE, orderDataCall } from '../../contract/nominal.ts';
import { ORDER_STATUS_ID } from '../../contract/order.ts';
import { consentsOf } from '../catalog/event-to-wire.ts';
import { secondsUntil } from '../clock.ts';
import { fromJson } from '../database/columns.ts';
import { inLanguage } from '../language/text.ts';
import { awaitsPayment, orderByHash, ticketsOf } from '../orders/order.ts';
import type { TicketLabels } from '../orders/price-tickets.ts';
import type { Shop } from '../shop.ts';
import { choicesFor, namedAmong } from './holder-choices.ts';

type Answer = AnswerOf<typeof orderDataCall>;

/** What the names form asks. Details that were given before are never sent back. */
export async function answerOrderData(
  shop: Shop,
  { hash, lang }: RequestOf<typeof orderDataCall>,
): Promise<Suffixed<Answer>> {
  const catalog = await shop.catalog();
  const now = shop.clock();
  const order = await orderByHash(shop.db, hash);
  const named = namedAmong(catalog, await ticketsOf(shop.db, order.id));
  const choices = choicesFor(catalog, order, named, lang, now);
  const isOpen = awaitsPayment(order, now);
  const status = isOpen ? 'unpaid' : order.state === 'paid' ? 'paid' : 'cancelled';
  const notices = named.flatMap(({ showing }) => showing.event.namedTickets?.notice ?? []);
  const consented = fromJson(order.consents);

  const data = named.map(({ ticket, showing: { event, day, time }, needs }) => {
    const labels: TicketLabels = fromJson(ticket.labels);
    return {
      id: ticket.id,
      ord_num: order.id,
      demandstatusid: ORDER_STATUS_ID[status],
      reservetime: isOpen ? secondsUntil(order.expires_at, now) : 0,
      usepushkarta: toFlag(order.card === 'youth'),
      usenopushkarta: toFlag(order.card === 'bank'),
      hash_id: event.key,
      action: inLanguage(event.title, lang),
      day,
      time,
      category: inLanguage(labels.category, lang),
      clientcategory: inLanguage(labels.type, lang),
      sector: inLanguage(labels.sector, lang),
      row: labels.row,
      seat: labels.seat,
      summa: ticket.price + ticket.fee - ticket.discount - ticket.bonus,
      usereturn: toFlag(catalog.shop.onlineReturns ?? true),
      tickethash_id: ticket.hash,
      needmiddlename: toFlag(needs.middleName),
      needage: NEED_AGE[needs.age ?? 'none'],
      needdocument: toFlag(needs.document),
      needcountry: toFlag(needs.country),
      needregion: toFlag(needs.region),
      country_id: choices.homeCountry,
    };
  });
  const answer: Answer = {
    data,
    demsumma: order.total,
    today: choices.today,
    cardHolder: choices.cardHolder,
    text: [...new Set(notices.map((notice) => inLanguage(notice, lang)))].join('\n'),
    checkboxList: consentsOf(catalog, lang).map((consent) => ({
      ...consent,
      filled: toFlag(consented.includes(consent.id)),
    })),
    docTypes: choices.documentTypes.map(({ country, ...rest }) => ({
      ...rest,
      country_id: country,
    })),
    countries: [...choices.countries],
    regions: choices.regions.map(({ country, ...rest }) => ({ ...rest, country_id: country! })),
  };
  return withSuffixes(orderDataCall, answer, lang);
}
