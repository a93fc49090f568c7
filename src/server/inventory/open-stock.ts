import type { Hall, SeatId } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { inChunks } from '../database/transaction.ts';
import { claimPlaces } from './claims.ts';
import { type Holder, lockStock, type Places, type ShowingInHall, SOLD } from './stock.ts';

/** No token can name this visitor. */
const ELSEWHERE: Holder = { visitor: 'elsewhere', orderId: null };

/** Gives a new showing its lock and its counters. A free seat needs no row. */
export async function openStock(
  trx: Transaction,
  showing: ShowingInHall,
  hall: Hall,
  soldElsewhere: Places,
  now: Instant,
): Promise<void> {
  await trx
    .insertInto('stocks')
    .values({ showing_id: showing.id, version: 0, hall_hash: showing.hallHash, closed: 0 })
    .execute();
  await createCounters(trx, showing.id, hall);
  await claimPlaces(await lockStock(trx, showing, now), hall, soldElsewhere, ELSEWHERE, SOLD);
}

export async function createCounters(
  trx: Transaction,
  showingId: number,
  hall: Hall,
  used?: ReadonlyMap<SeatId, number>,
): Promise<void> {
  const counters = hall.standing.map(({ capacity }, i) => ({
    showing_id: showingId,
    seat_id: hall.seats.count + i,
    capacity,
    used: used?.get(hall.seats.count + i) ?? 0,
  }));
  for (const chunk of inChunks(counters)) await trx.insertInto('counters').values(chunk).execute();
}
