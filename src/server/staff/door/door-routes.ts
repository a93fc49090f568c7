import type { AnswerOf, RequestOf } from '../../../contract/call.ts';
import {
  admitCall,
  doorCountCall,
  type DoorTicket,
  findTicketsCall,
  scanCall,
} from '../../../contract/staff/door.ts';
import { knownShowing } from '../../catalog/catalog.ts';
import { turnOfPerformance } from '../../catalog/performances.ts';
import type { Shop } from '../../shop.ts';
import type { StaffRoute } from '../access/staff-route.ts';
import { findOrdersOfShowing } from '../search/find-orders.ts';
import { titleOf } from '../showings/list-showings.ts';
import { doorTicketsOf } from '../door-tickets.ts';
import { admit } from './admit.ts';

export function doorRoutes(route: StaffRoute, shop: Shop): void {
  route(doorCountCall, (request) => countPeople(shop, request));
  route(findTicketsCall, (request) => findTickets(shop, request));
  route(scanCall, (request, actor) => admit(shop, actor, request, { code: request.code }));
  route(admitCall, (request, actor) => admit(shop, actor, request, { ticketId: request.ticketId }));
}

async function countPeople(
  shop: Shop,
  { showingId, lang }: RequestOf<typeof doorCountCall>,
): Promise<AnswerOf<typeof doorCountCall>> {
  const showing = knownShowing(await shop.catalog(), showingId);
  const { expected, admitted } = await shop.db
    .selectFrom('tickets')
    .select(({ fn }) => [
      fn.sum<number | null>('admits').as('expected'),
      fn
        .sum<number | null>('admits')
        .filterWhere('used_at', '>=', turnOfPerformance(showing, shop.clock()))
        .as('admitted'),
    ])
    .where('showing_id', '=', showingId)
    .where('code', 'is not', null)
    .where('voided_at', 'is', null)
    .executeTakeFirstOrThrow();
  return { showing: titleOf(showing, lang), expected: expected ?? 0, admitted: admitted ?? 0 };
}

async function findTickets(
  shop: Shop,
  { showingId, query, lang }: RequestOf<typeof findTicketsCall>,
): Promise<DoorTicket[]> {
  const orderIds = await findOrdersOfShowing(shop, showingId, query);
  if (orderIds.length === 0) return [];
  const tickets = await shop.db
    .selectFrom('tickets')
    .selectAll()
    .where('order_id', 'in', orderIds)
    .orderBy('order_id')
    .orderBy('id')
    .execute();
  const issued = tickets.filter(
    ({ showing_id, code }) => showing_id === showingId && code !== null,
  );
  return doorTicketsOf(shop.db, await shop.catalog(), issued, lang);
}
