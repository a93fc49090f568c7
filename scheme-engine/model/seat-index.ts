import Flatbush from 'flatbush';
import { type Box, boxOfRange, growBox, type Point, polygonContains } from './geometry.ts';
import type { Hall, SeatId } from './hall.ts';
import { oncePerHall } from './once-per-hall.ts';

/**
 * The index holds short runs of neighbours in a row, not single seats. It builds many times
 * faster, and what it finds is a range of the typed arrays, which a painter reads in order.
 */
const RUN_LENGTH = 24;

export type RunVisitor = (start: SeatId, end: SeatId, row: number) => void;

export class SeatIndex {
  readonly #x: Float32Array;
  readonly #y: Float32Array;
  readonly #runStart: number[] = [];
  readonly #runRow: number[] = [];
  readonly #tree: Flatbush | undefined;

  constructor({ rows, seats }: Pick<Hall, 'rows' | 'seats'>) {
    this.#x = seats.x;
    this.#y = seats.y;
    for (let row = 0; row < rows.label.length; row++) {
      for (let seat = rows.firstSeat[row]; seat < rows.firstSeat[row + 1]; seat += RUN_LENGTH) {
        this.#runStart.push(seat);
        this.#runRow.push(row);
      }
    }
    this.#runStart.push(seats.count);
    if (seats.count === 0) return;

    this.#tree = new Flatbush(this.#runRow.length, 16, Float32Array);
    for (let run = 0; run < this.#runRow.length; run++) {
      const box = boxOfRange(seats.x, seats.y, this.#runStart[run], this.#runStart[run + 1]);
      this.#tree.add(box.minX, box.minY, box.maxX, box.maxY);
    }
    this.#tree.finish();
  }

  /** Visits, in order of seat id, every run with a centre in the box, and a few that come close. */
  forEachRun({ minX, minY, maxX, maxY }: Box, visit: RunVisitor): void {
    const found = new Uint32Array(this.#tree?.search(minX, minY, maxX, maxY) ?? []).sort();
    for (const run of found) visit(this.#runStart[run], this.#runStart[run + 1], this.#runRow[run]);
  }

  /** Visits, in order of id, exactly the seats with a centre in the box. */
  forEachSeat(box: Box, visit: (seat: SeatId) => void): void {
    const { minX, minY, maxX, maxY } = box;
    const xs = this.#x;
    const ys = this.#y;
    this.forEachRun(box, (start, end) => {
      for (let seat = start; seat < end; seat++) {
        if (xs[seat] >= minX && xs[seat] <= maxX && ys[seat] >= minY && ys[seat] <= maxY)
          visit(seat);
      }
    });
  }

  /** Whether some seat's centre is less than `reach` from the box. */
  hasSeatNear(box: Box, reach: number): boolean {
    let found = false;
    this.forEachSeat(growBox(box, reach), (seat) => {
      const across = Math.max(0, box.minX - this.#x[seat], this.#x[seat] - box.maxX);
      const down = Math.max(0, box.minY - this.#y[seat], this.#y[seat] - box.maxY);
      found ||= across ** 2 + down ** 2 < reach ** 2;
    });
    return found;
  }

  /** The seat whose centre is nearest and no further than `reach`. The lowest id wins a tie. */
  nearest({ x, y }: Point, reach: number): SeatId | null {
    let best: SeatId | null = null;
    let bestSquare = Infinity;
    this.forEachSeat(growBox({ minX: x, minY: y, maxX: x, maxY: y }, reach), (seat) => {
      const square = (this.#x[seat] - x) ** 2 + (this.#y[seat] - y) ** 2;
      if (square < bestSquare && square <= reach ** 2) {
        best = seat;
        bestSquare = square;
      }
    });
    return best;
  }
}

export const indexOf = oncePerHall((hall) => new SeatIndex(hall));

/**
 * What a tap means: the seat under it, else the standing area under it, else the nearest seat that
 * it missed by no more than `forgiveness`.
 */
export function pickPlace(hall: Hall, point: Point, forgiveness: number): SeatId | null {
  const index = indexOf(hall);
  const hit = index.nearest(point, hall.seatRadius);
  if (hit !== null) return hit;
  const area = hall.standing.findLastIndex(({ outline }) => polygonContains(outline, point));
  if (area >= 0) return hall.seats.count + area;
  return index.nearest(point, hall.seatRadius + forgiveness);
}
