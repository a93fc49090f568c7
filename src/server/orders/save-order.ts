import type { Insertable } from 'kysely';
import { recordCreation } from '../audit/transitions.ts';
import { toJson } from '../database/columns.ts';
import type { Tables, Transaction } from '../database/tables.ts';
import { randomKey } from '../random-key.ts';
import type { Order } from './order.ts';
import { type PricedTicket, totalOf } from './price-tickets.ts';

export type NewOrder = Omit<Insertable<Tables['orders']>, 'hash' | 'state' | 'total'>;

/** Writes an unpaid order and its tickets. The caller claims their places. */
export async function saveOrder(
  trx: Transaction,
  fields: NewOrder,
  tickets: readonly PricedTicket[],
): Promise<Order> {
  const order = await trx
    .insertInto('orders')
    .values({ ...fields, hash: randomKey(), state: 'unpaid', total: totalOf(tickets) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordCreation(trx, 'orders', order);
  await trx
    .insertInto('tickets')
    .values(
      tickets.map(({ showingId, seatId, type, admits, labels, price, fee }) => ({
        order_id: order.id,
        showing_id: showingId,
        seat_id: seatId,
        ticket_type: type,
        admits,
        labels: toJson(labels),
        price,
        fee,
      })),
    )
    .execute();
  return order;
}
