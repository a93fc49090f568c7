import { type Hall, SEAT_MARKS, type SeatId } from '../model/index.ts';
import { type Bench, benchesOf, forEachStretch, seatsFrom, type SeatTest } from './benches.ts';
import { nearestSplit } from './nearest-split.ts';
import { ranksOf } from './seat-ranks.ts';

export interface Wish {
  readonly count: number;
  readonly isFree: SeatTest;
  /** Which of the free seats will do, such as those up to a price. */
  readonly suits?: SeatTest;
  /** An index into the hall's sectors. */
  readonly sector?: number;
  /** One of the seats must be a wheelchair space. Otherwise none is, nor a companion's seat. */
  readonly wheelchair?: boolean;
}

const KEPT_FOR_WHEELCHAIRS = SEAT_MARKS.wheelchair | SEAT_MARKS.companion;

/**
 * The best block of neighbours: one that strands no seat if there is any, and then the one with the
 * lowest ranks. If none fits, several blocks close together. Null if there are too few seats.
 */
export function bestSeats(hall: Hall, wish: Wish): SeatId[][] | null {
  const { count, isFree, suits, sector, wheelchair = false } = wish;
  const { marks } = hall.seats;
  const benches =
    sector === undefined ? benchesOf(hall) : benchesOf(hall).slice(sector, sector + 1);
  const willDo: SeatTest = (seat) =>
    isFree(seat) &&
    (wheelchair || !(marks[seat] & KEPT_FOR_WHEELCHAIRS)) &&
    (suits?.(seat) ?? true);

  const search = new BlockSearch(hall, wish, willDo);
  for (const ofSector of benches) for (const bench of ofSector) search.consider(bench);
  if (search.best) return [search.best];
  return nearestSplit(hall, benches.flat(), willDo, count, wheelchair);
}

class BlockSearch {
  best: SeatId[] | undefined;
  #bestStrands = true;
  #bestRank = Infinity;
  readonly #hall: Hall;
  readonly #ranks: Float64Array;
  readonly #wish: Wish;
  readonly #willDo: SeatTest;

  constructor(hall: Hall, wish: Wish, willDo: SeatTest) {
    this.#hall = hall;
    this.#ranks = ranksOf(hall);
    this.#wish = wish;
    this.#willDo = willDo;
  }

  consider(bench: Bench): void {
    if (bench.end - bench.start < this.#wish.count) return;
    if (bench.isTable) return this.#considerTable(bench);
    forEachStretch(bench, this.#wish.isFree, (start, end) => {
      if (end - start >= this.#wish.count) this.#considerStretch(start, end);
    });
  }

  #considerStretch(freeStart: SeatId, freeEnd: SeatId): void {
    const { count } = this.#wish;
    const ranks = this.#ranks;
    forEachStretch({ start: freeStart, end: freeEnd }, this.#willDo, (start, end) => {
      let rank = 0;
      for (let last = start; last < end; last++) {
        const first = last - count + 1;
        rank += ranks[last] - (first > start ? ranks[first - 1] : 0);
        const strands = first - freeStart === 1 || freeEnd - last === 2;
        if (first >= start && this.#isBetter(strands, rank)) {
          this.#offer(seatsFrom(first, last + 1), strands, rank);
        }
      }
    });
  }

  /** Any seats at one table are together. */
  #considerTable({ start, end }: Bench): void {
    const { count, isFree } = this.#wish;
    const free = seatsFrom(start, end).filter(isFree);
    const seats = free
      .filter(this.#willDo)
      .sort((a, b) => +this.#isSpace(b) - +this.#isSpace(a) || this.#ranks[a] - this.#ranks[b])
      .slice(0, count);
    const rank = seats.reduce((sum, seat) => sum + this.#ranks[seat], 0);
    const strands = free.length === count + 1;
    if (seats.length === count && this.#isBetter(strands, rank)) {
      this.#offer(
        seats.sort((a, b) => a - b),
        strands,
        rank,
      );
    }
  }

  #isBetter(strands: boolean, rank: number): boolean {
    return strands === this.#bestStrands ? rank < this.#bestRank : !strands;
  }

  #offer(seats: SeatId[], strands: boolean, rank: number): void {
    // A party takes one wheelchair space, and leaves the others for those who need them.
    if (this.#wish.wheelchair && seats.filter((seat) => this.#isSpace(seat)).length !== 1) return;
    this.best = seats;
    this.#bestStrands = strands;
    this.#bestRank = rank;
  }

  #isSpace(seat: SeatId): boolean {
    return (this.#hall.seats.marks[seat] & SEAT_MARKS.wheelchair) !== 0;
  }
}
