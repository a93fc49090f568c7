import { locatorOf } from '../../../../scheme-engine/locator/index.ts';
import { SEAT_MARKS } from '../../../../scheme-engine/model/index.ts';
import { type Language, LOCALE_OF } from '../../../contract/languages.ts';
import type { FileScope } from '../../../contract/order.ts';
import { inBackgroundThread } from '../../background-thread.ts';
import { dayAndTimeOf } from '../../catalog/venue-time.ts';
import { paidFor, type Ticket } from '../../orders/order.ts';
import type { Shop } from '../../shop.ts';
import { codeKindOf } from '../ticket-code.ts';
import type { OrderContents } from '../../orders/order-contents.ts';
import { ticketFactsOf } from '../ticket-line.ts';
import { wordingIn } from '../wording.ts';
import { fromJson } from '../../database/columns.ts';
import type { TicketLabels } from '../../orders/price-tickets.ts';
import type { drawTickets } from './draw-tickets.ts';
import type { Fact, Sheet } from './sheet.ts';

const MARKS = ['wheelchair', 'companion', 'restricted'] as const;

// Naming the function's type also puts its module in the build.
const draw = inBackgroundThread<typeof drawTickets>(
  new URL('draw-tickets', import.meta.url),
  'drawTickets',
);

/** A page for each ticket. */
export async function printTickets(
  shop: Shop,
  contents: OrderContents,
  scope: FileScope,
  lang: Language,
): Promise<Buffer> {
  const { catalog, order, tickets } = contents;
  const { t, say } = wordingIn(lang, order.currency);
  const pdf = await draw({
    title: scope === 'order' ? t('order.number', { number: order.id }) : t('order.ticket'),
    author: say(catalog.shop.name),
    locale: LOCALE_OF[lang],
    sheets: await Promise.all(
      tickets.map((ticket) => sheetOf(shop, contents, ticket, scope, lang)),
    ),
  });
  return Buffer.from(pdf);
}

async function sheetOf(
  shop: Shop,
  contents: OrderContents,
  ticket: Ticket,
  scope: FileScope,
  lang: Language,
): Promise<Sheet> {
  const { catalog, order } = contents;
  const { t, say, money, when } = wordingIn(lang, order.currency);
  const showing = catalog.showings.get(ticket.showing_id)!;
  const { event } = showing;
  const facts = ticketFactsOf(contents, ticket, lang);
  const { marks } = fromJson<TicketLabels>(ticket.labels);
  const ofOrder = (value: string): string => (scope === 'order' ? value : '');
  const hall = showing.seated ? (await shop.halls(showing.hallHash)).hall : undefined;

  return {
    venue: say(event.venue.name),
    title: say(event.title),
    when: `${when(showing)} · ${event.ageFrom}+`,
    address: say(event.venue.address),
    place: given([
      facts.sector ? [t('place.sector'), facts.sector] : [t('order.category'), facts.category],
      [t('place.row'), facts.rowname],
      [t('place.seat'), facts.seat],
    ]),
    facts: given([
      [t('order.visitor'), facts.personname],
      [
        t('order.ticket'),
        [facts.sector && facts.category, facts.typename].filter(Boolean).join(' · '),
      ],
      [t('order.admits'), ticket.admits > 1 ? String(ticket.admits) : ''],
      [t('pdf.price'), money(paidFor(ticket))],
      [t('order.extras'), facts.extras.join(t('place.separator'))],
      [t('order.car'), order.car_number],
      [t('order.buyer'), ofOrder(order.buyer_name)],
      [t('pdf.order'), ofOrder(String(order.id))],
    ]),
    code: ticket.code!,
    codeKind: codeKindOf(event, ticket),
    hall: hall && {
      caption: t('pdf.where'),
      stage: t('pdf.stage'),
      locator: locatorOf(hall, ticket.seat_id),
    },
    notes: [
      ...MARKS.filter((mark) => marks & SEAT_MARKS[mark]).map((mark) => t(`place.${mark}`)),
      ...(event.composition ?? []).map(
        ({ title, startsAt }) => `${say(title)} — ${when(dayAndTimeOf(startsAt))}`,
      ),
      say(event.note ?? ''),
      t('pdf.keep-safe'),
    ].filter(Boolean),
  };
}

const given = (facts: readonly (readonly [string, string | null])[]): Fact[] =>
  facts.flatMap(([label, value]) => (value ? [{ label, value }] : []));
