import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import type { PaymentState, RefundState } from '../database/tables/payments.ts';
import type { OrderState } from '../database/tables/orders.ts';

type Moves<State> = Record<string, { readonly from: readonly State[]; readonly to: State }>;

/** Every way in which an order, a payment or a refund can change state. */
export const MOVES = {
  orders: {
    // Late money may still buy an order that has lapsed, if all its places can be retaken.
    pay: { from: ['unpaid', 'expired', 'replaced'], to: 'paid' },
    expire: { from: ['unpaid'], to: 'expired' },
    replace: { from: ['unpaid'], to: 'replaced' },
  } satisfies Moves<OrderState>,
  payments: {
    // Money that a bank says it took is never ignored, whatever it said before.
    succeed: { from: ['pending', 'failed'], to: 'succeeded' },
    fail: { from: ['pending'], to: 'failed' },
  } satisfies Moves<PaymentState>,
  refunds: {
    succeed: { from: ['pending'], to: 'succeeded' },
    flag: { from: ['pending'], to: 'flagged' },
  } satisfies Moves<RefundState>,
};

export type Subject = keyof typeof MOVES;

/** Makes a move and records it. False, with nothing written, if the present state forbids it. */
export async function transition<S extends Subject>(
  trx: Transaction,
  subject: S,
  id: number,
  move: keyof (typeof MOVES)[S] & string,
  at: Instant,
): Promise<boolean> {
  const table: Subject = subject;
  const moves: Moves<OrderState | PaymentState | RefundState> = MOVES[table];
  const { from, to } = moves[move];
  const { numUpdatedRows } = await trx
    .updateTable(table)
    .set({ state: to })
    .where('id', '=', id)
    .where('state', 'in', from)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return false;
  await trx.insertInto('audit').values({ at, subject, subject_id: id, move, state: to }).execute();
  return true;
}

export async function recordCreation(
  trx: Transaction,
  subject: Subject,
  { id, state, created_at }: { id: number; state: string; created_at: Instant },
): Promise<void> {
  await trx
    .insertInto('audit')
    .values({ at: created_at, subject, subject_id: id, move: 'create', state })
    .execute();
}
