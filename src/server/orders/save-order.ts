import type { Insertable } from 'kysely';
import { recordCreation } from '../audit/transitions.ts';
import { toJson } from '../database/columns.ts';
import type { Tables, Transaction } from '../database/tables.ts';
import { inChunks } from '../database/transaction.ts';
import { randomKey } from '../random-key.ts';
import type { Order } from './order.ts';
import { type PricedTicket, totalOf } from './price-tickets.ts';

export type NewOrder = Omit<Insertable<Tables['orders']>, 'hash' | 'state' | 'total'>;

export interface UnsavedOrder {
  readonly fields: NewOrder;
  readonly tickets: readonly PricedTicket[];
}

/** Writes unpaid orders and their tickets. The caller claims their places. */
export async function saveOrders(
  trx: Transaction,
  unsaved: readonly UnsavedOrder[],
): Promise<Order[]> {
  const rows = unsaved.map(
    ({ fields, tickets }) =>
      ({ ...fields, hash: randomKey(), state: 'unpaid', total: totalOf(tickets) }) as const,
  );
  const saved = await trx.insertInto('orders').values(rows).returningAll().execute();
  const orders = rows.map(({ hash }) => saved.find((order) => order.hash === hash)!);
  await recordCreation(trx, 'orders', ...orders);

  const tickets = unsaved.flatMap((each, i) =>
    each.tickets.map(({ showingId, seatId, type, admits, labels, price, fee }) => ({
      order_id: orders[i].id,
      showing_id: showingId,
      seat_id: seatId,
      ticket_type: type,
      admits,
      labels: toJson(labels),
      price,
      fee,
    })),
  );
  for (const chunk of inChunks(tickets)) await trx.insertInto('tickets').values(chunk).execute();
  return orders;
}

export const saveOrder = async (
  trx: Transaction,
  fields: NewOrder,
  tickets: readonly PricedTicket[],
): Promise<Order> => (await saveOrders(trx, [{ fields, tickets }]))[0];
