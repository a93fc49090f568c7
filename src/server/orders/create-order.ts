import type { Currency } from '../../contract/money.ts';
import { recordCreation } from '../audit/transitions.ts';
import type { Instant } from '../clock.ts';
import { toJson } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { checkPlacesExist, checkPlacesOnSale } from '../inventory/check-places.ts';
import { areasAmong, claimPlaces, claimsOf, releasePlaces } from '../inventory/claims.ts';
import { type LockedStock, lockStock, SOLD, ticketCount } from '../inventory/stock.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { findRepeatedOrder, holdsOfCorrectedOrders, replaceOrders } from './earlier-orders.ts';
import { checkOrderRequest, fingerprintOf, type OrderRequest } from './order-request.ts';
import { type PricedTicket, priceTickets, totalOf } from './price-tickets.ts';

/** Turns the visitor's holds, and any free places, into an unpaid order. Returns its hash. */
export async function createOrder(shop: Shop, request: OrderRequest): Promise<string> {
  const { visitor, places } = request;
  const catalog = await shop.catalog();
  const showing = catalog.showings.get(request.showingId);
  if (showing?.event.id !== request.eventId) throw new Refusal('not-found');
  const published = await shop.halls(showing.hallHash);
  const { hall } = published;
  checkPlacesExist(hall, places);
  checkOrderRequest(catalog, showing.event, request);
  const fingerprint = fingerprintOf(request);

  return transact(shop.db, async (trx) => {
    const stock = await lockStock(trx, showing.id, shop.clock());
    const claims = await claimsOf(trx, visitor, stock.now, showing.id);
    const repeated = await findRepeatedOrder(trx, hall, claims, fingerprint);
    if (repeated) return repeated;

    checkPlacesOnSale(showing, hall, places, stock.now);
    const holds = claims.filter(({ until }) => until !== SOLD);
    const corrected = holdsOfCorrectedOrders(holds, places);
    const fromCart = holds.filter(
      ({ orderId, seatId }) => orderId === null && places.some((place) => place.seatId === seatId),
    );
    const kept = ticketCount(holds) - ticketCount(corrected) - ticketCount(fromCart);
    if (kept + ticketCount(places) > showing.event.ticketLimit) throw new Refusal('limit');

    const tickets = priceTickets(showing, published, places);
    const total = totalOf(tickets);
    if ((request.totalSeen ?? total) !== total) {
      throw new Refusal('price-changed', { demsumma: total });
    }

    // An order restarts the hold once: its corrections keep its deadline.
    const expiresAt = Math.min(
      stock.now + catalog.holdDurationMs,
      ...corrected.map(({ until }) => until),
    );
    const { currency } = catalog.shop;
    const order = await saveOrder(stock, request, { fingerprint, tickets, currency, expiresAt });
    await replaceOrders(stock, hall, visitor, corrected);
    // Seats pass from the cart to the order as they are claimed; a counter must be credited first.
    await releasePlaces(stock, hall, areasAmong(hall, fromCart), { visitor, orderId: null });
    await claimPlaces(stock, hall, places, { visitor, orderId: order.id }, expiresAt);
    return order.hash;
  });
}

interface Terms {
  readonly fingerprint: string;
  readonly tickets: readonly PricedTicket[];
  readonly currency: Currency;
  readonly expiresAt: Instant;
}

async function saveOrder(
  { trx, showingId, now }: LockedStock,
  { visitor, language, buyer, consents, card }: OrderRequest,
  { fingerprint, tickets, currency, expiresAt }: Terms,
): Promise<{ id: number; hash: string }> {
  const order = await trx
    .insertInto('orders')
    .values({
      hash: randomKey(),
      state: 'unpaid',
      visitor,
      fingerprint,
      language,
      buyer_name: buyer.fio,
      buyer_phone: buyer.phone,
      buyer_email: buyer.email,
      consents: toJson([...consents]),
      card,
      total: totalOf(tickets),
      currency,
      created_at: now,
      expires_at: expiresAt,
    })
    .returning(['id', 'hash', 'state', 'created_at'])
    .executeTakeFirstOrThrow();
  await recordCreation(trx, 'orders', order);
  await trx
    .insertInto('tickets')
    .values(
      tickets.map(({ seatId, labels, price, fee }) => ({
        order_id: order.id,
        showing_id: showingId,
        seat_id: seatId,
        labels: toJson(labels),
        price,
        fee,
      })),
    )
    .execute();
  return order;
}
