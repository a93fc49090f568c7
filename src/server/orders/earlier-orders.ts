import type { Hall } from '../../../scheme-engine/model/index.ts';
import { transition } from '../audit/transitions.ts';
import type { Transaction } from '../database/tables.ts';
import { areasAmong, type Claim, releasePlaces } from '../inventory/claims.ts';
import { type LockedStock, type Places, SOLD } from '../inventory/stock.ts';

/**
 * The hash of the order that the same request has already made, if that order still has its places.
 * Once paid, an order of standing tickets alone no longer counts: they can be bought again.
 */
export async function findRepeatedOrder(
  trx: Transaction,
  hall: Hall,
  claims: readonly Claim[],
  fingerprint: string,
): Promise<string | undefined> {
  const paidStanding = new Set(areasAmong(hall, claims).filter(({ until }) => until === SOLD));
  const ids = orderIdsOf(claims.filter((claim) => !paidStanding.has(claim)));
  if (ids.length === 0) return undefined;
  const order = await trx
    .selectFrom('orders')
    .select('hash')
    .where('id', 'in', ids)
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return order?.hash;
}

/**
 * A request for places that are not in the cart but in an unpaid order of the same visitor corrects
 * that order. Returns all the holds of such orders.
 */
export function holdsOfCorrectedOrders(holds: readonly Claim[], places: Places): Claim[] {
  const notInCart = places.filter(
    ({ seatId }) => !holds.some((hold) => hold.seatId === seatId && hold.orderId === null),
  );
  const ids = orderIdsOf(holds.filter((hold) => notInCart.some((p) => p.seatId === hold.seatId)));
  return holds.filter(({ orderId }) => orderId !== null && ids.includes(orderId));
}

export async function replaceOrders(
  stock: LockedStock,
  hall: Hall,
  visitor: string,
  holds: readonly Claim[],
): Promise<void> {
  for (const orderId of orderIdsOf(holds)) {
    await transition(stock.trx, 'orders', orderId, 'replace', stock.now);
    const places = holds.filter((hold) => hold.orderId === orderId);
    await releasePlaces(stock, hall, places, { visitor, orderId });
  }
}

function orderIdsOf(claims: readonly Claim[]): number[] {
  return [...new Set(claims.flatMap(({ orderId }) => orderId ?? []))];
}
