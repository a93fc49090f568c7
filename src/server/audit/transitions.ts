import type { Kysely, Updateable } from 'kysely';
import type { Instant } from '../clock.ts';
import type { Tables, Transaction } from '../database/tables.ts';

/** A table whose rows have an id and a state. */
type Stateful = {
  [Name in keyof Tables]: Tables[Name] extends { id: unknown; state: string } ? Name : never;
}[keyof Tables];

type Moves<Table extends Stateful> = Record<
  string,
  { readonly from: readonly Tables[Table]['state'][]; readonly to: Tables[Table]['state'] }
>;

/** Every way in which an order, a payment or a refund can change state. */
export const MOVES = {
  orders: {
    // Late money may still buy an order that has lapsed, if all its places can be retaken.
    pay: { from: ['unpaid', 'expired', 'replaced'], to: 'paid' },
    expire: { from: ['unpaid'], to: 'expired' },
    replace: { from: ['unpaid'], to: 'replaced' },
  } satisfies Moves<'orders'>,
  payments: {
    verify: { from: ['pending'], to: 'verifying' },
    resume: { from: ['verifying'], to: 'pending' },
    // Money that a bank says it took is never ignored, whatever it said before.
    succeed: { from: ['pending', 'verifying', 'failed', 'flagged'], to: 'succeeded' },
    reject: { from: ['pending', 'verifying', 'failed', 'flagged'], to: 'surplus' },
    fail: { from: ['pending', 'verifying', 'flagged'], to: 'failed' },
    flag: { from: ['pending', 'verifying', 'failed'], to: 'flagged' },
    settle: { from: ['flagged'], to: 'closed' },
  } satisfies Moves<'payments'>,
  refunds: {
    succeed: { from: ['pending', 'flagged'], to: 'succeeded' },
    flag: { from: ['pending'], to: 'flagged' },
    // A bank may fail a refund that it has reported as paid.
    reverse: { from: ['succeeded'], to: 'flagged' },
    retry: { from: ['flagged'], to: 'pending' },
    settle: { from: ['flagged'], to: 'succeeded' },
  } satisfies Moves<'refunds'>,
};

export type Subject = keyof typeof MOVES;

/**
 * Makes a move, with any changes that go with it, and records it. False, with nothing written, if
 * the present state forbids it.
 */
export type Transition<Table extends Stateful, Move> = (
  trx: Transaction,
  id: number,
  move: Move,
  at: Instant,
  changes?: Updateable<Tables[Table]>,
) => Promise<boolean>;

/** For a subject that keeps its own table of moves. */
export function transitionsOf<Table extends Stateful, Move extends string>(
  subject: Table,
  moves: Record<Move, Moves<Table>[string]>,
): Transition<Table, Move> {
  return async (trx, id, move, at, changes) => {
    const { from, to } = moves[move];
    const { numUpdatedRows } = await (trx as Kysely<any>)
      .updateTable(subject as string)
      .set({ ...changes, state: to })
      .where('id', '=', id)
      .where('state', 'in', from)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
    await trx
      .insertInto('audit')
      .values({ at, subject, subject_id: id, move, state: to })
      .execute();
    return true;
  };
}

export function transition<S extends Subject>(
  trx: Transaction,
  subject: S,
  id: number,
  move: keyof (typeof MOVES)[S] & string,
  at: Instant,
  changes?: Updateable<Tables[S]>,
): Promise<boolean> {
  return transitionsOf(subject, MOVES[subject] as Moves<S>)(trx, id, move, at, changes);
}

export async function recordCreation(
  trx: Transaction,
  subject: Stateful,
  ...rows: readonly { id: number; state: string; created_at: Instant }[]
): Promise<void> {
  const entries = rows.map(({ id, state, created_at }) => ({
    at: created_at,
    subject,
    subject_id: id,
    move: 'create',
    state,
  }));
  await trx.insertInto('audit').values(entries).execute();
}
