import { distance } from '../model/along-row.ts';
import { type Box, boxCentre, type Point, type RowDraft } from '../model/index.ts';

/** Front, back, left and right, for those who sit in some rows of one sector. */
export interface Facing {
  /** Grows from the front to the back. */
  readonly depthOf: (row: RowDraft) => number;
  readonly leftToRight: <Seat extends Point>(seats: readonly Seat[]) => readonly Seat[];
}

/** In seats either way: a longer chord evens out the wobble of a hand-drawn row. */
const CHORD = 2;

/**
 * Everything is measured against the longest row, so curved rows keep their order and no row turns
 * against its neighbours. People face the stage; without one, the first row; failing that, up.
 */
export function facingOf(rows: readonly RowDraft[], stage: Box | undefined): Facing {
  const longest = rows.reduce((a, b) => (b.seats.length > a.seats.length ? b : a)).seats;
  // Folding seats down an aisle are rows of one, which need a second point to have a direction.
  const seats = longest.length > 1 ? longest : [longest[0], { ...longest[0], x: longest[0].x + 1 }];
  const [first, last] = [rows[0], rows[rows.length - 1]].map((row) => middleOf(row.seats));
  const middle = seats.length >> 1;
  const lead = stage
    ? aheadOf(seats, middle, boxCentre(stage))
    : ahead(seats, first) - ahead(seats, last);
  const guide = (lead || wayAt(seats, middle).x) < 0 ? seats.toReversed() : seats;

  return {
    depthOf: (row) => -ahead(guide, middleOf(row.seats)),
    leftToRight(row) {
      const own = wayAt(row, row.length >> 1);
      const right = wayAt(guide, nearestIn(guide, middleOf(row)));
      return own.x * right.x + own.y * right.y < 0 ? row.toReversed() : row;
    },
  };
}

const middleOf = (seats: readonly Point[]): Point => seats[seats.length >> 1];

/** The unit vector along a row at one of its seats. A lone seat's row runs to the right. */
export function wayAt(seats: readonly Point[], index: number): Point {
  const from = seats[Math.max(0, index - CHORD)];
  const to = seats[Math.min(seats.length - 1, index + CHORD)];
  const length = distance(from, to);
  return length === 0
    ? { x: 1, y: 0 }
    : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function nearestIn(seats: readonly Point[], point: Point): number {
  let nearest = 0;
  for (let i = 1; i < seats.length; i++) {
    if (distance(seats[i], point) < distance(seats[nearest], point)) nearest = i;
  }
  return nearest;
}

/** How far a point lies in front of one seat of a row that runs from left to right. */
function aheadOf(seats: readonly Point[], index: number, { x, y }: Point): number {
  const way = wayAt(seats, index);
  return (x - seats[index].x) * way.y - (y - seats[index].y) * way.x;
}

const ahead = (seats: readonly Point[], point: Point): number =>
  aheadOf(seats, nearestIn(seats, point), point);
