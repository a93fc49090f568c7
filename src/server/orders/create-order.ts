import { inBatches, type Outcome } from '../batches.ts';
import { seatsAmong } from '../inventory/claims.ts';
import { selectionsOf } from '../inventory/selection.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { loneSeatRule } from './lone-seat-rule.ts';
import { checkOrderRequest, fingerprintOf, type OrderRequest } from './order-request.ts';
import { type CheckedRequest, placeOrders } from './place-orders.ts';

const MAX_ORDERS_AT_ONCE = 64;

const queues = new WeakMap<Shop, (showings: string, request: CheckedRequest) => Promise<string>>();

/**
 * Turns the visitor's holds, and any free places, into an order, and returns its hash. Orders for
 * one showing must take turns at its lock, so those that wait together take one turn together.
 */
export async function createOrder(shop: Shop, request: OrderRequest): Promise<string> {
  const catalog = await shop.catalog();
  const selections = await selectionsOf(shop, catalog, request.lines);
  checkOrderRequest(catalog, selections, request);
  const checked = {
    ...request,
    catalog,
    selections,
    fingerprint: fingerprintOf(selections, request),
    checkLoneSeats: await loneSeatRule(shop, selections),
  };

  const queue = queues.get(shop) ?? inBatches((batch) => placeBatch(shop, batch));
  queues.set(shop, queue);
  return queue(selections.map(({ showing }) => showing.id).join(), checked);
}

async function placeBatch(
  shop: Shop,
  batch: readonly CheckedRequest[],
): Promise<Outcome<string>[]> {
  const outcomes: Outcome<string>[] = [];
  for (const group of independentGroups(batch)) outcomes.push(...(await placeOrSplit(shop, group)));
  return outcomes;
}

/** One refusal undoes its whole group, which is then halved until that order is alone. */
async function placeOrSplit(
  shop: Shop,
  group: readonly CheckedRequest[],
): Promise<Outcome<string>[]> {
  try {
    return (await placeOrders(shop, group)).map((value) => ({ value }));
  } catch (error) {
    if (group.length === 1 || !(error instanceof Refusal)) return group.map(() => ({ error }));
    const half = group.length >> 1;
    const first = await placeOrSplit(shop, group.slice(0, half));
    return [...first, ...(await placeOrSplit(shop, group.slice(half)))];
  }
}

/** In order of arrival. No group has one visitor twice, one seat twice, or two catalogs. */
function independentGroups(batch: readonly CheckedRequest[]): CheckedRequest[][] {
  const groups: CheckedRequest[][] = [];
  const used = new Set<string>();
  for (const request of batch) {
    const needs = request.selections
      .flatMap(({ showing, hall, places }) =>
        seatsAmong(hall, places).map(({ seatId }) => `${showing.id}/${seatId}`),
      )
      .concat(request.visitor);
    const last = groups.at(-1);
    const fits = last?.[0].catalog === request.catalog && last.length < MAX_ORDERS_AT_ONCE;
    if (fits && !needs.some((need) => used.has(need))) {
      last.push(request);
    } else {
      groups.push([request]);
      used.clear();
    }
    for (const need of needs) used.add(need);
  }
  return groups;
}
