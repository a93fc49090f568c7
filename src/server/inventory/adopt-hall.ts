import {
  type Hall,
  labelsOf,
  type SeatId,
  standingAreaOf,
} from '../../../scheme-engine/model/index.ts';
import { placeMatcher, type SeatMove } from '../../../scheme-engine/seating/index.ts';
import type { Row } from '../database/tables.ts';
import { inChunks } from '../database/transaction.ts';
import { createCounters } from './open-stock.ts';
import { type LockedStock, SOLD } from './stock.ts';

/** The seat id of a void or lapsed ticket whose place the showing's hall no longer has. */
const NO_PLACE = 2 ** 31 - 1;
const MAX_OBSTACLES = 10;

type Matcher = ReturnType<typeof placeMatcher>;
type ClaimRow = Pick<Row<'counter_claims'>, 'seat_id' | 'order_id' | 'held_until'> & {
  quantity?: number;
};

/**
 * Moves a showing's claims and tickets to the same places in a corrected hall. Returns what stands
 * in the way; if anything does, the transaction must be rolled back.
 */
export async function adoptHall(
  stock: LockedStock,
  from: Hall,
  to: Hall,
  moves: readonly SeatMove[],
): Promise<string[]> {
  const { trx, showingId, version, now } = stock;
  const match = placeMatcher(from, to, moves);
  const takeAll = <Table extends 'seat_claims' | 'counter_claims'>(table: Table) =>
    trx
      .deleteFrom(table as 'seat_claims')
      .where('showing_id', '=', showingId)
      .returningAll()
      .execute()
      .then((rows) => rows.filter(({ held_until }) => held_until > now) as Row<Table>[]);
  const seats = await takeAll('seat_claims');
  const areas = await takeAll('counter_claims');

  // A place in a cart is only dropped; anything firmer must find its place.
  const lost = [...seats, ...areas].filter(
    (claim) =>
      match(claim.seat_id) === undefined && (claim.order_id !== null || claim.held_until === SOLD),
  );
  const [movedSeats, movedAreas] = [moved(seats, match), moved(areas, match)];
  const used = usedOf([...movedSeats, ...movedAreas]);
  const obstacles = [
    ...[...usedOf(lost).keys()].map(
      (id) =>
        `${nameOf(from, id)} is taken, but is not in the new plan. Say in seatMoves where it went`,
    ),
    ...[...used]
      .filter(([id, people]) => people > (standingAreaOf(to, id)?.capacity ?? 1))
      .map(
        ([id, people]) => `${nameOf(to, id)} is too small for the ${people} who have places there`,
      ),
  ];
  if (obstacles.length > 0) return obstacles.slice(0, MAX_OBSTACLES);

  await trx.deleteFrom('counters').where('showing_id', '=', showingId).execute();
  await createCounters(trx, showingId, to, used);
  for (const chunk of inChunks(movedSeats)) {
    await trx
      .insertInto('seat_claims')
      .values(chunk.map((claim) => ({ ...claim, version })))
      .execute();
  }
  for (const chunk of inChunks(movedAreas))
    await trx.insertInto('counter_claims').values(chunk).execute();
  await moveTickets(stock, match);
  return [];
}

function moved<Claim extends ClaimRow>(claims: readonly Claim[], match: Matcher): Claim[] {
  return claims.flatMap((claim) => {
    const seatId = match(claim.seat_id);
    return seatId === undefined ? [] : { ...claim, seat_id: seatId };
  });
}

function usedOf(claims: readonly ClaimRow[]): Map<SeatId, number> {
  const used = new Map<SeatId, number>();
  for (const { seat_id, quantity = 1 } of claims)
    used.set(seat_id, (used.get(seat_id) ?? 0) + quantity);
  return used;
}

/** Tickets keep their printed labels. Those that shift by as much are moved in one statement. */
async function moveTickets({ trx, showingId }: LockedStock, match: Matcher): Promise<void> {
  const tickets = await trx
    .selectFrom('tickets')
    .select(['id', 'seat_id'])
    .where('showing_id', '=', showingId)
    .execute();
  const byShift = new Map<number, number[]>();
  for (const { id, seat_id } of tickets) {
    const shift = (match(seat_id) ?? NO_PLACE) - seat_id;
    if (byShift.has(shift)) byShift.get(shift)!.push(id);
    else if (shift !== 0) byShift.set(shift, [id]);
  }
  for (const [shift, ids] of byShift) {
    for (const chunk of inChunks(ids)) {
      await trx
        .updateTable('tickets')
        .set((eb) => ({ seat_id: eb('seat_id', '+', shift) }))
        .where('id', 'in', chunk)
        .execute();
    }
  }
}

function nameOf(hall: Hall, id: SeatId): string {
  const { sector, row, seat } = labelsOf(hall, id);
  return [sector && `"${sector}"`, row && `row ${row}`, seat && `seat ${seat}`]
    .filter(Boolean)
    .join(', ');
}
