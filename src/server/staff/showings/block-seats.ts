import type { RequestOf } from '../../../contract/call.ts';
import { type blockCall, fromRuns, type SeatRuns } from '../../../contract/staff/showings.ts';
import { knownShowing } from '../../catalog/catalog.ts';
import { transact } from '../../database/transaction.ts';
import { claimSeats, releaseSeats } from '../../inventory/seats.ts';
import { type Holder, type LockedStock, lockStock, SOLD } from '../../inventory/stock.ts';
import { Refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record } from '../staff-log.ts';

/** No token can name this visitor. */
export const BLOCKED: Holder = { visitor: 'blocked', orderId: null };

/** Returns how many seats changed. Those that buyers hold or have bought never do. */
export async function changeBlocks(
  shop: Shop,
  actor: Actor,
  action: 'block' | 'release',
  { showingId, hall: hallHash, seats: runs }: RequestOf<typeof blockCall>,
): Promise<number> {
  const showing = knownShowing(await shop.catalog(), showingId);
  if (hallHash !== showing.hallHash) throw new Refusal('showing-changed');
  const { hall } = await shop.halls(hallHash);
  if (!risesWithin(runs, hall.seats.count)) throw new Refusal('bad-request', { field: 'seats' });

  return transact(shop.db, async (trx) => {
    const stock = await lockStock(trx, showing, actor.now);
    const changed = await (action === 'block' ? block : release)(stock, fromRuns(runs));
    if (changed > 0)
      await record(trx, actor, action, { showing_id: showingId, note: `${changed}` });
    return changed;
  });
}

/** So the seats are distinct, and no more than the hall has. */
const risesWithin = (runs: SeatRuns, seatCount: number): boolean =>
  runs.flat().every((edge, i, edges) => edge <= (edges[i + 1] ?? seatCount));

async function block(stock: LockedStock, seats: readonly number[]): Promise<number> {
  const blocked = await blockedSeats(stock);
  const places = seats
    .filter((seat) => !blocked.has(seat))
    .map((seatId) => ({ seatId, quantity: 1, until: SOLD, holder: BLOCKED }));
  return places.length - (await claimSeats(stock, places)).length;
}

async function release(stock: LockedStock, seats: readonly number[]): Promise<number> {
  const blocked = await blockedSeats(stock);
  const released = seats.filter((seat) => blocked.has(seat));
  await releaseSeats(stock, released, BLOCKED);
  return released.length;
}

async function blockedSeats({ trx, showingId }: LockedStock): Promise<Set<number>> {
  const claims = await trx
    .selectFrom('seat_claims')
    .select('seat_id')
    .where('visitor', '=', BLOCKED.visitor)
    .where('showing_id', '=', showingId)
    .where('held_until', '=', SOLD)
    .execute();
  return new Set(claims.map(({ seat_id }) => seat_id));
}
