import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Expression, sql, type SqlBool } from 'kysely';
import type { Money } from '../../../contract/money.ts';
import type { Instant } from '../../clock.ts';
import type { Database } from '../../database/tables.ts';
import { paidFor, type Order, type Ticket } from '../../orders/order.ts';

const PAGE_ROWS = 500;

/** From its start up to, but without, its end. */
export interface Period {
  readonly start: Instant;
  readonly end: Instant;
}

const BUYER = [
  'channel',
  'orders.currency',
  'buyer_name',
  'buyer_phone',
  'buyer_email',
  'referral',
] as const;
const PLACE = ['showing_id', 'labels'] as const;

/** Money in or out, for one ticket or for a payment that bought none. */
export interface Movement
  extends
    Pick<Order, 'channel' | 'currency' | 'buyer_name' | 'buyer_phone' | 'buyer_email' | 'referral'>,
    Partial<Pick<Ticket, (typeof PLACE)[number] | 'price' | 'fee' | 'discount' | 'bonus'>> {
  readonly kind: 'sale' | 'refund' | 'surplus';
  readonly at: Instant;
  readonly order_id: number;
  readonly ticket_id?: number;
  readonly extras?: Money;
  readonly received: Money;
  readonly refunded: Money;
  readonly bank_id: string | null;
  readonly refund_state?: string | null;
  readonly reason?: string | null;
}

interface Cursor {
  readonly at: Instant;
  readonly id: number;
}

/** Sales, refunds, then surplus payments, each oldest first and a page at a time. */
export async function* movementsIn(
  db: Database,
  { start, end }: Period,
): AsyncGenerator<Movement[]> {
  for (const read of [sales, refunds, surplus]) {
    let cursor: Cursor | undefined = { at: start, id: 0 };
    for (;;) {
      const page: Page = await read(db, cursor, end);
      if (!page.last) break;
      yield page.movements;
      cursor = page.last;
      await letOthersRun();
    }
  }
}

interface Page {
  readonly movements: Movement[];
  readonly last: Cursor | undefined;
}

/** Lets an index on the time and the id find a page, however deep it lies. */
const after = (time: string, id: string, cursor: Cursor, end: Instant): Expression<SqlBool> =>
  sql`(${sql.ref(time)}, ${sql.ref(id)}) > (${cursor.at}, ${cursor.id}) and ${sql.ref(time)} < ${end}`;

/** The bank's name for the payment that bought the order. */
const BANK_ID = sql<string | null>`(
  select bank_id from payments where payments.order_id = orders.id and payments.state = 'succeeded'
)`.as('bank_id');

async function sales(db: Database, cursor: Cursor, end: Instant): Promise<Page> {
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'paid_at as at', ...BUYER, BANK_ID])
    .where(after('paid_at', 'id', cursor, end))
    .orderBy('paid_at')
    .orderBy('id')
    .limit(PAGE_ROWS)
    .$narrowType<{ at: Instant }>()
    .execute();
  if (orders.length === 0) return { movements: [], last: undefined };

  const ids = orders.map(({ id }) => id);
  const tickets = await db
    .selectFrom('tickets')
    .select(['id as ticket_id', 'order_id', ...PLACE, 'price', 'fee', 'discount', 'bonus'])
    .where('order_id', 'in', ids)
    .execute();
  const extraRows = await db
    .selectFrom('extras')
    .select(({ fn }) => ['ticket_id', fn.sum<Money>('price').as('sum')])
    .where('order_id', 'in', ids)
    .groupBy('ticket_id')
    .execute();
  const extrasByTicket = new Map(extraRows.map(({ ticket_id, sum }) => [ticket_id, sum]));
  const ordersById = new Map(orders.map((order) => [order.id, order]));
  const movements = tickets.map((ticket): Movement => {
    const extras = extrasByTicket.get(ticket.ticket_id) ?? 0;
    const received = paidFor(ticket) + extras;
    return {
      kind: 'sale',
      extras,
      received,
      refunded: 0,
      ...ordersById.get(ticket.order_id)!,
      ...ticket,
    };
  });
  movements.sort((a, b) => a.at - b.at || a.order_id - b.order_id || a.ticket_id! - b.ticket_id!);
  return { movements, last: orders.at(-1) };
}

async function refunds(db: Database, cursor: Cursor, end: Instant): Promise<Page> {
  const rows = await db
    .selectFrom('tickets')
    .innerJoin('orders', 'orders.id', 'tickets.order_id')
    .leftJoin('refunds', 'refunds.id', 'refund_id')
    .select(['tickets.id', 'voided_at as at', 'tickets.order_id', ...PLACE, ...BUYER, BANK_ID])
    .select(['refunded', 'refund_reason as reason', 'refunds.state as refund_state'])
    .where(after('voided_at', 'tickets.id', cursor, end))
    .orderBy('voided_at')
    .orderBy('tickets.id')
    .limit(PAGE_ROWS)
    .$narrowType<{ at: Instant }>()
    .execute();
  return {
    movements: rows.map((row) => ({ kind: 'refund', ticket_id: row.id, received: 0, ...row })),
    last: rows.at(-1),
  };
}

/** Money that came late or twice, and went back whole. */
async function surplus(db: Database, cursor: Cursor, end: Instant): Promise<Page> {
  const rows = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .leftJoin('refunds', (join) =>
      join.onRef('refunds.order_id', '=', 'orders.id').onRef('payment_id', '=', 'payments.id'),
    )
    .select(['payments.id', 'taken_at as at', 'payments.order_id', 'bank_id', 'channel'])
    .select(['buyer_name', 'buyer_phone', 'buyer_email', 'referral', 'payments.currency'])
    .select(['payments.amount as received', 'refunded', 'reason', 'refunds.state as refund_state'])
    .where('payments.state', '=', sql.lit('surplus'))
    .where(after('taken_at', 'payments.id', cursor, end))
    .orderBy('taken_at')
    .orderBy('payments.id')
    .limit(PAGE_ROWS)
    .$narrowType<{ at: Instant }>()
    .execute();
  return { movements: rows.map((row) => ({ kind: 'surplus', ...row })), last: rows.at(-1) };
}
