import type { Money } from '../../contract/money.ts';
import type { Instant } from '../clock.ts';
import type { Database, Row } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';

export type Order = Row<'orders'>;
export type Ticket = Row<'tickets'>;

export async function orderByHash(db: Database, hash: string): Promise<Order> {
  const order = await db
    .selectFrom('orders')
    .selectAll()
    .where('hash', '=', hash)
    .executeTakeFirst();
  if (!order) throw new Refusal('order-not-found');
  return order;
}

export async function orderById(db: Database, id: number): Promise<Order> {
  const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
  if (!order) throw new Refusal('order-not-found');
  return order;
}

export function ticketsOf(db: Database, orderId: number): Promise<Ticket[]> {
  return db
    .selectFrom('tickets')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('id')
    .execute();
}

export const paidFor = ({
  price,
  fee,
  discount,
  bonus,
}: Pick<Ticket, 'price' | 'fee' | 'discount' | 'bonus'>): Money => price + fee - discount - bonus;

/** Paid for, and not refunded. */
export const isValid = ({ code, voided_at }: Ticket): boolean =>
  code !== null && voided_at === null;

/** The deadline decides, whether or not the order has been marked as expired yet. */
export const awaitsPayment = (order: Order, now: Instant): boolean =>
  order.state === 'unpaid' && now < order.expires_at;

export const isPayable = (order: Order, now: Instant): boolean =>
  awaitsPayment(order, now) && order.awaits_names === 0;
