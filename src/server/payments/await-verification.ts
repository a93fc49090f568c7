import { retakeAllowances } from '../allowances/allowances.ts';
import { transition } from '../audit/transitions.ts';
import { MINUTE_MS } from '../clock.ts';
import { transact } from '../database/transaction.ts';
import { type LockedOrder, withLockedOrder } from '../orders/locked-order.ts';
import { claimOrderPlaces } from '../orders/order-places.ts';
import { awaitsPayment, ticketsOf } from '../orders/order.ts';
import type { Shop } from '../shop.ts';
import type { Payment } from './payment.ts';

/** Several checks long, so that one that is missed costs the buyer nothing. */
const KEPT_AHEAD_MS = 5 * MINUTE_MS;
/** Counted for the order, so that new attempts win no more. */
const MAX_EXTENSION_MS = 20 * MINUTE_MS;

/** The buyer has done their part, so their places wait for the bank, within a bound. */
export async function awaitVerification(shop: Shop, payment: Payment): Promise<void> {
  await transact(shop.db, (trx) => transition(trx, 'payments', payment.id, 'verify', shop.clock()));
  await withLockedOrder(shop, payment.order_id, async (locked) => {
    const { order, now } = locked;
    if (awaitsPayment(order, now) && payment.amount === order.total) await extendHold(locked);
  });
}

async function extendHold(locked: LockedOrder): Promise<void> {
  const { trx, now, catalog, order } = locked;
  const bound = order.created_at + catalog.holdDurationMs + MAX_EXTENSION_MS;
  const until = Math.min(now + KEPT_AHEAD_MS, bound);
  if (until <= order.expires_at) return;
  // Should a limit have been lowered since, the hold runs out and the money counts as late.
  if (!(await retakeAllowances(trx, order.id, until, now))) return;

  await claimOrderPlaces(locked, await ticketsOf(trx, order.id), until);
  await trx.updateTable('orders').set({ expires_at: until }).where('id', '=', order.id).execute();
}
