import type { Point } from '../../model/index.ts';

export const NOBODY = -1;
/** Only a heap of points fills a cell like this, and reading all of it would take quadratic time. */
const FULLEST_CELL = 48;
/** Cells along each side of the widest search. */
const TILE = 16;

/** Cells this many times larger or smaller than those asked for serve as well. */
const FIT = 1.5;

/** Points, or a grid that has read them already. */
export type Places = readonly Point[] | PointGrid;

export type Coordinates = Pick<PointGrid, 'x' | 'y'>;

/**
 * Finds points near a place. Seats are spread evenly, and for them a hashed grid is several times
 * quicker than a tree, both to build and to ask.
 */
export class PointGrid {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** What `near` found, until it is called again. */
  readonly found = new Int32Array(TILE ** 2 * FULLEST_CELL + 1);
  readonly #cellsPerUnit: number;
  /** The points, cell by cell, and where each cell's slot starts among them. */
  readonly #members: Int32Array;
  readonly #starts: Int32Array;

  /** No two points are within this of each other, as far as is known. */
  #clearance = -1;

  /** The grid itself, if its cells are about that size. */
  static of(places: Places, cellSize: number): PointGrid {
    if (!(places instanceof PointGrid)) return new PointGrid(places, cellSize);
    const ratio = cellSize * places.#cellsPerUnit;
    return ratio < FIT && ratio > 1 / FIT ? places : new PointGrid(places, cellSize);
  }

  constructor(places: Places, cellSize: number) {
    const { x, y } = coordinatesOf(places);
    if (places instanceof PointGrid) this.#clearance = places.#clearance;
    this.x = x;
    this.y = y;
    this.#cellsPerUnit = 1 / cellSize;
    this.#starts = new Int32Array(2 ** Math.ceil(Math.log2(2 * x.length + TILE ** 2)) + 1);
    this.#members = new Int32Array(x.length);
    this.#file();
  }

  /** Fills the start of `found` with the points within `reach`, a few cells, and counts them. */
  near(x: number, y: number, reach: number): number {
    const { x: xs, y: ys, found } = this;
    const members = this.#members;
    const starts = this.#starts;
    const scale = this.#cellsPerUnit;
    const left = Math.floor((x - reach) * scale);
    const top = Math.floor((y - reach) * scale);
    const columns = Math.min(TILE, Math.floor((x + reach) * scale) - left + 1);
    const lines = Math.min(TILE, Math.floor((y + reach) * scale) - top + 1);
    let count = 0;
    for (let line = 0; line < lines; line++) {
      // The cells of a line follow one another as far as the edge of their tile.
      for (let column = 0, span = 0; column < columns; column += span) {
        span = Math.min(columns - column, TILE - ((left + column) & (TILE - 1)));
        const slot = this.#slotOf(left + column, top + line);
        for (let k = starts[slot], end = starts[slot + span]; k < end; k++) {
          const i = members[k];
          const across = xs[i] - x;
          const down = ys[i] - y;
          // Quicker than an `if`, whose outcome the processor cannot foresee.
          found[count] = i;
          count += Number(across * across + down * down <= reach * reach);
        }
      }
    }
    return count;
  }

  /** Visits the points within `reach` of each other, in the order of the later one. */
  forEachPair(reach: number, visit: (later: number, earlier: number) => void): void {
    if (reach <= this.#clearance) return;
    const { x, y, found } = this;
    let isClear = true;
    for (let i = 0; i < x.length; i++) {
      const count = this.near(x[i], y[i], reach);
      if (count > 1) isClear = false;
      for (let k = 0; k < count; k++) if (found[k] < i) visit(i, found[k]);
    }
    if (isClear) this.#clearance = reach;
  }

  within({ x, y }: Point, reach: number): number[] {
    const count = this.near(x, y, reach);
    const points: number[] = [];
    for (let k = 0; k < count; k++) points.push(this.found[k]);
    return points;
  }

  nearest(point: Point, reach: number, except = NOBODY): number {
    let best = NOBODY;
    let bestSquare = Infinity;
    for (let k = this.near(point.x, point.y, reach) - 1; k >= 0; k--) {
      const i = this.found[k];
      const square = (this.x[i] - point.x) ** 2 + (this.y[i] - point.y) ** 2;
      if (i === except || square > bestSquare) continue;
      best = i;
      bestSquare = square;
    }
    return best;
  }

  /** A counting sort, which leaves out what overfills a cell. */
  #file(): void {
    const { x, y } = this;
    const starts = this.#starts;
    const scale = this.#cellsPerUnit;
    const slots = new Int32Array(x.length);
    for (let i = 0; i < x.length; i++) {
      const slot = this.#slotOf(Math.floor(x[i] * scale), Math.floor(y[i] * scale));
      slots[i] = starts[slot] < FULLEST_CELL ? slot : NOBODY;
      if (slots[i] !== NOBODY) starts[slot]++;
    }
    for (let slot = 1; slot < starts.length; slot++) starts[slot] += starts[slot - 1];
    for (let i = x.length - 1; i >= 0; i--) {
      if (slots[i] !== NOBODY) this.#members[--starts[slots[i]]] = i;
    }
  }

  #slotOf(column: number, line: number): number {
    return hashOfCell(column, line) & (this.#starts.length - 2);
  }
}

/** Keeps a tile of 16 by 16 cells together in memory. No two cells of one search share a slot. */
export function hashOfCell(column: number, line: number): number {
  const tile = Math.imul(column >> 4, 0x9e3779b1) ^ Math.imul(line >> 4, 0x85ebca6b);
  return ((tile >>> 12) << 8) | ((line & 15) << 4) | (column & 15);
}

export function coordinatesOf(points: Places): Coordinates {
  if (points instanceof PointGrid) return points;
  const x = new Float64Array(points.length);
  const y = new Float64Array(points.length);
  for (let i = 0; i < points.length; i++) {
    x[i] = points[i].x;
    y[i] = points[i].y;
  }
  return { x, y };
}
