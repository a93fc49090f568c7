import { sql } from 'kysely';
import { transition } from '../audit/transitions.ts';
import type { Instant } from '../clock.ts';
import type { Database, Transaction } from '../database/tables.ts';
import type { Problem } from '../database/tables/payments.ts';
import { wasMadeOutside } from '../refunds/refund.ts';
import { queueRefund } from '../refunds/request-refund.ts';
import { checkRefund } from '../refunds/send-refunds.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkPayment } from './check-payment.ts';
import { paymentById } from './payment.ts';
import type { Sum } from './provider.ts';

export interface FlaggedRef {
  readonly subject: 'payments' | 'refunds';
  readonly id: number;
}

/** Money that the shop could not settle by itself. */
export interface Flagged extends FlaggedRef, Sum {
  readonly orderId: number;
  readonly providerId: number;
  /** The payment's name at the bank, for finding it there. */
  readonly bankId: string | null;
  readonly problem: Problem;
  readonly createdAt: Instant;
}

/** The oldest first. */
export async function listFlagged(db: Database): Promise<Flagged[]> {
  const flaggedIn = async (subject: FlaggedRef['subject']): Promise<Flagged[]> => {
    const rows = await db
      .selectFrom(`${subject as 'refunds'} as it`)
      .innerJoin('payments', 'payments.id', subject === 'payments' ? 'it.id' : 'it.payment_id')
      .select(['it.id', 'it.amount', 'it.currency', 'it.problem'])
      .select(['it.order_id as orderId', 'it.created_at as createdAt'])
      .select(['payments.provider_id as providerId', 'payments.bank_id as bankId'])
      .where('it.state', '=', sql.lit('flagged'))
      .execute();
    return rows.map((row) => ({ ...row, subject, problem: row.problem! }));
  };
  const flagged = [...(await flaggedIn('payments')), ...(await flaggedIn('refunds'))];
  return flagged.sort((a, b) => a.createdAt - b.createdAt);
}

/** True if the bank's word has settled it. Nothing is sent. */
export async function askBankAgain(shop: Shop, { subject, id }: FlaggedRef): Promise<boolean> {
  const isFlagged = async (): Promise<boolean> => {
    const row = await shop.db
      .selectFrom(subject)
      .select('state')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) throw new Refusal('not-found');
    return row.state === 'flagged';
  };
  if (!(await isFlagged())) return true;
  const answered =
    subject === 'payments'
      ? await checkPayment(shop, await paymentById(shop.db, id))
      : await checkRefund(shop, id);
  if (!answered) throw new Refusal('payment-error');
  return !(await isFlagged());
}

/** Gives a flagged refund back to the outbox, which asks the bank before it sends anything. */
export async function retryRefund(trx: Transaction, id: number, now: Instant): Promise<boolean> {
  const refund = await trx
    .selectFrom('refunds')
    .select('problem')
    .where('id', '=', id)
    .executeTakeFirst();
  if (refund && wasMadeOutside(refund)) throw new Refusal('return-not-allowed');
  if (!(await transition(trx, 'refunds', id, 'retry', now))) return false;
  await queueRefund(trx, { refundId: id, declines: 0 }, now);
  return true;
}

/** Records that a person has dealt with the money. The shop then neither issues nor sends anything. */
export const settleOutside = (
  trx: Transaction,
  { subject, id }: FlaggedRef,
  now: Instant,
): Promise<boolean> => transition(trx, subject, id, 'settle', now);
