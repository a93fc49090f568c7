import type { ownOrdersCall } from '../../contract/account.ts';
import type { AnswerOf, RequestOf } from '../../contract/call.ts';
import { SUCCESS } from '../../contract/errors.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';
import type { Customer } from './customers.ts';

export const ORDERS_PER_PAGE = 20;

/** Orders that lapsed unpaid are left out: nothing came of them. */
export async function ownOrders(
  { db, clock, catalog }: Shop,
  customer: Customer,
  { lang, before }: RequestOf<typeof ownOrdersCall>,
): Promise<AnswerOf<typeof ownOrdersCall>> {
  const found = await db
    .selectFrom('orders')
    .select(['id', 'hash', 'state', 'total', 'currency'])
    .where((eb) =>
      eb('customer_id', '=', customer.id).or(eb.fn('lower', ['buyer_email']), '=', customer.email),
    )
    .where((eb) =>
      eb('state', '=', 'paid').or(eb('state', '=', 'unpaid').and('expires_at', '>', clock())),
    )
    .$if(before !== null, (query) => query.where('id', '<', before!))
    .orderBy('id', 'desc')
    .limit(ORDERS_PER_PAGE + 1)
    .execute();
  const orders = found.slice(0, ORDERS_PER_PAGE);
  if (orders.length === 0) return { errorCode: SUCCESS, orders: [], next: null };

  const counts = await db
    .selectFrom('tickets')
    .select(['order_id', 'showing_id'])
    .select(({ fn }) => [
      fn.countAll<number>().as('tickets'),
      fn.count<number>('voided_at').as('returned'),
    ])
    .where(
      'order_id',
      'in',
      orders.map(({ id }) => id),
    )
    .groupBy(['order_id', 'showing_id'])
    .orderBy('showing_id')
    .execute();
  const { showings } = await catalog();

  return {
    errorCode: SUCCESS,
    orders: orders.map(({ id, hash, state, total, currency }) => {
      const lines = counts.filter(({ order_id }) => order_id === id);
      const kept = lines.filter(({ tickets, returned }) => returned < tickets);
      const isReturned = kept.length === 0;
      return {
        ord_num: id,
        hash,
        state: isReturned ? 'returned' : state === 'paid' ? 'paid' : 'unpaid',
        demsumma: total,
        currency,
        showings: (isReturned ? lines : kept).map(({ showing_id, tickets, returned }) => {
          const { event, day, time } = showings.get(showing_id)!;
          const quant = isReturned ? tickets : tickets - returned;
          return { action: inLanguage(event.title, lang), day, time, quant };
        }),
      };
    }),
    next: found.length > orders.length ? orders.at(-1)!.id : null,
  };
}
