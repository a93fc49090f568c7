import { createHash } from 'node:crypto';
import { type Buyer, checkBuyer } from '../../contract/buyer.ts';
import { YOUTH_CARD_TICKET_LIMIT } from '../../contract/create-order.ts';
import type { Language } from '../../contract/languages.ts';
import type { Money } from '../../contract/money.ts';
import { brokenLimit } from '../../contract/ticket-limits.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Card } from '../database/columns.ts';
import type { Line, Selection } from '../inventory/selection.ts';
import { ticketCount } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import type { Visitor } from '../visitors/visitor.ts';

export interface OrderRequest extends Visitor {
  readonly language: Language;
  readonly lines: readonly Line[];
  readonly buyer: Buyer;
  readonly carNumber?: string;
  /** The ids of the consents that the buyer ticked, rising. */
  readonly consents: readonly number[];
  readonly card: Card;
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
  const { buyer, consents, card } = request;
  const [field] = Object.keys(checkBuyer(buyer));
  if (field) throw new Refusal('invalid-buyer', { field });
  if (shop.consents.some(({ id, required }) => required && !consents.includes(id))) {
    throw new Refusal('consent-missing');
  }
  const tickets = ticketCount(selections.flatMap(({ places }) => places));
  for (const selection of selections) checkTicketTypes(selection, request);
  if (card === 'youth' && tickets > YOUTH_CARD_TICKET_LIMIT) throw new Refusal('limit');
}

function checkTicketTypes(
  { showing: { event }, places }: Selection,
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
    if (takesCard(type) && brokenLimit(limits, count)) throw new Refusal('category-limit');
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
