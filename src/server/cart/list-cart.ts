import { standingAreaOf } from '../../../scheme-engine/model/index.ts';
import { type AnswerOf, toFlag } from '../../contract/call.ts';
import type { cartListCall } from '../../contract/cart.ts';
import { SUCCESS } from '../../contract/errors.ts';
import type { Language } from '../../contract/languages.ts';
import { isOnSale } from '../catalog/catalog.ts';
import { priceToWire } from '../catalog/event-to-wire.ts';
import { type PricedHall, pricedHall } from '../catalog/priced-hall.ts';
import { type Instant, secondsUntil } from '../clock.ts';
import { type Claim, claimsOf } from '../inventory/claims.ts';
import { SOLD } from '../inventory/stock.ts';
import { inLanguage } from '../language/text.ts';
import { priceTicket } from '../orders/price-tickets.ts';
import type { Shop } from '../shop.ts';
import { MAX_EXTENSIONS } from './extend-holds.ts';

type CartAnswer = AnswerOf<typeof cartListCall>;

export async function listCart(shop: Shop, visitor: string, lang: Language): Promise<CartAnswer> {
  const catalog = await shop.catalog();
  const now = shop.clock();
  const holds = (await claimsOf(shop.db, visitor, now)).filter(({ until }) => until !== SOLD);

  const data: CartAnswer['data'] = [];
  for (const hold of holds) {
    const showing = catalog.showings.get(hold.showingId);
    if (hold.orderId !== null || !showing || !isOnSale(showing, now)) continue;
    data.push(...linesOf(await pricedHall(shop, showing), hold, lang, now));
  }
  return { errorCode: SUCCESS, data, orders: await unpaidOrders(shop, holds) };
}

function linesOf(
  priced: PricedHall,
  hold: Claim,
  lang: Language,
  now: Instant,
): CartAnswer['data'] {
  const { showing, hall } = priced;
  const { seatId, types } = hold;
  const tier = priced.priceOf(seatId);
  const isSold = (type: number): boolean => typeof tier?.byType[type] === 'number';
  const offered = [...(tier?.byType.keys() ?? [])].filter(isSold).map((type) => {
    const { labels, price } = priceTicket(priced, seatId, type);
    return { clientcategory_id: type, name: inLanguage(labels.type, lang), price };
  });
  const onSale = [...new Set(types)].filter(isSold);
  return onSale.map((type) => {
    const { labels, price, fee } = priceTicket(priced, seatId, type);
    const quantity = types.filter((each) => each === type).length;
    return {
      hash_id: showing.event.key,
      action_id: showing.event.id,
      action: inLanguage(showing.event.title, lang),
      useseatsvg: toFlag(showing.seated),
      actiondate: `${showing.day} ${showing.time}`,
      calendar_id: showing.id,
      event_day: showing.day,
      event_time: showing.time,
      hall: showing.hallHash,
      seat_id: seatId,
      clientcategory_id: type,
      clientcategory: inLanguage(labels.type, lang),
      standing: standingAreaOf(hall, seatId) !== undefined,
      sector: inLanguage(labels.sector, lang),
      row: labels.row,
      seat: labels.seat,
      quantity,
      ...priceToWire({ ...tier!, price }, lang),
      types: offered,
      rowcost: (price + fee) * quantity,
      reservetime: secondsUntil(hold.until, now),
      extensions: MAX_EXTENSIONS - hold.extensions,
    };
  });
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
