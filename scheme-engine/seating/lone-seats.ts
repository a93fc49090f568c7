import { type Hall, SEAT_MARKS, type SeatId, sectorOf } from '../model/index.ts';
import {
  type Bench,
  benchesOf,
  distance,
  forEachStretch,
  seatsFrom,
  type SeatTest,
} from './benches.ts';

export interface LoneSeatFix {
  /** The seats that the fix saves from being left alone. */
  readonly stranded: SeatId[];
  /** `take[i]` replaces `release[i]`, and costs the same. */
  readonly release: SeatId[];
  readonly take: SeatId[];
}

/** The chosen seats within one run of seats that are free or chosen. */
interface Group {
  readonly seats: SeatId[];
  readonly stranded: SeatId[];
  readonly sectorBenches: readonly Bench[];
}

const ACCESSIBLE = SEAT_MARKS.wheelchair | SEAT_MARKS.companion;

/**
 * Free seats that the choice leaves with no free neighbour. Tables are exempt, and so is anyone
 * who sits in or beside a wheelchair space.
 */
export function strandedSeats(hall: Hall, isFree: SeatTest, chosen: readonly SeatId[]): SeatId[] {
  return strandingGroups(hall, isFree, new Set(chosen)).flatMap(({ stranded }) => stranded);
}

/**
 * Moves each group that strands a seat to the nearest block, in its sector and at its prices, that
 * strands none. Null if no seat is stranded, or if there is no such block: then the rule yields.
 */
export function loneSeatFix(
  hall: Hall,
  isFreeToOthers: SeatTest,
  chosen: readonly SeatId[],
  tiers: ArrayLike<number>,
): LoneSeatFix | null {
  const original = new Set(chosen);
  const isFree: SeatTest = (seat) => original.has(seat) || isFreeToOthers(seat);
  const choice = new Set(chosen);
  const stranded: SeatId[] = [];
  // A move can make room for a group that had none, so each one starts the search again.
  for (let moved = true; moved;) {
    moved = strandingGroups(hall, isFree, choice).some((group) => {
      const block = nearestBlock(hall, isFree, choice, group, tiers);
      if (!block) return false;
      for (const seat of group.seats) choice.delete(seat);
      for (const seat of block) choice.add(seat);
      stranded.push(...group.stranded);
      return true;
    });
  }
  if (stranded.length === 0) return null;
  const byTier = (a: SeatId, b: SeatId): number => tiers[a] - tiers[b] || a - b;
  return {
    stranded,
    release: chosen.filter((seat) => !choice.has(seat)).sort(byTier),
    take: [...choice].filter((seat) => !original.has(seat)).sort(byTier),
  };
}

function strandingGroups(hall: Hall, isFree: SeatTest, choice: ReadonlySet<SeatId>): Group[] {
  const seats = [...choice].filter((seat) => seat < hall.seats.count).sort((a, b) => a - b);
  const groups: Group[] = [];
  for (const sector of new Set(seats.map((seat) => sectorOf(hall, seat)))) {
    const sectorBenches = benchesOf(hall)[hall.sectors.indexOf(sector)];
    for (const bench of sectorBenches) {
      if (bench.isTable || !seats.some((seat) => seat >= bench.start && seat < bench.end)) continue;
      forEachStretch(
        bench,
        (seat) => choice.has(seat) || isFree(seat),
        (start, end) => {
          const own = seats.filter((seat) => seat >= start && seat < end);
          const stranded = loneIn(hall, start, end, (seat) => choice.has(seat));
          const isExempt = own.some((seat) => hall.seats.marks[seat] & ACCESSIBLE);
          if (own.length > 0 && stranded.length > 0 && !isExempt) {
            groups.push({ seats: own, stranded, sectorBenches });
          }
        },
      );
    }
  }
  return groups;
}

function loneIn({ seats }: Hall, start: SeatId, end: SeatId, isChosen: SeatTest): SeatId[] {
  const lone: SeatId[] = [];
  forEachStretch(
    { start, end },
    (seat) => !isChosen(seat),
    (first, after) => {
      if (after - first === 1 && !(seats.marks[first] & ACCESSIBLE)) lone.push(first);
    },
  );
  return lone;
}

function nearestBlock(
  hall: Hall,
  isFree: SeatTest,
  choice: ReadonlySet<SeatId>,
  { seats, sectorBenches }: Group,
  tiers: ArrayLike<number>,
): SeatId[] | undefined {
  const staysChosen: SeatTest = (seat) => choice.has(seat) && !seats.includes(seat);
  const kindOf = (block: readonly SeatId[]): string =>
    block
      .map((seat) => `${tiers[seat]}/${hall.seats.marks[seat]}`)
      .sort()
      .join();
  const kind = kindOf(seats);
  const options: { first: SeatId; start: SeatId; end: SeatId; cost: number }[] = [];
  for (const bench of sectorBenches.filter(({ isTable }) => !isTable)) {
    forEachStretch(bench, isFree, (start, end) => {
      // Sliding along the row is the smallest surprise, so other rows count as further.
      const weight = start <= seats[0] && seats[0] < end ? 1 : 3;
      for (let first = start; first + seats.length <= end; first++) {
        const cost = seats.reduce((sum, seat, i) => sum + distance(hall, seat, first + i), 0);
        options.push({ first, start, end, cost: weight * cost });
      }
    });
  }
  for (const { first, start, end } of options.sort((a, b) => a.cost - b.cost)) {
    const block = seatsFrom(first, first + seats.length);
    if (block.some(staysChosen) || kindOf(block) !== kind) continue;
    const isChosen: SeatTest = (seat) => block.includes(seat) || staysChosen(seat);
    if (loneIn(hall, start, end, isChosen).length === 0) return block;
  }
  return undefined;
}
