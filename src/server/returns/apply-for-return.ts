import { recordCreation } from '../audit/transitions.ts';
import { MINUTE_MS } from '../clock.ts';
import { inLanguage } from '../language/text.ts';
import { type LockedOrder, withLockedOrder } from '../orders/locked-order.ts';
import { orderByHash, type Ticket, ticketsOf } from '../orders/order.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { describeTickets, writeToBuyer } from '../orders/order-letters.ts';
import {
  type Application,
  LINK_HOURS,
  onlineDeadlineOf,
  type ReturnState,
  returnStatesOf,
} from './applications.ts';
import { reasonsOf } from './reasons.ts';

/** A repeat that comes sooner is a double click. A later one is a buyer who got no letter. */
const MAIL_AGAIN_AFTER_MS = 2 * MINUTE_MS;

export interface ReturnRequest {
  readonly hash: string;
  readonly ticketIds: readonly number[];
  readonly reasonId: number;
}

/** Nothing is voided yet: the link goes to the buyer's mailbox, which the order's link cannot open. */
export async function applyForReturn(shop: Shop, request: ReturnRequest): Promise<void> {
  const { id } = await orderByHash(shop.db, request.hash);
  await withLockedOrder(shop, id, async (locked) => {
    const { trx, now, order } = locked;
    const wanted = new Set(request.ticketIds);
    const all = await ticketsOf(trx, id);
    const tickets = all.filter((ticket) => wanted.has(ticket.id));
    if (tickets.length < wanted.size) throw new Refusal('not-found');

    const stateOf = await returnStatesOf(trx, order, now);
    const { status, application } = stateOf(tickets[0]);
    if (status === 'applied' && tickets.every(({ return_id }) => return_id === application!.id)) {
      if (now < application!.mailed_at + MAIL_AGAIN_AFTER_MS) return;
      await trx
        .updateTable('returns')
        .set({ mailed_at: now })
        .where('id', '=', application!.id)
        .execute();
      return mailLink(
        locked,
        application!,
        all.filter((one) => one.return_id === application!.id && stateOf(one).status === 'applied'),
      );
    }

    for (const ticket of tickets) checkReturnable(locked, ticket, stateOf(ticket));
    await mailLink(locked, await saveApplication(locked, request), tickets);
  });
}

function checkReturnable(
  { now, catalog, order }: LockedOrder,
  ticket: Ticket,
  state: ReturnState,
): void {
  const deadline = onlineDeadlineOf(catalog, order, ticket);
  if (deadline === null || state.status !== 'kept') throw new Refusal('return-not-allowed');
  if (state.isUsed) throw new Refusal('ticket-used');
  if (now >= deadline) throw new Refusal('return-expired');
}

async function saveApplication(
  { trx, now, catalog, order }: LockedOrder,
  { ticketIds, reasonId }: ReturnRequest,
): Promise<Application> {
  // Staff read the reason, so it is kept in the shop's language.
  const [language] = catalog.shop.languages;
  const reason = reasonsOf(catalog, language).find(({ id }) => id === reasonId);
  if (!reason) throw new Refusal('bad-request', { field: 'reason' });
  const application = await trx
    .insertInto('returns')
    .values({
      order_id: order.id,
      state: 'applied',
      hash: randomKey(),
      reason_id: reasonId,
      reason: inLanguage(reason.name, language),
      created_at: now,
      mailed_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordCreation(trx, 'returns', application);
  await trx
    .updateTable('tickets')
    .set({ return_id: application.id })
    .where('id', 'in', ticketIds)
    .execute();
  return application;
}

function mailLink(
  locked: LockedOrder,
  { hash }: Application,
  tickets: readonly Ticket[],
): Promise<void> {
  const { catalog, order } = locked;
  return writeToBuyer(locked, (wording) => {
    const { t } = wording;
    return {
      urgent: true,
      subject: t('mail.order.return-subject', { number: order.id }),
      paragraphs: [
        t('mail.order.return'),
        ...describeTickets(catalog, tickets, wording),
        t('mail.order.return-hint', { hours: LINK_HOURS }),
      ],
      link: {
        label: t('mail.order.return-confirm'),
        path: `/order/return/${order.hash}?hash_conf=${hash}`,
      },
    };
  });
}
