import type { Point } from '../../model/index.ts';
import { NOBODY, PointGrid } from './point-grid.ts';

export const NEIGHBOURS = 8;

/** Each seat's nearest few, which is all that guessing rows and sectors looks at. */
export interface Neighbourhood {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Seat `s` has the slots from `NEIGHBOURS * s`, nearest first. Spare ones hold `NOBODY`. */
  readonly neighbours: Int32Array;
  /** The distance to the neighbour in each slot; Infinity in spare ones. */
  readonly gaps: Float32Array;
  /** An earlier seat in the same place, or `NOBODY`. A seat that has one is nobody's neighbour. */
  readonly twins: Int32Array;
}

/** In usual spacings. Most seats find enough neighbours in the first, cheaper search. */
const REACHES = [2.05, 4];
const SAME_PLACE = 0.2;

export function neighbourhoodOf(points: readonly Point[], spacing: number): Neighbourhood {
  const count = points.length;
  const grid = new PointGrid(points, REACHES[0] * spacing);
  const hood = {
    count,
    x: grid.x,
    y: grid.y,
    neighbours: new Int32Array(NEIGHBOURS * count).fill(NOBODY),
    gaps: new Float32Array(NEIGHBOURS * count).fill(Infinity),
    twins: new Int32Array(count).fill(NOBODY),
  };
  grid.forEachPair(SAME_PLACE * spacing, (seat, earlier) => {
    const isFirst = hood.twins[seat] === NOBODY || earlier < hood.twins[seat];
    if (isFirst && hood.twins[earlier] === NOBODY) hood.twins[seat] = earlier;
  });
  for (let seat = 0; seat < count; seat++) {
    if (hood.twins[seat] === NOBODY) fillSlots(hood, seat, grid, spacing);
  }
  return hood;
}

function fillSlots(hood: Neighbourhood, seat: number, grid: PointGrid, spacing: number): void {
  const { x, y, neighbours, gaps, twins } = hood;
  let near = grid.near(x[seat], y[seat], REACHES[0] * spacing);
  if (near <= NEIGHBOURS / 2 + 1) near = grid.near(x[seat], y[seat], REACHES[1] * spacing);
  const first = NEIGHBOURS * seat;
  let filled = 0;
  for (let k = 0; k < near; k++) {
    const other = grid.found[k];
    if (other === seat || twins[other] !== NOBODY) continue;
    const gap = Math.sqrt((x[other] - x[seat]) ** 2 + (y[other] - y[seat]) ** 2);
    let slot = first + Math.min(filled, NEIGHBOURS - 1);
    if (gap >= gaps[slot] || gap === 0) continue;
    for (; slot > first && gaps[slot - 1] > gap; slot--) {
      gaps[slot] = gaps[slot - 1];
      neighbours[slot] = neighbours[slot - 1];
    }
    gaps[slot] = gap;
    neighbours[slot] = other;
    filled++;
  }
}

/** The distance to a seat's nearest neighbour. */
export const pitchAt = ({ gaps }: Neighbourhood, seat: number): number => gaps[NEIGHBOURS * seat];

/** A unit vector for each seat. */
export interface Directions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}
