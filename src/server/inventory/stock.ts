import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import { toJson } from '../database/columns.ts';
import type { Row, Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';

/** A seat, or room for so many people in a standing area or a quota. */
export interface Place {
  readonly seatId: SeatId;
  readonly quantity: number;
  /** The type of each ticket. A group ticket is one ticket for several people. */
  readonly types?: readonly number[];
}
export type Places = readonly Place[];

export interface TimedPlace extends Place {
  readonly until: Instant;
  /** How many times the hold has been extended. */
  readonly extensions?: number;
}

/** A sale is a hold that never ends, and a released seat one that ended long ago. */
export const SOLD: Instant = Number.MAX_SAFE_INTEGER;
export const RELEASED: Instant = 0;

export interface Holder {
  readonly visitor: string;
  /** Null for the visitor's cart. */
  readonly orderId: number | null;
  /** The network address that the hold counts against. */
  readonly address?: string;
}

export interface WantedPlace extends TimedPlace {
  readonly holder: Holder;
}

export interface ShowingInHall {
  readonly id: number;
  readonly hallHash: string;
}

/** Proof that a transaction has locked a showing's seats and counters. Every claim needs it. */
export interface LockedStock {
  readonly trx: Transaction;
  readonly showingId: number;
  /** Stamped on the seats that this transaction changes. The lock puts versions in commit order. */
  readonly version: number;
  /** The showing has been cancelled, even if this server's catalog does not say so yet. */
  readonly closed: boolean;
  readonly now: Instant;
}

/** To be called before any other write, and for several showings in the order of their ids. */
export async function lockStock(
  trx: Transaction,
  { id, hallHash }: ShowingInHall,
  now: Instant,
): Promise<LockedStock> {
  const stock = await trx
    .updateTable('stocks')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('showing_id', '=', id)
    .returning(['version', 'hall_hash', 'closed'])
    .executeTakeFirst();
  if (!stock) throw new Refusal('not-on-sale');
  // The caller's seat ids are those of a plan that the showing has just left.
  if (stock.hall_hash !== hallHash) throw new Refusal('showing-changed');
  return { trx, showingId: id, version: stock.version, closed: stock.closed === 1, now };
}

export function claimRow(
  { showingId }: LockedStock,
  { seatId, until, types = [], extensions = 0, holder }: WantedPlace,
): Omit<Row<'seat_claims'>, 'version'> {
  return {
    showing_id: showingId,
    seat_id: seatId,
    visitor: holder.visitor,
    order_id: holder.orderId,
    held_until: until,
    ticket_types: toJson(types),
    extensions,
    address: holder.address ?? null,
  };
}

export const headCount = (places: Places): number =>
  places.reduce((count, { quantity }) => count + quantity, 0);

export const ticketCount = (places: Places): number =>
  places.reduce((count, { types, quantity }) => count + (types?.length ?? quantity), 0);
