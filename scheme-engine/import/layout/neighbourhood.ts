import { groupBy } from '../statistics.ts';
import { NOBODY, type Places, PointGrid } from './point-grid.ts';

export const NEIGHBOURS = 8;

/** In usual spacings. Most seats find enough neighbours in the first, cheaper search. */
const REACHES = [2.05, 4];
const SAME_PLACE = 0.2;

/**
 * Each seat's nearest few, which is all that guessing rows and sectors looks at. They are searched
 * for when first asked for, and for most seats of a tidy drawing that is never.
 */
export class Neighbourhood {
  readonly count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /**
   * By slot. Each seat has `NEIGHBOURS` of them, nearest first. Spare ones hold `NOBODY`. This and
   * `gaps` are replaced as they grow, so take them after asking for the slots.
   */
  neighbours = new Int32Array(0);
  /** The distance to the neighbour in each slot; Infinity in spare ones. */
  gaps = new Float32Array(0);
  /** An earlier seat in the same place, or `NOBODY`. A seat that has one is nobody's neighbour. */
  readonly twins: Int32Array;
  readonly #grid: PointGrid;
  readonly #spacing: number;
  readonly #firstSlots: Int32Array;
  /** 0 until it is known. */
  readonly #pitches: Float32Array;
  #usedSlots = 0;

  constructor(places: Places, spacing: number) {
    const grid = (this.#grid = PointGrid.of(places, REACHES[0] * spacing));
    const count = (this.count = grid.x.length);
    this.#spacing = spacing;
    this.x = grid.x;
    this.y = grid.y;
    this.#firstSlots = new Int32Array(count).fill(NOBODY);
    this.#pitches = new Float32Array(count);
    const twins = (this.twins = new Int32Array(count).fill(NOBODY));
    grid.forEachPair(SAME_PLACE * spacing, (seat, earlier) => {
      const isFirst = twins[seat] === NOBODY || earlier < twins[seat];
      if (isFirst && twins[earlier] === NOBODY) twins[seat] = earlier;
    });
  }

  /** The first of a seat's slots. */
  slotsOf(seat: number): number {
    if (!this.isSearched(seat)) this.#search(seat);
    return this.#firstSlots[seat];
  }

  neighboursOf(seat: number): Int32Array {
    const first = this.slotsOf(seat);
    return this.neighbours.subarray(first, first + NEIGHBOURS).filter((other) => other !== NOBODY);
  }

  /** The later seats in the same place, for each seat that has any. */
  twinsOf(): Map<number, number[]> {
    const stacked: number[] = [];
    for (let seat = 0; seat < this.count; seat++)
      if (this.twins[seat] !== NOBODY) stacked.push(seat);
    return groupBy(stacked, (seat) => this.twins[seat]);
  }

  isSearched(seat: number): boolean {
    return this.#firstSlots[seat] !== NOBODY;
  }

  /** The distance to a seat's nearest neighbour. */
  pitchAt(seat: number): number {
    if (this.#pitches[seat] === 0) {
      const nearest = this.slotsOf(seat);
      this.#pitches[seat] = this.gaps[nearest];
    }
    return this.#pitches[seat];
  }

  /** Spares a seat the search for its nearest neighbour. */
  assumePitch(seat: number, pitch: number): void {
    this.#pitches[seat] ||= pitch;
  }

  #grow(): void {
    const { neighbours, gaps } = this;
    const length = 2 * neighbours.length || NEIGHBOURS * Math.ceil(this.count / 8);
    this.neighbours = new Int32Array(length);
    this.gaps = new Float32Array(length);
    this.neighbours.set(neighbours);
    this.gaps.set(gaps);
  }

  #search(seat: number): void {
    if (this.#usedSlots === this.neighbours.length) this.#grow();
    const { x, y, neighbours, gaps, twins } = this;
    const first = (this.#firstSlots[seat] = this.#usedSlots);
    for (; this.#usedSlots < first + NEIGHBOURS; this.#usedSlots++) {
      neighbours[this.#usedSlots] = NOBODY;
      gaps[this.#usedSlots] = Infinity;
    }
    if (twins[seat] !== NOBODY) return;
    const grid = this.#grid;
    let near = grid.near(x[seat], y[seat], REACHES[0] * this.#spacing);
    if (near <= NEIGHBOURS / 2 + 1) near = grid.near(x[seat], y[seat], REACHES[1] * this.#spacing);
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
}

/** A unit vector for each seat. */
export interface Directions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}
