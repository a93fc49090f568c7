import { sql } from 'kysely';
import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { TakenSeats } from '../../contract/taken-seats.ts';
import type { Showing } from '../catalog/catalog.ts';
import { type PricedHall, pricedHall } from '../catalog/priced-hall.ts';
import type { Instant } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { inChunks } from '../database/transaction.ts';
import type { Shop } from '../shop.ts';
import { SeatMirror } from './seat-mirror.ts';

export interface Availability {
  /** Every change up to this version of the stock is counted. */
  readonly version: number;
  readonly taken: TakenSeats;
  /** Seats that came free as their holds ran out, which no version records yet. */
  readonly lapsed: ReadonlySet<SeatId>;
  readonly standingLeft: ReadonlyMap<SeatId, number>;
  /** Seats and standing tickets that can be bought now. */
  readonly ticketsLeft: number;
}

interface Follower {
  readonly revision: string;
  readonly mirror: SeatMirror;
  /** The mirror has every change up to this version of the stock. */
  version: number;
  reading?: Promise<void>;
}

interface StockState {
  readonly version: number;
  readonly standingLeft: Map<SeatId, number>;
}

interface StockRow {
  readonly showing_id: number;
  readonly version: number;
  /** Null for a showing without counters. */
  readonly seat_id: SeatId | null;
  readonly room: number;
}

const followersIn = new WeakMap<Shop, Map<number, Follower>>();

/**
 * Exact as of the call, whichever server made the last change. It costs one query, and one more
 * for each showing that has changed, which reads only the changed seats.
 */
export async function availabilityOf(
  shop: Shop,
  showings: readonly Showing[],
): Promise<Availability[]> {
  const now = shop.clock();
  const stocks = await readStocks(shop.db, showings, now);
  const answers: Availability[] = [];
  for (const showing of showings) {
    const priced = await pricedHall(shop, showing);
    const { version, standingLeft } = stocks.get(showing.id) ?? emptyStock(0);
    const follower = followerOf(shop, priced);
    while (follower.version < version) {
      // Requests that arrive together share one read.
      await (follower.reading ??= catchUp(shop.db, showing.id, follower, version));
    }
    const { taken, lapsed, seatsLeft } = follower.mirror.at(now);
    let ticketsLeft = seatsLeft;
    for (const [seatId, left] of standingLeft) {
      if (priced.priceOf(seatId)) ticketsLeft += left;
    }
    answers.push({ version, taken, lapsed, standingLeft, ticketsLeft });
  }
  return answers;
}

const emptyStock = (version: number): StockState => ({ version, standingLeft: new Map() });

/** A change of hall or prices starts the mirror afresh. */
function followerOf(shop: Shop, { showing, hall, priceOf }: PricedHall): Follower {
  const followers = followersIn.get(shop) ?? new Map<number, Follower>();
  followersIn.set(shop, followers);
  let follower = followers.get(showing.id);
  if (follower?.revision !== showing.revision) {
    const mirror = new SeatMirror(hall.seats.count, (seat) => priceOf(seat) !== undefined);
    follower = { revision: showing.revision, mirror, version: 0 };
    followers.set(showing.id, follower);
  }
  return follower;
}

async function catchUp(
  db: Database,
  showingId: number,
  follower: Follower,
  version: number,
): Promise<void> {
  try {
    const changes = await seatChangesSince(db, showingId, follower.version);
    // Rows newer than `version` will be read again, which does no harm.
    for (const { seat_id, held_until } of changes) follower.mirror.record(seat_id, held_until);
    follower.version = version;
  } finally {
    follower.reading = undefined;
  }
}

/** How each seat that has changed since a version stands now. */
export function seatChangesSince(
  db: Database,
  showingId: number,
  version: number,
  limit = Number.MAX_SAFE_INTEGER,
): Promise<{ seat_id: SeatId; held_until: Instant }[]> {
  return db
    .selectFrom('seat_claims')
    .select(['seat_id', 'held_until'])
    .where('showing_id', '=', showingId)
    .where('version', '>', version)
    .limit(limit)
    .execute();
}

async function readStocks(
  db: Database,
  showings: readonly Showing[],
  now: Instant,
): Promise<Map<number, StockState>> {
  const stocks = new Map<number, StockState>();
  for (const ids of inChunks(showings.map(({ id }) => id))) {
    // Asked thousands of times a second, where building it from parts cost more than running it.
    const { rows } = await sql<StockRow>`
      select stocks.showing_id, version, seat_id, capacity - used + coalesce((
        select sum(quantity) from counter_claims claim
        where claim.showing_id = counters.showing_id and claim.seat_id = counters.seat_id
          and claim.held_until <= ${now}), 0) as room
      from stocks left join counters on counters.showing_id = stocks.showing_id
      where stocks.showing_id in (${sql.join(ids)})`.execute(db);
    for (const { showing_id, version, seat_id, room } of rows) {
      const stock = stocks.get(showing_id) ?? emptyStock(version);
      stocks.set(showing_id, stock);
      if (seat_id !== null) stock.standingLeft.set(seat_id, room);
    }
  }
  return stocks;
}
