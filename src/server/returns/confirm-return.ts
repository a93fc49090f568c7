import type { Money } from '../../contract/money.ts';
import { withLockedOrder } from '../orders/locked-order.ts';
import { isValid, orderByHash, ticketsOf } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import {
  applicationsOf,
  awaitsConfirmation,
  moveApplication,
  returnStatesOf,
} from './applications.ts';
import { percentAt } from './refund-scale.ts';
import { refundTickets } from './refund-tickets.ts';

export interface Confirmation {
  readonly hash: string;
  readonly secret: string;
  readonly sumSeen: Money | undefined;
}

/** The scale is read at the moment of the application, however late in its day it is confirmed. */
export async function confirmReturn(
  shop: Shop,
  { hash, secret, sumSeen }: Confirmation,
): Promise<void> {
  const { id } = await orderByHash(shop.db, hash);
  await withLockedOrder(shop, id, async (locked) => {
    const { trx, now, catalog, order } = locked;
    const application = (await applicationsOf(trx, id)).find((one) => one.hash === secret);
    if (application?.state === 'confirmed') return;
    if (!application || !awaitsConfirmation(application, now)) throw new Refusal('link-expired');
    const stateOf = await returnStatesOf(trx, order, now);
    await moveApplication(trx, application.id, 'confirm', now);

    const { created_at: scaleAt, reason } = application;
    const named = (await ticketsOf(trx, id)).filter((t) => t.return_id === application.id);
    const tickets = named.filter((t) => stateOf(t).status === 'applied');
    if (tickets.length === 0 && named.some(isValid)) throw new Refusal('ticket-used');
    // The event's scale may have been changed since, and no ticket is given up for nothing.
    if (tickets.some((t) => percentAt(catalog.showings.get(t.showing_id)!, t, scaleAt) === 0)) {
      throw new Refusal('return-not-allowed');
    }
    const ids = tickets.map((ticket) => ticket.id);
    const { amount } = await refundTickets(locked, ids, { share: { scaleAt }, reason });
    if ((sumSeen ?? amount) !== amount) throw new Refusal('price-changed', { demsumma: amount });
  });
}
