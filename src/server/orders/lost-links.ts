import { sql } from 'kysely';
import { DAY_MS, MINUTE_MS } from '../clock.ts';
import { transact } from '../database/transaction.ts';
import { dueJobs, enqueue } from '../outbox/outbox.ts';
import type { Shop } from '../shop.ts';
import { queueConfirmation } from './order-letters.ts';

const FIND_JOB = 'find-order';

/** These two keep a stranger from flooding someone's mailbox. */
const MOST_ORDERS = 10;
const RESEND_AFTER_MS = 15 * MINUTE_MS;

/** The search is left to a job, so that not even the time of the answer tells who has orders. */
export const askForLostLinks = ({ db, clock }: Shop, email: string): Promise<void> =>
  transact(db, (trx) => enqueue(trx, FIND_JOB, { email }, clock()));

/** Sends again the letters of the address's latest orders that still have something to come. */
export async function sendLostLinks(shop: Shop): Promise<void> {
  for await (const job of dueJobs<{ email: string }>(shop, FIND_JOB)) {
    const catalog = await shop.catalog();
    await transact(shop.db, async (trx) => {
      const now = shop.clock();
      const tickets = await trx
        .selectFrom('orders')
        .innerJoin('tickets', 'tickets.order_id', 'orders.id')
        .select(['orders.id', 'showing_id'])
        .distinct()
        .where(sql`lower(buyer_email)`, '=', sql`lower(${job.body.email})`)
        .where('state', '=', 'paid')
        .where('voided_at', 'is', null)
        .orderBy('orders.id', 'desc')
        .execute();
      const current = tickets.filter(({ showing_id }) => {
        const { startsAt, event } = catalog.showings.get(showing_id)!;
        return now < startsAt + DAY_MS || event.composition || event.subscription;
      });
      for (const id of [...new Set(current.map((ticket) => ticket.id))].slice(0, MOST_ORDERS)) {
        const order = await trx
          .updateTable('orders')
          .set({ resent_at: now })
          .where('id', '=', id)
          .where((eb) => eb('resent_at', 'is', null).or('resent_at', '<=', now - RESEND_AFTER_MS))
          .returningAll()
          .executeTakeFirst();
        if (order) await queueConfirmation({ trx, now, catalog, order });
      }
      // Closing the job would keep an address that may be nobody's business here.
      await trx.deleteFrom('outbox').where('id', '=', job.id).execute();
    });
  }
}
