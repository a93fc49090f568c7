import type { ReturnStatus } from '../../contract/return.ts';
import { subscriptionAllowance } from '../allowances/allowances.ts';
import { transitionsOf } from '../audit/transitions.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { HOUR_MS, type Instant } from '../clock.ts';
import type { Database, Row } from '../database/tables.ts';
import type { Order, Ticket } from '../orders/order.ts';
import { deadlineOf } from './refund-scale.ts';

export type Application = Row<'returns'>;

export const LINK_HOURS = 24;

export const moveApplication = transitionsOf('returns', {
  confirm: { from: ['applied'], to: 'confirmed' },
});

/** An application that is not confirmed in time lapses by itself, and its tickets stay valid. */
export const awaitsConfirmation = ({ state, created_at }: Application, now: Instant): boolean =>
  state === 'applied' && now < created_at + LINK_HOURS * HOUR_MS;

export function applicationsOf(db: Database, orderId: number): Promise<Application[]> {
  return db.selectFrom('returns').selectAll().where('order_id', '=', orderId).execute();
}

export interface ReturnState {
  readonly status: ReturnStatus;
  /** The application that the ticket is or was returned by. */
  readonly application: Application | undefined;
  /** It has been through the door, or it is a subscription that has been drawn on. */
  readonly isUsed: boolean;
}

/** How the return of each of an order's tickets stands. */
export async function returnStatesOf(
  db: Database,
  order: Order,
  now: Instant,
): Promise<(ticket: Ticket) => ReturnState> {
  const isPaid = order.state === 'paid';
  const applications = isPaid ? await applicationsOf(db, order.id) : [];
  const unpaidRefunds = isPaid ? await refundsUnderWay(db, order.id) : [];
  const drawnOn = isPaid ? await subscriptionsDrawnOn(db, order.id, now) : [];
  return (ticket) => {
    const isUsed = ticket.used_at !== null || drawnOn.includes(ticket.id);
    const application = applications.find(({ id }) => id === ticket.return_id);
    if (ticket.voided_at !== null) {
      const isUnderWay = unpaidRefunds.some((id) => id === ticket.refund_id);
      return { status: isUnderWay ? 'confirmed' : 'refunded', application, isUsed };
    }
    // A ticket that has been used since drops out of its application, and the rest go on.
    return application && awaitsConfirmation(application, now) && !isUsed
      ? { status: 'applied', application, isUsed }
      : { status: 'kept', application: undefined, isUsed };
  };
}

export const takesOnlineReturns = ({ shop }: Catalog, order: Order): boolean =>
  shop.onlineReturns !== false && order.channel === 'online';

/** Until when a ticket can be applied for online, or null if it cannot at all. */
export function onlineDeadlineOf(catalog: Catalog, order: Order, ticket: Ticket): Instant | null {
  const showing = catalog.showings.get(ticket.showing_id)!;
  const isOpen =
    takesOnlineReturns(catalog, order) &&
    order.state === 'paid' &&
    // Its tickets are refunded without anyone asking.
    !showing.cancelled;
  return isOpen ? deadlineOf(showing, ticket) : null;
}

async function refundsUnderWay(db: Database, orderId: number): Promise<number[]> {
  const refunds = await db
    .selectFrom('refunds')
    .select('id')
    .where('order_id', '=', orderId)
    .where('state', '!=', 'succeeded')
    .execute();
  return refunds.map(({ id }) => id);
}

/** The tickets that bought them. */
async function subscriptionsDrawnOn(
  db: Database,
  orderId: number,
  now: Instant,
): Promise<number[]> {
  const sold = await db
    .selectFrom('tickets')
    .innerJoin('subscriptions', 'subscriptions.ticket_id', 'tickets.id')
    .select(['subscriptions.id', 'tickets.id as ticketId'])
    .where('order_id', '=', orderId)
    .execute();
  const ticketIds: number[] = [];
  for (const { id, ticketId } of sold) {
    const use = await db
      .selectFrom('allowance_uses')
      .select('key')
      .where('key', '=', subscriptionAllowance(id))
      .where('amount', '>', 0)
      .where('held_until', '>', now)
      .executeTakeFirst();
    if (use) ticketIds.push(ticketId);
  }
  return ticketIds;
}
