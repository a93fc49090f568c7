import { transition } from '../audit/transitions.ts';
import { fromJson } from '../database/columns.ts';
import type { Transaction } from '../database/tables.ts';
import type { Problem } from '../database/tables/payments.ts';
import {
  providerById,
  type Receipt,
  type RefundRequest,
  type RefundStatus,
} from '../payments/provider.ts';
import { randomKey } from '../random-key.ts';
import type { Shop } from '../shop.ts';

/** A refund as its bank knows it. */
export interface RefundAtBank {
  readonly id: number;
  readonly providerId: number;
  readonly request: RefundRequest;
}

export async function refundAtBank({ db }: Shop, id: number): Promise<RefundAtBank> {
  const row = await db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.payment_id')
    .selectAll('refunds')
    .select(['payments.provider_id', 'payments.bank_id'])
    .where('refunds.id', '=', id)
    .executeTakeFirstOrThrow();
  const request = {
    idempotencyKey: row.idempotency_key,
    bankId: row.bank_id!,
    amount: row.amount,
    currency: row.currency,
    receipt: row.receipt ? fromJson<Receipt>(row.receipt) : undefined,
  };
  return { id, providerId: row.provider_id, request };
}

/** A refund is sent only when the bank has just said that it has none with this key. */
export async function askAbout(
  shop: Shop,
  { id, providerId, request }: RefundAtBank,
  { maySend }: { maySend: boolean },
): Promise<RefundStatus | 'unsent' | 'unknown'> {
  try {
    const provider = providerById(shop.providers, providerId);
    const status = await provider.refundStatus?.(request);
    return status ?? (maySend ? await provider.refund(request) : 'unsent');
  } catch (err) {
    shop.log.warn({ err, refund: id }, 'The outcome of a refund is unknown');
    return 'unknown';
  }
}

/** A failed refund's key would only replay the failure. False if another server has replaced it. */
export async function replaceKey(
  trx: Transaction,
  { id, request }: RefundAtBank,
): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('refunds')
    .set({ idempotency_key: randomKey() })
    .where('id', '=', id)
    .where('idempotency_key', '=', request.idempotencyKey)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function flagRefund(
  shop: Shop,
  trx: Transaction,
  id: number,
  problem: Problem,
): Promise<void> {
  const move = problem === 'reversed' ? 'reverse' : 'flag';
  if (await transition(trx, 'refunds', id, move, shop.clock(), { problem })) {
    shop.log.error({ refund: id, problem }, 'A refund needs a person');
  }
}
