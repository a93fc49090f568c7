import { type Hall, oncePerHall, type SeatId, seatRangeOf } from '../model/index.ts';

/** A gap this many times the usual distance between seats is an aisle. */
const AISLE = 1.5;
/** A row with fewer gaps cannot tell what is usual, and goes by its sector. */
const TELLING_GAPS = 4;

/** Neighbours from `start` up to `end`: a row between aisles, or the seats round a table. */
export interface Bench {
  readonly start: SeatId;
  readonly end: SeatId;
  readonly isTable: boolean;
}

export type SeatTest = (seat: SeatId) => boolean;

/** Each sector's benches, in order of seat id. */
export const benchesOf = oncePerHall((hall: Hall): readonly (readonly Bench[])[] => {
  const { rows, seats } = hall;
  const gaps = new Float32Array(seats.count);
  for (let seat = 0; seat + 1 < seats.count; seat++) gaps[seat] = distance(hall, seat, seat + 1);

  return hall.sectors.map((sector) => {
    const [first, last] = seatRangeOf(hall, sector);
    // The steps from row to row are among these, but are too few to move the median.
    const sectorGap = lowerMedian(gaps.slice(first, last - 1));
    const benches: Bench[] = [];
    for (let row = sector.firstRow; row < sector.firstRow + sector.rowCount; row++) {
      const isTable = rows.isTable[row] === 1;
      const end = rows.firstSeat[row + 1];
      let start = rows.firstSeat[row];
      const usual =
        end - start > TELLING_GAPS ? lowerMedian(gaps.slice(start, end - 1)) : sectorGap;
      for (let seat = start + 1; seat <= end; seat++) {
        if (seat < end && (isTable || gaps[seat - 1] <= AISLE * usual)) continue;
        benches.push({ start, end: seat, isTable });
        start = seat;
      }
    }
    return benches;
  });
});

export function distance({ seats: { x, y } }: Hall, a: SeatId, b: SeatId): number {
  return Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
}

const lowerMedian = (values: Float32Array): number => values.sort()[(values.length - 1) >> 1] ?? 0;

/** Visits each longest run of the bench's seats that all pass the test. */
export function forEachStretch(
  bench: Pick<Bench, 'start' | 'end'>,
  passes: SeatTest,
  visit: (start: SeatId, end: SeatId) => void,
): void {
  let start = bench.start;
  for (let seat = start; seat <= bench.end; seat++) {
    if (seat < bench.end && passes(seat)) continue;
    if (seat > start) visit(start, seat);
    start = seat + 1;
  }
}

export const seatsFrom = (start: SeatId, end: SeatId): SeatId[] =>
  Array.from({ length: end - start }, (_, i) => start + i);
