import { sql } from 'kysely';
import type { SeatId } from '../../../scheme-engine/model/index.ts';
import { inChunks } from '../database/transaction.ts';
import { claimRow, type Holder, type LockedStock, RELEASED, type WantedPlace } from './stock.ts';

const TAKE_OVER = Object.fromEntries(
  ['visitor', 'order_id', 'held_until', 'ticket_types', 'extensions', 'address', 'version'].map(
    (column) => [column, sql.raw(`excluded.${column}`)],
  ),
);

/**
 * Claims the seats that are free, in the visitor's cart or the holder's already, and returns the
 * rest. The primary key has the last word: a seat has one row, taken over only on those terms.
 */
export async function claimSeats(
  stock: LockedStock,
  seats: readonly WantedPlace[],
): Promise<SeatId[]> {
  const { trx, version, now } = stock;
  const refused = new Set(seats.map(({ seatId }) => seatId));
  for (const chunk of inChunks(seats.toSorted((a, b) => a.seatId - b.seatId))) {
    const claimed = await trx
      .insertInto('seat_claims')
      .values(chunk.map((seat) => ({ ...claimRow(stock, seat), version })))
      .onConflict((conflict) =>
        conflict
          .columns(['showing_id', 'seat_id'])
          .doUpdateSet(TAKE_OVER)
          .where(
            sql<boolean>`seat_claims.held_until <= ${now}
              or seat_claims.visitor = excluded.visitor and seat_claims.order_id is null
              or seat_claims.order_id = excluded.order_id`,
          ),
      )
      .returning('seat_id')
      .execute();
    for (const { seat_id } of claimed) refused.delete(seat_id);
  }
  return [...refused];
}

/** The rows stay, so that every server learns of the change from their version. */
export async function releaseSeats(
  { trx, showingId, version }: LockedStock,
  seats: readonly SeatId[],
  { visitor, orderId }: Holder,
): Promise<void> {
  for (const chunk of inChunks(seats)) {
    await trx
      .updateTable('seat_claims')
      .set({ held_until: RELEASED, address: null, version })
      .where('showing_id', '=', showingId)
      .where('seat_id', 'in', chunk)
      .where('visitor', '=', visitor)
      .where('order_id', orderId === null ? 'is' : '=', orderId)
      .execute();
  }
}

/** Records the end of holds that have run out. Their seats were free already. */
export async function releaseLapsedSeats(
  { trx, showingId, version, now }: LockedStock,
  seats: readonly SeatId[],
): Promise<void> {
  for (const chunk of inChunks(seats)) {
    await trx
      .updateTable('seat_claims')
      .set({ held_until: RELEASED, address: null, version })
      .where('showing_id', '=', showingId)
      .where('seat_id', 'in', chunk)
      .where('held_until', '>', RELEASED)
      .where('held_until', '<=', now)
      .execute();
  }
}
