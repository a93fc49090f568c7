import { signedInCustomer } from '../accounts/customers.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { toJson } from '../database/columns.ts';
import { transact } from '../database/transaction.ts';
import {
  areasAmong,
  type Claim,
  claimPlaces,
  claimsOf,
  releasePlaces,
} from '../inventory/claims.ts';
import { checkHoarding } from '../inventory/hoarding.ts';
import { checkOnSale, lockAll, type Locked, selectionsOf } from '../inventory/selection.ts';
import { SOLD, ticketCount } from '../inventory/stock.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { completeIfFree } from './complete-order.ts';
import {
  findRepeatedOrder,
  holdsOfCorrectedOrders,
  isFor,
  replaceOrders,
} from './earlier-orders.ts';
import { drawOnSubscription, drawOnYouthCard } from './entitlements.ts';
import { loneSeatRule } from './lone-seat-rule.ts';
import { checkOrderRequest, fingerprintOf, type OrderRequest } from './order-request.ts';
import type { Order } from './order.ts';
import { type PricedTicket, priceTickets, totalOf } from './price-tickets.ts';
import { saveOrder } from './save-order.ts';

/** Turns the visitor's holds, and any free places, into an order. Returns its hash. */
export async function createOrder(shop: Shop, request: OrderRequest): Promise<string> {
  const { visitor, buyer, card, subscriptionId } = request;
  const catalog = await shop.catalog();
  const selections = await selectionsOf(shop, catalog, request.lines);
  checkOrderRequest(catalog, selections, request);
  const fingerprint = fingerprintOf(selections, request);
  const checkLoneSeats = await loneSeatRule(shop, selections);
  const customer = await signedInCustomer(shop.db, visitor, shop.clock());

  return transact(shop.db, async (trx) => {
    const now = shop.clock();
    const showings = await lockAll(trx, selections, now);
    const claims = await claimsOf(trx, visitor, now);
    const freeSince = now - catalog.holdDurationMs;
    const repeated = await findRepeatedOrder(trx, showings, claims, { fingerprint, freeSince });
    if (repeated) return repeated;

    const holds = claims.filter(({ until }) => until !== SOLD);
    const corrected = holdsOfCorrectedOrders(holds, showings);
    const others = holds.filter((hold) => !corrected.includes(hold));
    for (const selection of showings) {
      checkOnSale(selection);
      checkTicketLimit(selection, others);
    }
    const tickets = priceOrder(showings, request);

    const order = await saveOrder(
      trx,
      {
        visitor,
        fingerprint,
        language: request.language,
        buyer_name: buyer.fio,
        buyer_phone: buyer.phone,
        buyer_email: buyer.email,
        car_number: request.carNumber,
        customer_id: customer?.id,
        subscription_id: subscriptionId,
        channel: 'online',
        awaits_names: showings.some(({ showing }) => showing.event.namedTickets) ? 1 : 0,
        consents: toJson([...request.consents]),
        card,
        currency: catalog.shop.currency,
        created_at: now,
        // An order restarts the hold once: its corrections keep its deadline.
        expires_at: Math.min(now + catalog.holdDurationMs, ...corrected.map((h) => h.until)),
      },
      tickets,
    );
    await replaceOrders(showings, visitor, corrected);
    for (const selection of showings) {
      await claimFor(order, selection, catalog, others, request);
      await checkLoneSeats(selection);
    }
    if (card === 'youth') await drawOnYouthCard(trx, order, tickets);
    if (subscriptionId !== undefined) await drawOnSubscription(trx, catalog, order, tickets);
    await completeIfFree({ trx, now, shop, catalog, order, showings });
    return order.hash;
  });
}

const isFromCart = (selection: Locked, hold: Claim): boolean =>
  hold.orderId === null && isFor(selection, hold);

function checkTicketLimit(selection: Locked, holds: readonly Claim[]): void {
  const { showing, places } = selection;
  const kept = holds.filter(
    (hold) => hold.showingId === showing.id && !isFromCart(selection, hold),
  );
  if (ticketCount([...kept, ...places]) > showing.event.ticketLimit) throw new Refusal('limit');
}

function priceOrder(showings: readonly Locked[], request: OrderRequest): PricedTicket[] {
  const listed = showings.flatMap(priceTickets);
  const tickets =
    request.subscriptionId === undefined
      ? listed
      : listed.map((ticket) => ({ ...ticket, price: 0, fee: 0 }));
  const total = totalOf(tickets);
  if ((request.totalSeen ?? total) !== total) {
    throw new Refusal('price-changed', { demsumma: total });
  }
  return tickets;
}

async function claimFor(
  order: Order,
  selection: Locked,
  catalog: Catalog,
  holds: readonly Claim[],
  { visitor, address }: OrderRequest,
): Promise<void> {
  const { stock, hall, places } = selection;
  const fromCart = holds.filter((hold) => isFromCart(selection, hold));
  // Seats pass from the cart to the order as they are claimed; a counter must be credited first.
  await releasePlaces(stock, hall, areasAmong(hall, fromCart), { visitor, orderId: null });
  await claimPlaces(stock, hall, places, { visitor, orderId: order.id, address }, order.expires_at);
  if (ticketCount(places) > ticketCount(fromCart)) await checkHoarding(catalog, selection, address);
}
