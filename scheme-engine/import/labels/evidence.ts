import { NEIGHBOURS, Neighbourhood } from '../layout/neighbourhood.ts';
import { NOBODY } from '../layout/point-grid.ts';
import { areNext } from './next-numbers.ts';
import type { DrawnSeat, Seating } from './seating.ts';

/** A number for each distinct value, and `NOBODY` for none, so that labels compare quickly. */
export type Codes = Int32Array;

export function codesOf(values: readonly string[]): Codes {
  const codes = new Map([['', NOBODY]]);
  return new Int32Array(
    values.map((value) => {
      if (!codes.has(value)) codes.set(value, codes.size - 1);
      return codes.get(value) ?? NOBODY;
    }),
  );
}

/** Where a label comes in its sequence, if it is in one: 12 for `12A`, 2 for `B`. */
export function ordinalOf(label: string): number {
  if (/^\p{L}$/u.test(label)) return label.toUpperCase().charCodeAt(0) - 64;
  return /^\d+\p{L}?$/u.test(label) ? Number.parseInt(label, 10) : NaN;
}

/** What the positions of some seats say about the labels that they might have. */
export class Evidence {
  /** By geometry alone: each seat's block, its row within the hall, and that row across aisles. */
  readonly blocks: Codes;
  readonly rows: Codes;
  readonly lines: Codes;
  readonly #hood: Neighbourhood;

  constructor(seating: Seating, seats: readonly DrawnSeat[]) {
    const layout = seating.layoutOf(seats);
    const places = new Map(seats.map((seat, i) => [seat, i]));
    const codesBy = (groups: readonly (readonly DrawnSeat[])[]): Codes => {
      const codes = new Int32Array(seats.length);
      groups.forEach((group, code) =>
        group.forEach((seat) => (codes[places.get(seat) ?? 0] = code)),
      );
      return codes;
    };
    this.blocks = codesBy(layout.blocks.map((block) => block.flat()));
    this.rows = codesBy(layout.blocks.flat());
    this.lines = codesBy(layout.lines());
    this.#hood = new Neighbourhood(seats, seating.facts.spacing.usual);
  }

  /** How often neighbours share a value, within a row and from one row to the next. */
  sameness(codes: Codes): { along: number; across: number } {
    const pairs = [0, 0];
    const same = [0, 0];
    const hood = this.#hood;
    for (let seat = 0; seat < codes.length; seat++) {
      if (codes[seat] === NOBODY) continue;
      for (let slot = hood.slotsOf(seat), end = slot + NEIGHBOURS; slot < end; slot++) {
        const other = hood.neighbours[slot];
        if (other === NOBODY || codes[other] === NOBODY) continue;
        if (this.blocks[seat] !== this.blocks[other]) continue;
        const side = this.rows[seat] === this.rows[other] ? 0 : 1;
        pairs[side]++;
        if (codes[seat] === codes[other]) same[side]++;
      }
    }
    return {
      along: pairs[0] ? same[0] / pairs[0] : 1,
      across: pairs[1] ? same[1] / pairs[1] : 0.5,
    };
  }

  /** The share of seats with a neighbour in the same row whose number is the next, or next but one. */
  sequence(rows: Codes, ordinals: Float64Array): number {
    let count = 0;
    for (let seat = 0; seat < rows.length; seat++) {
      for (let slot = this.#hood.slotsOf(seat), end = slot + NEIGHBOURS; slot < end; slot++) {
        const other = this.#hood.neighbours[slot];
        if (other === NOBODY || rows[other] !== rows[seat]) continue;
        if (!areNext(ordinals[other], ordinals[seat])) continue;
        count++;
        break;
      }
    }
    return count / rows.length;
  }

  /** The share of seats that lie in the main line of the seats with their sector and row. */
  cohesion(sectors: Codes, rows: Codes): number {
    const counts = new Map<number, number>();
    const longest = new Map<number, number>();
    for (let seat = 0; seat < rows.length; seat++) {
      const row = keyOf(sectors[seat], rows[seat]);
      const key = keyOf(row, this.lines[seat]);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      longest.set(row, Math.max(count, longest.get(row) ?? 0));
    }
    return [...longest.values()].reduce((sum, count) => sum + count, 0) / rows.length;
  }
}

/** Above the number of seats that are ever compared. */
const RADIX = 2 ** 13;
const keyOf = (a: number, b: number): number => a * RADIX + b + 1;

/** The share of labels that are distinct. */
export function uniqueness(sectors: Codes, rows: Codes, seats: Codes): number {
  const keys = new Float64Array(rows.length);
  for (let i = 0; i < keys.length; i++) keys[i] = keyOf(keyOf(sectors[i], rows[i]), seats[i]);
  keys.sort();
  let distinct = 0;
  for (let i = 0; i < keys.length; i++) if (keys[i] !== keys[i + 1]) distinct++;
  return distinct / keys.length;
}
