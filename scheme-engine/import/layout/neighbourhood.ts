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
  const { x, y, found } = grid;
  const twins = new Int32Array(count).fill(NOBODY);
  for (let seat = 0; seat < count; seat++) {
    for (let k = grid.near(x[seat], y[seat], SAME_PLACE * spacing) - 1; k >= 0; k--) {
      if (found[k] < seat && twins[found[k]] === NOBODY) twins[seat] = found[k];
    }
  }

  const neighbours = new Int32Array(NEIGHBOURS * count).fill(NOBODY);
  const gaps = new Float32Array(NEIGHBOURS * count).fill(Infinity);
  for (let seat = 0; seat < count; seat++) {
    if (twins[seat] !== NOBODY) continue;
    let near = grid.near(x[seat], y[seat], REACHES[0] * spacing);
    if (near <= NEIGHBOURS / 2 + 1) near = grid.near(x[seat], y[seat], REACHES[1] * spacing);
    const first = NEIGHBOURS * seat;
    for (let k = 0; k < near; k++) {
      const other = found[k];
      if (other === seat || twins[other] !== NOBODY) continue;
      const gap = Math.sqrt((x[other] - x[seat]) ** 2 + (y[other] - y[seat]) ** 2);
      let slot = first + NEIGHBOURS - 1;
      if (gap >= gaps[slot] || gap === 0) continue;
      for (; slot > first && gaps[slot - 1] > gap; slot--) {
        gaps[slot] = gaps[slot - 1];
        neighbours[slot] = neighbours[slot - 1];
      }
      gaps[slot] = gap;
      neighbours[slot] = other;
    }
  }
  return { count, x, y, neighbours, gaps, twins };
}

/** The distance to a seat's nearest neighbour. */
export const pitchAt = ({ gaps }: Neighbourhood, seat: number): number => gaps[NEIGHBOURS * seat];

/** A unit vector for each seat. */
export interface Directions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}
