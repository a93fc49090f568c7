import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { knownShowing } from '../../catalog/catalog.ts';
import { MINUTE_MS } from '../../clock.ts';
import type { Database, Row } from '../../database/tables.ts';
import { expireEarly } from '../../orders/expire-orders.ts';
import { type LockedOrder, withLockedOrder } from '../../orders/locked-order.ts';
import { awaitsPayment, ticketsOf } from '../../orders/order.ts';
import { takesOnlineReturns } from '../../returns/applications.ts';
import { refundTickets } from '../../returns/refund-tickets.ts';
import type { Shop } from '../../shop.ts';
import { writeToBuyer } from '../../orders/order-letters.ts';

const ORDERS_PER_ROUND = 200;
const RETRY_MS = MINUTE_MS;

type Notice = Row<'showing_notices'> & Omit<Row<'showing_changes'>, 'id'>;

/**
 * Takes cancellations and postponements to their orders. An order is ticked off in the transaction
 * that refunds it and queues its letter, so that happens once, whichever servers run or stop.
 */
export async function sendNotices(shop: Shop): Promise<void> {
  const due = await shop.db
    .selectFrom('showing_notices')
    .innerJoin('showing_changes', 'showing_changes.id', 'change_id')
    .selectAll('showing_notices')
    .select(['showing_id', 'kind', 'reason'])
    .where('done', '=', sql.lit(0))
    .where('try_at', '<=', shop.clock())
    .orderBy('try_at')
    .limit(ORDERS_PER_ROUND)
    .execute();
  for (const notice of due) {
    try {
      await withLockedOrder(shop, notice.order_id, async (locked) => {
        const { numUpdatedRows } = await pending(locked.trx, notice)
          .set({ done: 1 })
          .executeTakeFirstOrThrow();
        if (numUpdatedRows > 0n) await deliver(locked, notice);
      });
    } catch (err) {
      // One order at fault must not hold up the rest.
      shop.log.error({ err, order: notice.order_id }, 'An order could not be told of a change');
      await pending(shop.db, notice)
        .set({ try_at: shop.clock() + RETRY_MS })
        .execute();
    }
    await letOthersRun();
  }
}

const pending = (db: Database, { change_id, order_id }: Notice) =>
  db
    .updateTable('showing_notices')
    .where('change_id', '=', change_id)
    .where('order_id', '=', order_id)
    .where('done', '=', 0);

async function deliver(locked: LockedOrder, { showing_id, kind, reason }: Notice): Promise<void> {
  const { trx, now, catalog, order } = locked;
  const showing = knownShowing(catalog, showing_id);
  const ids = (await ticketsOf(trx, order.id))
    .filter((ticket) => ticket.showing_id === showing_id && ticket.voided_at === null)
    .map(({ id }) => id);
  const stands = order.state === 'paid' || awaitsPayment(order, now);
  if (!stands || ids.length === 0 || (kind === 'postpone' && showing.cancelled)) return;
  if (kind === 'cancel' && order.state === 'unpaid') return expireEarly(locked);

  const isCash = order.channel === 'cash';
  // Cash is refunded when it is handed over, so that the books agree with the till.
  if (kind === 'cancel' && !isCash) {
    await refundTickets(locked, ids, {
      share: 'full',
      reason,
      evenIfUsed: true,
      withoutLetter: true,
    });
  }
  await writeToBuyer(locked, ({ t, say, when }) => {
    const about = { title: say(showing.event.title), when: when(showing), number: order.id };
    const [news, money] =
      kind === 'cancel'
        ? [
            t('mail.staff.cancelled', about),
            t(isCash ? 'mail.staff.refund-cash' : 'mail.staff.refund-online'),
          ]
        : [
            t('mail.staff.postponed', about),
            t(
              takesOnlineReturns(catalog, order)
                ? 'mail.staff.offer-online'
                : 'mail.staff.offer-cash',
            ),
          ];
    return {
      subject: t(`mail.staff.${kind}-subject`, about),
      paragraphs: [news, reason, ...(order.total > 0 ? [money] : [])],
      link: { label: t('mail.staff.open-order'), path: `/order/${order.hash}` },
      // The files that the buyer has show the old date.
      ticketsOfOrder: kind === 'postpone' ? order.id : undefined,
    };
  });
}
