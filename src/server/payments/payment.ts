import type { Database, Row } from '../database/tables.ts';

export type Payment = Row<'payments'>;

/** The bank has not had its last word. */
export const isOpen = ({ state }: Payment): boolean => state === 'pending' || state === 'verifying';

/** The latest first. */
export function paymentsOf(db: Database, orderId: number): Promise<Payment[]> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('id', 'desc')
    .execute();
}

export function paymentById(db: Database, id: number): Promise<Payment> {
  return db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}
