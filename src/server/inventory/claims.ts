import { type Hall, type SeatId, standingAreaOf } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { claimFromCounter, releaseToCounter } from './counters.ts';
import { claimSeats, releaseSeats } from './seats.ts';
import type { Holder, LockedStock, Place, Places } from './stock.ts';

export interface Claim extends Place {
  readonly showingId: number;
  readonly orderId: number | null;
  readonly until: Instant;
}

/** Claims all the places, or refuses and names every one that cannot be had. */
export async function claimPlaces(
  stock: LockedStock,
  hall: Hall,
  places: readonly (Place & { readonly until?: Instant })[],
  holder: Holder,
  until: Instant,
): Promise<void> {
  const refused = await claimSeats(stock, seatsAmong(hall, places), holder, until);
  for (const area of areasAmong(hall, places)) {
    const claimed = await claimFromCounter(stock, area, holder, area.until ?? until);
    if (!claimed) refused.push(area.seatId);
  }
  if (refused.length > 0) throw new Refusal('seat-taken', { seat_ids: refused });
}

/** Frees those of the places that are the holder's. */
export async function releasePlaces(
  stock: LockedStock,
  hall: Hall,
  places: Places,
  holder: Holder,
): Promise<void> {
  await releaseSeats(stock, seatsAmong(hall, places), holder);
  for (const { seatId } of areasAmong(hall, places)) await releaseToCounter(stock, seatId, holder);
}

/** What a visitor holds or has bought, in one showing or in all, the soonest to end first. */
export function claimsOf(
  db: Database,
  visitor: string,
  now: Instant,
  showingId?: number,
): Promise<Claim[]> {
  const liveIn = (table: 'seat_claims' | 'counter_claims') =>
    db
      .selectFrom(table)
      .select([
        'showing_id as showingId',
        'seat_id as seatId',
        'order_id as orderId',
        'held_until as until',
      ])
      .where('visitor', '=', visitor)
      .where('held_until', '>', now)
      .$if(showingId !== undefined, (query) => query.where('showing_id', '=', showingId!));
  return liveIn('seat_claims')
    .select((eb) => eb.lit<number>(1).as('quantity'))
    .unionAll(liveIn('counter_claims').select('quantity'))
    .execute()
    .then((claims) => claims.sort((a, b) => a.until - b.until || a.seatId - b.seatId));
}

function seatsAmong(hall: Hall, places: Places): SeatId[] {
  return places.map(({ seatId }) => seatId).filter((seatId) => !standingAreaOf(hall, seatId));
}

export function areasAmong<P extends Place>(hall: Hall, places: readonly P[]): P[] {
  return places.filter(({ seatId }) => standingAreaOf(hall, seatId));
}
