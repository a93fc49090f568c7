import type { Insertable } from 'kysely';
import { recordCreation } from '../audit/transitions.ts';
import type { Database, Row, Tables, Transaction } from '../database/tables.ts';
import type { Payment } from '../payments/payment.ts';
import { randomKey } from '../random-key.ts';

export type Refund = Row<'refunds'>;

/** Someone made it in the bank's own dashboard. It is only a record, and is never sent. */
export const wasMadeOutside = ({ problem }: Pick<Refund, 'problem'>): boolean =>
  problem === 'outside';

export function refundsOf(
  db: Database,
  payment: Pick<Payment, 'id' | 'order_id'>,
): Promise<Refund[]> {
  return db
    .selectFrom('refunds')
    .selectAll()
    .where('order_id', '=', payment.order_id)
    .where('payment_id', '=', payment.id)
    .execute();
}

export async function saveRefund(
  trx: Transaction,
  fields: Omit<Insertable<Tables['refunds']>, 'idempotency_key'>,
): Promise<Refund> {
  const refund = await trx
    .insertInto('refunds')
    .values({ ...fields, idempotency_key: randomKey() })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordCreation(trx, 'refunds', refund);
  return refund;
}
