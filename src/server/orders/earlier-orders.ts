import { releaseAllowances } from '../allowances/allowances.ts';
import { transition } from '../audit/transitions.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { type Claim, releasePlaces, seatsAmong } from '../inventory/claims.ts';
import type { Locked, Selection } from '../inventory/selection.ts';
import { headCount } from '../inventory/stock.ts';

/**
 * The order that the same request has already made, if that order still has all its places. Once
 * paid, an order without seats no longer counts, as more of the same can be bought. One that was
 * issued as it was made counts for a while, as nothing shows that its buyer got the answer.
 */
export async function findRepeatedOrder(
  trx: Transaction,
  selections: readonly Selection[],
  claims: readonly Claim[],
  { fingerprint, freeSince }: { fingerprint: string; freeSince: Instant },
): Promise<string | undefined> {
  const ids = orderIdsOf(claims.filter((claim) => isFor(selections[0], claim))).filter((id) => {
    const own = claims.filter(({ orderId }) => orderId === id);
    return selections.every(
      (each) => headCount(own.filter((claim) => isFor(each, claim))) === headCount(each.places),
    );
  });
  if (ids.length === 0) return undefined;
  const hasSeats = selections.some(({ hall, places }) => seatsAmong(hall, places).length > 0);
  const orders = await trx
    .selectFrom('orders')
    .select(['hash', 'state', 'total', 'created_at', 'paid_at'])
    .where('id', 'in', ids)
    .where('fingerprint', '=', fingerprint)
    .execute();
  return orders.find(
    ({ state, total, created_at, paid_at }) =>
      hasSeats ||
      state === 'unpaid' ||
      (total === 0 && paid_at === created_at && created_at > freeSince),
  )?.hash;
}

/** Whether a claim is on one of the selection's places. */
export const isFor = ({ showing, places }: Selection, claim: Claim): boolean =>
  claim.showingId === showing.id && places.some(({ seatId }) => seatId === claim.seatId);

/**
 * A request for places that are not in the cart but in an unpaid order of the same visitor corrects
 * that order, unless that order has other showings too. Returns all the holds of such orders.
 */
export function holdsOfCorrectedOrders(
  holds: readonly Claim[],
  selections: readonly Selection[],
): Claim[] {
  const isInCart = ({ showingId, seatId }: Claim): boolean =>
    holds.some((h) => h.orderId === null && h.showingId === showingId && h.seatId === seatId);
  const asked = holds.filter((hold) => selections.some((s) => isFor(s, hold)) && !isInCart(hold));
  const isLocked = (hold: Claim): boolean =>
    selections.some((s) => s.showing.id === hold.showingId);
  return orderIdsOf(asked)
    .map((id) => holds.filter(({ orderId }) => orderId === id))
    .filter((ofOrder) => ofOrder.every(isLocked))
    .flat();
}

export async function replaceOrders(
  selections: readonly Locked[],
  visitor: string,
  holds: readonly Claim[],
): Promise<void> {
  const { trx, now } = selections[0].stock;
  for (const orderId of orderIdsOf(holds)) {
    await transition(trx, 'orders', orderId, 'replace', now);
    await releaseAllowances(trx, orderId);
    for (const { stock, hall } of selections) {
      const places = holds.filter((h) => h.orderId === orderId && h.showingId === stock.showingId);
      await releasePlaces(stock, hall, places, { visitor, orderId });
    }
  }
}

function orderIdsOf(claims: readonly Claim[]): number[] {
  return [...new Set(claims.flatMap(({ orderId }) => orderId ?? []))];
}
