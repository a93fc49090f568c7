import type { AnswerOf } from '../../contract/call.ts';
import { ERROR_CODES } from '../../contract/errors.ts';
import type { Language } from '../../contract/languages.ts';
import { sumOf } from '../../contract/money.ts';
import type { returnViewCall } from '../../contract/return.ts';
import { balanceOf } from '../allowances/allowances.ts';
import { dayAndTimeOf, localTimeOf } from '../catalog/venue-time.ts';
import { bonusAllowance } from '../discounts/bonuses.ts';
import { messagesIn } from '../language/messages.ts';
import { inLanguage } from '../language/text.ts';
import { orderByHash, type Ticket } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { contentsOf, type OrderContents } from '../orders/order-contents.ts';
import { ticketFactsOf } from '../tickets/ticket-line.ts';
import { onlineDeadlineOf } from './applications.ts';
import { quoteRefund } from './quote-refund.ts';
import { reasonsOf } from './reasons.ts';

type ReturnView = AnswerOf<typeof returnViewCall>;

export async function viewReturn(
  shop: Shop,
  hash: string,
  lang: Language,
  secret: string | undefined,
): Promise<ReturnView> {
  const contents = await contentsOf(shop, await orderByHash(shop.db, hash));
  const { now, catalog, order, tickets, returnOf } = contents;
  if (!hasReturnPage(contents)) throw new Refusal('return-not-allowed');

  const isLinkGood = !secret || tickets.some((t) => returnOf(t).application?.hash === secret);
  const { timeZone } = catalog.showings.get(tickets[0].showing_id)!.event.venue;
  const rows = tickets.map((ticket) => rowOf(contents, ticket, lang, secret));
  const owed = sumOf(rows.map(({ bonusesOwed }) => bonusesOwed));
  const balance =
    order.card_owner_id && (await balanceOf(shop.db, bonusAllowance(order.card_owner_id), now));
  return {
    error_code: isLinkGood ? 0 : Number(ERROR_CODES['link-expired']),
    rows,
    bonusesOnCard: Math.min(owed, balance ?? 0),
    text: inLanguage(catalog.shop.refundConsent ?? messagesIn(lang)('return.usual-consent'), lang),
    date: dayAndTimeOf(localTimeOf(now, timeZone)).day,
    reasons: reasonsOf(catalog, lang).map(({ id, name, description = '' }) => ({
      id,
      name: inLanguage(name, lang),
      descript: inLanguage(description, lang),
    })),
  };
}

/** Each ticket decides for itself. The page stays after the deadline, to say so. */
export const hasReturnPage = ({ catalog, order, tickets, returnOf }: OrderContents): boolean =>
  tickets.some(
    (ticket) => onlineDeadlineOf(catalog, order, ticket) !== null || returnOf(ticket).application,
  );

function rowOf(
  contents: OrderContents,
  ticket: Ticket,
  lang: Language,
  secret: string | undefined,
): ReturnView['rows'][number] {
  const { now, catalog, order, extras } = contents;
  const { status, application } = contents.returnOf(ticket);
  const quote = quoteRefund(catalog, ticket, extras, { scaleAt: application?.created_at ?? now });
  const deadline = onlineDeadlineOf(catalog, order, ticket);
  return {
    ...ticketFactsOf(contents, ticket, lang),
    ord_num: order.id,
    owner_name: order.buyer_name,
    email: order.buyer_email,
    phone: order.buyer_phone,
    sortnum: ticket.showing_id,
    datime: new Date(now).toISOString(),
    returndatime: deadline === null ? null : new Date(deadline).toISOString(),
    cost: quote.paid,
    percent: quote.percent,
    summa: ticket.voided_at === null ? quote.money : ticket.refunded,
    bonusesBack: quote.bonusesBack,
    bonusesOwed: quote.bonusesOwed,
    return_id: application?.id ?? null,
    returnreason_id: application?.reason_id ?? null,
    toConfirm: status === 'applied' && application?.hash === secret,
  };
}
