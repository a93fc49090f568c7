import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { Instant } from '../clock.ts';
import type { Transaction } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';

/** A seat, or so many tickets to a standing area. */
export interface Place {
  readonly seatId: SeatId;
  readonly quantity: number;
}
export type Places = readonly Place[];

/** A sale is a hold that never ends, and a released seat one that ended long ago. */
export const SOLD: Instant = Number.MAX_SAFE_INTEGER;
export const RELEASED: Instant = 0;

export interface Holder {
  readonly visitor: string;
  /** Null for the visitor's cart. */
  readonly orderId: number | null;
}

/** Proof that a transaction has locked a showing's seats and counters. Every claim needs it. */
export interface LockedStock {
  readonly trx: Transaction;
  readonly showingId: number;
  /** Stamped on the seats that this transaction changes. The lock puts versions in commit order. */
  readonly version: number;
  readonly now: Instant;
}

/** To be called before any other write, and for several showings in the order of their ids. */
export async function lockStock(
  trx: Transaction,
  showingId: number,
  now: Instant,
): Promise<LockedStock> {
  const stock = await trx
    .updateTable('stocks')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('showing_id', '=', showingId)
    .returning('version')
    .executeTakeFirst();
  if (!stock) throw new Refusal('not-on-sale');
  return { trx, showingId, version: stock.version, now };
}

export const ticketCount = (places: Places): number =>
  places.reduce((count, { quantity }) => count + quantity, 0);
