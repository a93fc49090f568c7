import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildHall } from '../../../scheme-engine/model/index.ts';
import { benchesOf, bestSeats, ranksOf } from '../../../scheme-engine/seating/index.ts';
import { arbitrarySale, plainlyStranded, windowsOf } from './arbitrary-sale.ts';

const SEEDED = { seed: 6, numRuns: 400 };

const grid = (rows: number, seats: number, isTable = false) =>
  buildHall({
    backdrop: '',
    seatRadius: 1,
    stage: { minX: 0, minY: -20, maxX: 3 * (seats - 1), maxY: -10 },
    standing: [],
    sectors: [
      {
        name: '',
        rows: Array.from({ length: rows }, (_, r) => ({
          label: `${r}`,
          isTable,
          seats: Array.from({ length: seats }, (_, i) => ({
            x: 3 * i,
            y: 3 * r,
            label: `${i}`,
            zone: '',
          })),
        })),
      },
    ],
  });

test('an aisle parts a row into benches', () => {
  fc.assert(
    fc.property(arbitrarySale, ({ hall, benches }) => {
      const found = benchesOf(hall)[0].map(({ start, end }) => [start, end - 1]);
      expect(found).toEqual(benches.map((seats) => [seats[0], seats.at(-1)]));
    }),
    SEEDED,
  );
});

test('an empty hall gives the middle of the front row', () => {
  expect(bestSeats(grid(5, 10), { count: 4, isFree: () => true })).toEqual([[3, 4, 5, 6]]);
});

test('any seats at one table are together', () => {
  const isFree = (seat: number) => [6, 8, 10].includes(seat);
  expect(bestSeats(grid(2, 6, true), { count: 3, isFree })).toEqual([[6, 8, 10]]);
});

test('a split keeps the party close, rather than in the best seats', () => {
  const isFree = (seat: number) => [4, 5, 80, 81, 90, 91].includes(seat);
  const blocks = bestSeats(grid(10, 10), { count: 4, isFree })!;
  expect(new Set(blocks.flat())).toEqual(new Set([80, 81, 90, 91]));
});

test('the choice is the best that trying every block finds', () => {
  const wish = fc.record({
    count: fc.integer({ min: 1, max: 5 }),
    wheelchair: fc.boolean(),
    cheap: fc.boolean(),
  });
  fc.assert(
    fc.property(arbitrarySale, wish, ({ hall, benches, isFree }, { count, wheelchair, cheap }) => {
      const { marks, zone } = hall.seats;
      const suits = (seat: number) => !cheap || zone[seat] === 0;
      const willDo = (seat: number) =>
        isFree(seat) && suits(seat) && (wheelchair || !(marks[seat] & 3));
      const spacesIn = (seats: number[]) => seats.filter((seat) => marks[seat] & 1).length;
      const score = (block: number[]) =>
        (plainlyStranded(benches, isFree, block).length > 0 ? 1e6 : 0) +
        block.reduce((sum, seat) => sum + ranksOf(hall)[seat], 0);
      const blocks = windowsOf(benches, count).filter(
        (b) => b.every(willDo) && spacesIn(b) === +wheelchair,
      );
      const usable = benches.flat().filter(willDo);
      const enough =
        usable.length - spacesIn(usable) >= count - +wheelchair && spacesIn(usable) >= +wheelchair;

      const found = bestSeats(hall, { count, wheelchair, isFree, suits }) ?? [];
      const seats = found.flat();
      expect(new Set(seats.filter(willDo)).size).toBe(enough ? count : 0);
      expect(seats).toHaveLength(enough ? count : 0);
      expect(spacesIn(seats)).toBe(+(enough && wheelchair));
      for (const block of found) expect(windowsOf(benches, block.length)).toContainEqual(block);
      expect(found.length === 1).toBe(blocks.length > 0);
      expect(found.length === 1 ? score(found[0]) : Infinity).toBeCloseTo(
        Math.min(...blocks.map(score)),
        6,
      );
    }),
    SEEDED,
  );
});
