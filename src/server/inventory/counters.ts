import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import {
  claimRow,
  headCount,
  type Holder,
  type LockedStock,
  lockStock,
  type WantedPlace,
} from './stock.ts';

/**
 * Replaces what the holder has of a counter with `quantity`. False if too few are left, and then
 * the transaction must be rolled back.
 */
export async function claimFromCounter(stock: LockedStock, place: WantedPlace): Promise<boolean> {
  const { seatId, quantity, holder } = place;
  const credit = await deleteClaims(stock, seatId, holder);
  if (!(await moveCounter(stock, seatId, quantity - credit))) return false;
  await stock.trx
    .insertInto('counter_claims')
    .values({ ...claimRow(stock, place), quantity })
    .execute();
  return true;
}

/** Gives the counter back its expired holds, and the holder's claim if there is a holder. */
export async function releaseToCounter(
  stock: LockedStock,
  seatId: SeatId,
  holder?: Holder,
): Promise<void> {
  await moveCounter(stock, seatId, -(await deleteClaims(stock, seatId, holder)));
}

/** Only tidies up: an expired hold counts as free whether or not this has run. */
export async function sweepCounters(db: Database, now: Instant): Promise<void> {
  const counters = await db
    .selectFrom('counters')
    .innerJoin('stocks', 'stocks.showing_id', 'counters.showing_id')
    .select(['stocks.showing_id as id', 'hall_hash as hallHash', 'seat_id'])
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('counter_claims as claim')
          .select('claim.quantity')
          .whereRef('claim.showing_id', '=', 'counters.showing_id')
          .whereRef('claim.seat_id', '=', 'counters.seat_id')
          .where('claim.held_until', '<=', now),
      ),
    )
    .execute();
  for (const { seat_id, ...showing } of counters) {
    await transact(db, async (trx) =>
      releaseToCounter(await lockStock(trx, showing, now), seat_id),
    );
  }
}

/** Returns how many tickets the deleted rows held. Nothing else may be credited to a counter. */
async function deleteClaims(
  { trx, showingId, now }: LockedStock,
  seatId: SeatId,
  holder: Holder | undefined,
): Promise<number> {
  const claims = trx
    .deleteFrom('counter_claims')
    .where('showing_id', '=', showingId)
    .where('seat_id', '=', seatId)
    .returning(['seat_id as seatId', 'quantity']);
  // Two statements, as each has an index and their union would scan the area's sales.
  const expired = await claims.where('held_until', '<=', now).execute();
  const own = holder
    ? await claims
        .where('visitor', '=', holder.visitor)
        .where('order_id', holder.orderId === null ? 'is' : '=', holder.orderId)
        .execute()
    : [];
  return headCount(expired) + headCount(own);
}

async function moveCounter(
  { trx, showingId }: LockedStock,
  seatId: SeatId,
  change: number,
): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('counters')
    .set((eb) => ({ used: eb('used', '+', change) }))
    .where('showing_id', '=', showingId)
    .where('seat_id', '=', seatId)
    .where((eb) => eb(eb('used', '+', change), '<=', eb.ref('capacity')))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
