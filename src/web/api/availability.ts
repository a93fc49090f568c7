import type { SeatId } from '../../../scheme-engine/model/index.ts';
import type { Change } from '../../contract/live.ts';
import { markFree, markTaken, type TakenSeats } from '../../contract/taken-seats.ts';

/** Which places of a showing are left, as of one version. */
export interface Availability {
  readonly version: number;
  /** Sold or held, by this visitor too. */
  readonly taken: TakenSeats;
  readonly standingLeft: ReadonlyMap<SeatId, number>;
  /** Known from the first change on. */
  readonly ticketsLeft?: number;
}

/** Null if changes were missed before this one. */
export function withChange(before: Availability, change: Change): Availability | null {
  if (change.from > before.version) return null;
  if (change.version <= before.version) return before;
  const taken = before.taken.slice();
  for (const seat of change.taken) markTaken(taken, seat);
  for (const seat of change.freed) markFree(taken, seat);
  const standingLeft = new Map(change.standing);
  return { version: change.version, taken, standingLeft, ticketsLeft: change.quant };
}
