import { labelsOf, standingAreaOf } from '../../../scheme-engine/model/index.ts';
import type { AnswerOf } from '../../contract/call.ts';
import type { cartListCall } from '../../contract/cart.ts';
import { SUCCESS } from '../../contract/errors.ts';
import type { Language } from '../../contract/languages.ts';
import { feeFor } from '../../contract/money.ts';
import { priceToWire } from '../catalog/catalog-answers.ts';
import { isOnSale } from '../catalog/catalog.ts';
import { secondsUntil } from '../clock.ts';
import { priceOf } from '../inventory/check-places.ts';
import { type Claim, claimsOf } from '../inventory/claims.ts';
import { SOLD } from '../inventory/stock.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';

type CartAnswer = AnswerOf<typeof cartListCall>;

export async function listCart(shop: Shop, visitor: string, lang: Language): Promise<CartAnswer> {
  const catalog = await shop.catalog();
  const now = shop.clock();
  const holds = (await claimsOf(shop.db, visitor, now)).filter(({ until }) => until !== SOLD);

  const data: CartAnswer['data'] = [];
  for (const { showingId, seatId, quantity, until, orderId } of holds) {
    const showing = catalog.showings.get(showingId);
    if (orderId !== null || !showing || !isOnSale(showing, now)) continue;
    const { hall, nameOf } = await shop.halls(showing.hallHash);
    const price = priceOf(showing, hall, seatId);
    if (!price) continue;
    const labels = labelsOf(hall, seatId);
    data.push({
      hash_id: showing.event.key,
      action: inLanguage(showing.event.title, lang),
      actiondate: `${showing.day} ${showing.time}`,
      calendar_id: showing.id,
      event_day: showing.day,
      event_time: showing.time,
      seat_id: seatId,
      standing: standingAreaOf(hall, seatId) !== undefined,
      ...labels,
      sector: inLanguage(nameOf(labels.sector), lang),
      quantity,
      ...priceToWire(price, lang),
      rowcost: (price.price + feeFor(price.price, price.fee)) * quantity,
      reservetime: secondsUntil(until, now),
    });
  }
  return { errorCode: SUCCESS, data, orders: await unpaidOrders(shop, holds) };
}

async function unpaidOrders(shop: Shop, holds: readonly Claim[]): Promise<CartAnswer['orders']> {
  const ids = holds.flatMap(({ orderId }) => orderId ?? []);
  if (ids.length === 0) return [];
  const orders = await shop.db
    .selectFrom('orders')
    .select(['id', 'hash', 'expires_at'])
    .where('id', 'in', ids)
    .orderBy('id')
    .execute();
  return orders.map(({ id, hash, expires_at }) => ({
    ord_num: id,
    hash,
    reservetime: secondsUntil(expires_at, shop.clock()),
  }));
}
