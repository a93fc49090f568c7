import { type Buyer, checkBuyer, tidyBuyer } from '../../../contract/buyer.ts';
import type { AnswerOf, RequestOf } from '../../../contract/call.ts';
import type { sellCall } from '../../../contract/staff/showings.ts';
import type { ShopEvent } from '../../catalog/catalog.ts';
import { toJson } from '../../database/columns.ts';
import type { Database } from '../../database/tables.ts';
import { transact } from '../../database/transaction.ts';
import { releaseSeats } from '../../inventory/seats.ts';
import { checkPriced, lockAll, selectionsOf } from '../../inventory/selection.ts';
import { completeOrder } from '../../orders/complete-order.ts';
import { priceTickets, totalOf } from '../../orders/price-tickets.ts';
import { saveOrder } from '../../orders/save-order.ts';
import { Refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record, recordedAs } from '../staff-log.ts';
import { BLOCKED } from './block-seats.ts';

type Sale = AnswerOf<typeof sellCall>;

/** Makes an order and issues its tickets at once. No sale window or buyer's limit applies. */
export async function sellAtBoxOffice(
  shop: Shop,
  actor: Actor,
  request: RequestOf<typeof sellCall>,
): Promise<Sale> {
  const { key, showingId, hall: hallHash, channel } = request;
  const { now } = actor;
  const catalog = await shop.catalog();
  const lines = request.lines.map((line) => ({ ...line, showingId, hallHash }));
  const selections = await selectionsOf(shop, catalog, lines);
  const buyer = checkedBuyer(request, selections[0].showing.event);

  return transact(shop.db, async (trx) => {
    const showings = await lockAll(trx, selections, now);
    const earlier = await earlierSale(trx, key);
    if (earlier) return earlier;

    const [selection] = showings;
    checkPriced(selection, selection.places);
    const tickets = priceTickets(selection).map((ticket) =>
      channel === 'cash' ? ticket : { ...ticket, price: 0, fee: 0 },
    );
    const total = totalOf(tickets);
    if (total !== request.totalSeen) throw new Refusal('price-changed', { demsumma: total });

    const order = await saveOrder(
      trx,
      {
        visitor: `box-office:${key}`,
        fingerprint: key,
        language: request.lang,
        buyer_name: buyer.fio,
        buyer_phone: buyer.phone,
        buyer_email: buyer.email,
        channel,
        awaits_names: 0,
        consents: toJson([]),
        card: 'bank',
        currency: catalog.shop.currency,
        created_at: now,
        expires_at: now + catalog.holdDurationMs,
      },
      tickets,
    );
    const seats = selection.places.map(({ seatId }) => seatId);
    await releaseSeats(selection.stock, seats, BLOCKED);
    await completeOrder({ trx, now, catalog, order, showings });
    await record(trx, actor, channel === 'cash' ? 'sell' : 'give', {
      request_key: key,
      order_id: order.id,
      showing_id: showingId,
      amount: total,
      note: `${tickets.length}`,
    });
    return { orderId: order.id, hash: order.hash, total };
  });
}

/** What is given must be right. Only a subscription needs anything: the address of its account. */
function checkedBuyer(typed: Buyer, { subscription }: ShopEvent): Buyer {
  const faulty = Object.keys(checkBuyer(typed)) as (keyof Buyer)[];
  const field = faulty.find((name) => typed[name] !== '' || (name === 'email' && subscription));
  if (field) throw new Refusal('invalid-buyer', { field });
  return tidyBuyer(typed);
}

async function earlierSale(db: Database, key: string): Promise<Sale | undefined> {
  const orderId = (await recordedAs(db, key))?.order_id;
  if (!orderId) return undefined;
  return db
    .selectFrom('orders')
    .select(['id as orderId', 'hash', 'total'])
    .where('id', '=', orderId)
    .executeTakeFirst();
}
