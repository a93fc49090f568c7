import type { SeatTest } from '../../../scheme-engine/seating/index.ts';
import { isTaken, markFree, markTaken } from '../../contract/taken-seats.ts';
import { type Availability, seatChangesSince } from './availability.ts';
import type { Locked } from './selection.ts';

/** Which seats can be claimed, exactly: a reading from before the lock, and what changed since. */
export async function freeSeats(
  { stock: { trx, showingId, now }, priceOf }: Omit<Locked, 'places'>,
  earlier: Availability,
): Promise<SeatTest> {
  const taken = earlier.taken.slice();
  for (const { seat_id, held_until } of await seatChangesSince(trx, showingId, earlier.version)) {
    (held_until > now ? markTaken : markFree)(taken, seat_id);
  }
  return (seat) => !isTaken(taken, seat) && priceOf(seat) !== undefined;
}
