import { createHash } from 'node:crypto';
import { type Buyer, checkBuyer } from '../../contract/buyer.ts';
import type { Language } from '../../contract/languages.ts';
import type { Money } from '../../contract/money.ts';
import { YOUTH_CARD_TICKET_LIMIT } from '../../contract/order.ts';
import type { Catalog, ShopEvent } from '../catalog/catalog.ts';
import type { Card } from '../database/tables.ts';
import { type Places, ticketCount } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';

export interface OrderRequest {
  readonly visitor: string;
  readonly language: Language;
  readonly eventId: number;
  readonly showingId: number;
  readonly places: Places;
  readonly buyer: Buyer;
  /** The ids of the consents that the buyer ticked. */
  readonly consents: readonly number[];
  readonly card: Card;
  readonly totalSeen?: Money;
}

/** The rules that need no look at the stock. */
export function checkOrderRequest(
  { shop }: Catalog,
  event: ShopEvent,
  { buyer, consents, card, places }: OrderRequest,
): void {
  const [field] = Object.keys(checkBuyer(buyer));
  if (field) throw new Refusal('invalid-buyer', { field });
  if (shop.consents.some(({ id, required }) => required && !consents.includes(id))) {
    throw new Refusal('consent-missing');
  }
  if (!event.cards.includes(card)) {
    throw new Refusal(card === 'youth' ? 'youth-card-unavailable' : 'youth-card-only');
  }
  if (card === 'youth' && ticketCount(places) > YOUTH_CARD_TICKET_LIMIT) throw new Refusal('limit');
}

export function fingerprintOf({ showingId, places, buyer, consents, card }: OrderRequest): string {
  const tickets = places.map(({ seatId, quantity }) => `${seatId}x${quantity}`).sort();
  const essence = [showingId, tickets, buyer.fio, buyer.phone, buyer.email, consents, card];
  return createHash('sha256').update(JSON.stringify(essence)).digest('base64url');
}
