import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import { inChunks } from '../database/transaction.ts';
import { type Holder, type LockedStock, RELEASED } from './stock.ts';

/**
 * Claims the seats that are free, in the visitor's cart or the holder's already, and returns the
 * rest. The primary key has the last word: a seat has one row, taken over only on those terms.
 */
export async function claimSeats(
  { trx, showingId, version, now }: LockedStock,
  seats: readonly SeatId[],
  { visitor, orderId }: Holder,
  until: Instant,
): Promise<SeatId[]> {
  const claim = { visitor, order_id: orderId, held_until: until, version };
  const refused = new Set(seats);
  for (const chunk of inChunks(seats.toSorted((a, b) => a - b))) {
    const claimed = await trx
      .insertInto('seat_claims')
      .values(chunk.map((seat) => ({ showing_id: showingId, seat_id: seat, ...claim })))
      .onConflict((conflict) =>
        conflict
          .columns(['showing_id', 'seat_id'])
          .doUpdateSet(claim)
          .where((eb) =>
            eb.or([
              eb('seat_claims.held_until', '<=', now),
              eb('seat_claims.visitor', '=', visitor).and('seat_claims.order_id', 'is', null),
              eb('seat_claims.order_id', '=', orderId),
            ]),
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
  if (seats.length === 0) return;
  await trx
    .updateTable('seat_claims')
    .set({ held_until: RELEASED, version })
    .where('showing_id', '=', showingId)
    .where('seat_id', 'in', seats)
    .where('visitor', '=', visitor)
    .where('order_id', orderId === null ? 'is' : '=', orderId)
    .execute();
}
