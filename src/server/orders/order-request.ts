import { createHash } from 'node:crypto';
import { missingConsents } from '../../contract/buyer-consents.ts';
import type { Buyer } from '../../contract/buyer.ts';
import { YOUTH_CARD_TICKET_LIMIT } from '../../contract/create-order.ts';
import type { Language } from '../../contract/languages.ts';
import type { Money } from '../../contract/money.ts';
import { brokenLimit, wholeTimeTickets } from '../../contract/ticket-limits.ts';
import type { CustomerClaim } from '../accounts/customers.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Card } from '../database/columns.ts';
import type { Line, Selection } from '../inventory/selection.ts';
import { headCount } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import type { Visitor } from '../visitors/visitor.ts';

export interface OrderRequest extends Visitor {
  readonly language: Language;
  readonly lines: readonly Line[];
  /** Tidied and checked by `readBuyer`. */
  readonly buyer: Buyer;
  readonly carNumber?: string;
  /** The ids of the consents that the buyer ticked, rising. */
  readonly consents: readonly number[];
  readonly card: Card;
  readonly customer?: CustomerClaim;
  readonly referral?: string;
  /** The signed-in customer's subscription, which then pays for every ticket. */
  readonly subscriptionId?: number;
  readonly totalSeen?: Money;
}

/** The rules that need no look at the stock. */
export function checkOrderRequest(
  { shop }: Catalog,
  selections: readonly Selection[],
  request: OrderRequest,
): void {
  const { consents, card, subscriptionId } = request;
  const youthCard = card === 'youth';
  if (missingConsents(shop.consents, consents).length > 0) throw new Refusal('consent-missing');
  if (youthCard && subscriptionId !== undefined) {
    throw new Refusal('bad-request', { field: 'crmClient' });
  }

  for (const selection of selections) checkTicketTypes(selection, request);
  const people = headCount(selections.flatMap(({ places }) => places));
  if (youthCard && people > YOUTH_CARD_TICKET_LIMIT) throw new Refusal('limit');
}

function checkTicketTypes(
  { showing: { event, prices }, hall, places }: Selection,
  { card, subscriptionId }: OrderRequest,
): void {
  const chosen = places.flatMap(({ types }) => types);
  const takesCard = (type: number): boolean =>
    event.cards.includes(card) && (event.ticketTypes?.[type]?.cards?.includes(card) ?? true);
  if (subscriptionId === undefined && !chosen.every(takesCard)) {
    throw new Refusal(card === 'youth' ? 'youth-card-unavailable' : 'youth-card-only');
  }
  // The youth card buys one ticket, whatever else an order must have.
  if (card === 'youth') return;
  for (const [type, limits] of (event.ticketTypes ?? []).entries()) {
    const count = chosen.filter((each) => each === type).length;
    const isPriced = [...prices.values()].some(({ byType }) => byType[type] !== null);
    const applies = count > 0 || (isPriced && takesCard(type));
    const min =
      limits.min === 'all'
        ? wholeTimeTickets(hall.standing[0].capacity, limits.admits)
        : limits.min;
    if (applies && brokenLimit({ ...limits, min }, count)) throw new Refusal('category-limit');
  }
}

export function fingerprintOf(selections: readonly Selection[], request: OrderRequest): string {
  const { buyer, carNumber, consents, card, subscriptionId } = request;
  const tickets = selections.flatMap(({ showing, places }) =>
    places.map(({ seatId, types }) => `${showing.id}/${seatId}/${types.join()}`).sort(),
  );
  const { fio, phone, email } = buyer;
  const essence = [tickets, fio, phone, email, carNumber, consents, card, subscriptionId];
  return createHash('sha256').update(JSON.stringify(essence)).digest('base64url');
}
