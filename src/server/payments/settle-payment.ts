import { transition } from '../audit/transitions.ts';
import { isOnSale } from '../catalog/catalog.ts';
import type { Row } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { claimPlaces } from '../inventory/claims.ts';
import { type LockedStock, lockStock, type Places, SOLD } from '../inventory/stock.ts';
import { awaitsPayment, type Ticket, ticketsOf } from '../orders/order.ts';
import { newTicketCode } from '../orders/ticket-code.ts';
import { randomKey } from '../random-key.ts';
import { requestRefund } from '../refunds/request-refund.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import type { Sum } from './provider.ts';

/**
 * Money that the bank has taken ends as tickets or as a refund. Either is written together with
 * the payment's one move to `succeeded`, so exactly one of them happens, once.
 */
export async function settlePayment(
  shop: Shop,
  payment: Row<'payments'>,
  taken: Sum,
): Promise<void> {
  try {
    await issueTickets(shop, payment, taken);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await transact(shop.db, async (trx) => {
      const now = shop.clock();
      if (await transition(trx, 'payments', payment.id, 'succeed', now)) {
        await requestRefund(trx, payment, taken, error.reason, now);
      }
    });
  }
}

async function issueTickets(shop: Shop, payment: Row<'payments'>, taken: Sum): Promise<void> {
  const tickets = await ticketsOf(shop.db, payment.order_id);
  const catalog = await shop.catalog();
  const showings = [...new Set(tickets.map(({ showing_id }) => showing_id))]
    .sort((a, b) => a - b)
    .map((id) => catalog.showings.get(id)!);
  const halls = await Promise.all(showings.map(({ hallHash }) => shop.halls(hallHash)));

  await transact(shop.db, async (trx) => {
    const now = shop.clock();
    const stocks: LockedStock[] = [];
    for (const { id } of showings) stocks.push(await lockStock(trx, id, now));
    if (!(await transition(trx, 'payments', payment.id, 'succeed', now))) return;

    const order = await trx
      .selectFrom('orders')
      .selectAll()
      .where('id', '=', payment.order_id)
      .executeTakeFirstOrThrow();
    if (!(await transition(trx, 'orders', order.id, 'pay', now))) {
      throw new Refusal('order-not-payable');
    }
    if (taken.amount !== order.total || taken.currency !== order.currency) {
      throw new Refusal('price-changed');
    }
    if (!awaitsPayment(order, now) && !showings.every((showing) => isOnSale(showing, now))) {
      throw new Refusal('not-on-sale');
    }

    // On time or late, the claim is the same: the order's own holds, or places that are free.
    const holder = { visitor: order.visitor, orderId: order.id };
    for (const [i, stock] of stocks.entries()) {
      await claimPlaces(stock, halls[i].hall, placesOf(tickets, stock.showingId), holder, SOLD);
    }
    for (const { id } of tickets) {
      await trx
        .updateTable('tickets')
        .set({ code: newTicketCode(), hash: randomKey() })
        .where('id', '=', id)
        .execute();
    }
  });
}

function placesOf(tickets: readonly Ticket[], showingId: number): Places {
  const quantities = new Map<number, number>();
  for (const { showing_id, seat_id } of tickets) {
    if (showing_id === showingId) quantities.set(seat_id, (quantities.get(seat_id) ?? 0) + 1);
  }
  return [...quantities].map(([seatId, quantity]) => ({ seatId, quantity }));
}
