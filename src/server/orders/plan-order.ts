import type { Catalog } from '../catalog/catalog.ts';
import { toJson } from '../database/columns.ts';
import type { Claim } from '../inventory/claims.ts';
import { checkOnSale, type Locked } from '../inventory/selection.ts';
import { SOLD, ticketCount } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import { holdsOfCorrectedOrders, isFor } from './earlier-orders.ts';
import type { OrderRequest } from './order-request.ts';
import { type PricedTicket, priceTickets, totalOf } from './price-tickets.ts';
import type { UnsavedOrder } from './save-order.ts';

export interface OrderPlan extends UnsavedOrder {
  readonly showings: readonly Locked[];
  /** For each showing, the holds that the order takes over from the cart. */
  readonly fromCart: readonly Claim[][];
  /** The holds of the unpaid orders that this one replaces. */
  readonly corrected: readonly Claim[];
}

/** Checks and prices an order against what its visitor holds. It writes nothing. */
export function planOrder(
  catalog: Catalog,
  request: OrderRequest & { readonly fingerprint: string },
  showings: readonly Locked[],
  claims: readonly Claim[],
  customerId: number | undefined,
): OrderPlan {
  const { now } = showings[0].stock;
  const holds = claims.filter(({ until }) => until !== SOLD);
  const corrected = holdsOfCorrectedOrders(holds, showings);
  const fromCart = showings.map((each) =>
    holds.filter((hold) => hold.orderId === null && isFor(each, hold)),
  );
  const kept = holds.filter((hold) => ![...corrected, ...fromCart.flat()].includes(hold));
  for (const selection of showings) {
    checkOnSale(selection);
    const { showing, places } = selection;
    const others = kept.filter(({ showingId }) => showingId === showing.id);
    if (ticketCount([...others, ...places]) > showing.event.ticketLimit) throw new Refusal('limit');
  }

  const fields = {
    visitor: request.visitor,
    fingerprint: request.fingerprint,
    language: request.language,
    buyer_name: request.buyer.fio,
    buyer_phone: request.buyer.phone,
    buyer_email: request.buyer.email,
    car_number: request.carNumber ?? null,
    referral: request.referral ?? null,
    customer_id: customerId ?? null,
    subscription_id: request.subscriptionId ?? null,
    channel: 'online',
    awaits_names: showings.some(({ showing }) => showing.event.namedTickets) ? 1 : 0,
    consents: toJson([...request.consents]),
    card: request.card,
    currency: catalog.shop.currency,
    created_at: now,
    // An order restarts the hold once: its corrections keep its deadline.
    expires_at: Math.min(now + catalog.holdDurationMs, ...corrected.map(({ until }) => until)),
  } as const;
  return { fields, tickets: priceOrder(showings, request), showings, fromCart, corrected };
}

function priceOrder(showings: readonly Locked[], request: OrderRequest): PricedTicket[] {
  const listed = showings.flatMap(priceTickets);
  const tickets =
    request.subscriptionId === undefined
      ? listed
      : listed.map((ticket) => ({ ...ticket, price: 0, fee: 0 }));
  const total = totalOf(tickets);
  if ((request.totalSeen ?? total) !== total)
    throw new Refusal('price-changed', { demsumma: total });
  return tickets;
}
