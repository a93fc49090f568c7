import { type Hall, standingAreaOf } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import { fromJson } from '../database/columns.ts';
import type { Database } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { claimFromCounter, releaseToCounter } from './counters.ts';
import { claimSeats, releaseSeats } from './seats.ts';
import type { Holder, LockedStock, Place, Places, TimedPlace, WantedPlace } from './stock.ts';

export interface Claim extends Required<TimedPlace> {
  readonly visitor: string;
  readonly showingId: number;
  readonly orderId: number | null;
}

/** Claims the places for one holder, until their own deadlines or else the given one. */
export function claimPlaces(
  stock: LockedStock,
  hall: Hall,
  places: readonly (Place & Partial<TimedPlace>)[],
  holder: Holder,
  until: Instant,
): Promise<void> {
  return claimAll(
    stock,
    hall,
    places.map((place) => ({ ...place, holder, until: place.until ?? until })),
  );
}

/** Claims all the places, or refuses and names every one that cannot be had. No seat may repeat. */
export async function claimAll(
  stock: LockedStock,
  hall: Hall,
  places: readonly WantedPlace[],
): Promise<void> {
  const refused = await claimSeats(stock, seatsAmong(hall, places));
  for (const area of areasAmong(hall, places)) {
    if (!(await claimFromCounter(stock, area))) refused.push(area.seatId);
  }
  if (refused.length > 0) {
    throw new Refusal('seat-taken', { calendar_id: stock.showingId, seat_ids: refused });
  }
}

/** Frees those of the places that are the holder's. */
export async function releasePlaces(
  stock: LockedStock,
  hall: Hall,
  places: Places,
  holder: Holder,
): Promise<void> {
  await releaseSeats(
    stock,
    seatsAmong(hall, places).map(({ seatId }) => seatId),
    holder,
  );
  for (const { seatId } of areasAmong(hall, places)) await releaseToCounter(stock, seatId, holder);
}

/** What visitors hold or have bought, the soonest to end first. */
export async function claimsOf(
  db: Database,
  visitors: string | readonly string[],
  now: Instant,
): Promise<Claim[]> {
  const liveIn = (table: 'seat_claims' | 'counter_claims') =>
    db
      .selectFrom(table)
      .select([
        'visitor',
        'showing_id as showingId',
        'seat_id as seatId',
        'order_id as orderId',
        'held_until as until',
        'ticket_types as types',
        'extensions',
      ])
      .where('visitor', 'in', [visitors].flat())
      .where('held_until', '>', now);
  const rows = await liveIn('seat_claims')
    .select((eb) => eb.lit<number>(1).as('quantity'))
    .unionAll(liveIn('counter_claims').select('quantity'))
    .execute();
  return rows
    .map((row) => ({ ...row, types: fromJson(row.types) }))
    .sort((a, b) => a.until - b.until || a.seatId - b.seatId);
}

export function seatsAmong<P extends Place>(hall: Hall, places: readonly P[]): P[] {
  return places.filter(({ seatId }) => !standingAreaOf(hall, seatId));
}

export function areasAmong<P extends Place>(hall: Hall, places: readonly P[]): P[] {
  return places.filter(({ seatId }) => standingAreaOf(hall, seatId));
}
