import { ifClaimed, signedInCustomers } from '../accounts/customers.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Transaction } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { areasAmong, claimAll, claimsOf, releasePlaces } from '../inventory/claims.ts';
import { checkHoarding } from '../inventory/hoarding.ts';
import { lockAll, type Locked, type Selection } from '../inventory/selection.ts';
import { ticketCount } from '../inventory/stock.ts';
import type { Shop } from '../shop.ts';
import { completeIfFree } from './complete-order.ts';
import { findRepeatedOrder, replaceOrders } from './earlier-orders.ts';
import { drawOnSubscription, drawOnYouthCard } from './entitlements.ts';
import type { OrderRequest } from './order-request.ts';
import type { Order } from './order.ts';
import { type OrderPlan, planOrder } from './plan-order.ts';
import { saveOrders } from './save-order.ts';

/** A request that has passed every rule that needs no look at the stock. */
export interface CheckedRequest extends OrderRequest {
  readonly catalog: Catalog;
  readonly selections: readonly Selection[];
  readonly fingerprint: string;
  readonly checkLoneSeats: (selection: Locked) => Promise<void>;
}

type Plan = OrderPlan & { readonly request: CheckedRequest };

/**
 * Lock, check, price, save, claim: all the orders or none. They are for the same showings, and by
 * different visitors for different seats. Returns their hashes.
 */
export function placeOrders(shop: Shop, requests: readonly CheckedRequest[]): Promise<string[]> {
  const [{ catalog, selections }] = requests;
  const visitors = requests.map(({ visitor }) => visitor);

  return transact(shop.db, async (trx) => {
    const now = shop.clock();
    const locks = await lockAll(trx, selections, now);
    const allClaims = await claimsOf(trx, visitors, now);
    const customers = await signedInCustomers(trx, visitors, now);

    const hashes = new Map<CheckedRequest, string>();
    const plans: Plan[] = [];
    for (const request of requests) {
      const { visitor, fingerprint } = request;
      const showings = request.selections.map((each, i) => ({ ...each, stock: locks[i].stock }));
      const claims = allClaims.filter((claim) => claim.visitor === visitor);
      const freeSince = now - catalog.holdDurationMs;
      const repeated = await findRepeatedOrder(trx, showings, claims, { fingerprint, freeSince });
      const customer = ifClaimed(customers.get(visitor), request.customer);
      if (repeated) hashes.set(request, repeated);
      else
        plans.push({
          request,
          ...planOrder(catalog, request, showings, claims, customer?.id),
        });
    }

    const orders = plans.length > 0 ? await saveOrders(trx, plans) : [];
    for (const { showings, request, corrected } of plans)
      await replaceOrders(showings, request.visitor, corrected);
    for (const [i, lock] of locks.entries()) await claimInShowing(catalog, lock, i, plans, orders);
    for (const [i, plan] of plans.entries()) {
      await drawOnEntitlements(trx, catalog, orders[i], plan);
      await completeIfFree({ trx, now, catalog, order: orders[i], showings: plan.showings });
      hashes.set(plan.request, orders[i].hash);
    }
    return requests.map((request) => hashes.get(request)!);
  });
}

async function claimInShowing(
  catalog: Catalog,
  lock: Locked,
  index: number,
  plans: readonly Plan[],
  orders: readonly Order[],
): Promise<void> {
  const { stock, hall } = lock;
  // Seats pass from the cart to the order as they are claimed; a counter must be credited first.
  for (const { request, fromCart } of plans) {
    await releasePlaces(stock, hall, areasAmong(hall, fromCart[index]), {
      visitor: request.visitor,
      orderId: null,
    });
  }
  const wanted = plans.flatMap(({ request: { visitor, address }, showings }, i) => {
    const holder = { visitor, address, orderId: orders[i].id };
    return showings[index].places.map((place) => ({
      ...place,
      holder,
      until: orders[i].expires_at,
    }));
  });
  await claimAll(stock, hall, wanted);

  const growing = plans.filter(
    ({ showings, fromCart }) => ticketCount(showings[index].places) > ticketCount(fromCart[index]),
  );
  await checkHoarding(
    catalog,
    lock,
    growing.map(({ request }) => request),
  );
  for (const { request, showings } of plans) await request.checkLoneSeats(showings[index]);
}

async function drawOnEntitlements(
  trx: Transaction,
  catalog: Catalog,
  order: Order,
  { tickets }: Plan,
): Promise<void> {
  if (order.card === 'youth') await drawOnYouthCard(trx, order, tickets);
  if (order.subscription_id !== null) await drawOnSubscription(trx, catalog, order, tickets);
}
