import type { SeatId } from '../../../scheme-engine/model/index.ts';
import {
  isTaken,
  markFree,
  markTaken,
  noSeatsTaken,
  type TakenSeats,
} from '../../contract/taken-seats.ts';
import type { Instant } from '../clock.ts';
import { RELEASED, SOLD } from './stock.ts';

/** One showing's seat claims in memory, as a bit for each seat. No claim relies on it. */
export class SeatMirror {
  readonly #isForSale: (seat: SeatId) => boolean;
  readonly #taken: TakenSeats;
  readonly #holds = new Map<SeatId, Instant>();
  readonly #lapsed = new Set<SeatId>();
  #seatsLeft = 0;
  #nextExpiry = Infinity;

  constructor(seatCount: number, isForSale: (seat: SeatId) => boolean) {
    this.#isForSale = isForSale;
    this.#taken = noSeatsTaken(seatCount);
    for (let seat = 0; seat < seatCount; seat++) if (isForSale(seat)) this.#seatsLeft++;
  }

  record(seat: SeatId, until: Instant): void {
    this.#lapsed.delete(seat);
    if (!isTaken(this.#taken, seat)) {
      markTaken(this.#taken, seat);
      if (this.#isForSale(seat)) this.#seatsLeft--;
    }
    if (until === SOLD) {
      this.#holds.delete(seat);
    } else {
      this.#holds.set(seat, until);
      this.#nextExpiry = Math.min(this.#nextExpiry, until);
    }
  }

  /** `taken` and `lapsed` are the mirror's own, to be read at once and never changed. */
  at(now: Instant): { taken: TakenSeats; lapsed: ReadonlySet<SeatId>; seatsLeft: number } {
    if (this.#nextExpiry <= now) this.#expireHolds(now);
    return { taken: this.#taken, lapsed: this.#lapsed, seatsLeft: this.#seatsLeft };
  }

  #expireHolds(now: Instant): void {
    this.#nextExpiry = Infinity;
    for (const [seat, until] of this.#holds) {
      if (until > now) {
        this.#nextExpiry = Math.min(this.#nextExpiry, until);
        continue;
      }
      this.#holds.delete(seat);
      if (until !== RELEASED) this.#lapsed.add(seat);
      markFree(this.#taken, seat);
      if (this.#isForSale(seat)) this.#seatsLeft++;
    }
  }
}
