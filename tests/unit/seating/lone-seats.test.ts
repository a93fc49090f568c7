import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loneSeatFix, strandedSeats } from '../../../scheme-engine/seating/index.ts';
import { testHall } from '../../support/test-catalog.ts';
import { arbitrarySale, plainlyStranded, windowsOf } from './arbitrary-sale.ts';

const SEEDED = { seed: 6, numRuns: 600 };
const rising = (a: number, b: number) => a - b;

/** A sale, and some of its free seats that have no mark. */
const arbitraryChoice = arbitrarySale.chain((sale) => {
  const plain = sale.benches
    .flat()
    .filter((seat) => sale.isFree(seat) && !sale.hall.seats.marks[seat]);
  return fc
    .subarray(plain, { maxLength: Math.min(5, plain.length) })
    .map((chosen) => ({ ...sale, chosen }));
});

test('a pair one seat from the aisle is moved up to it', () => {
  const hall = testHall();
  const fix = loneSeatFix(hall, (seat) => seat < 5, [1, 2], hall.seats.zone);
  expect(fix).toEqual({ stranded: [0], release: [2], take: [0] });
});

test('the rule yields when there is no other choice', () => {
  const hall = testHall();
  expect(strandedSeats(hall, (seat) => seat < 3, [0, 1])).toEqual([2]);
  expect(loneSeatFix(hall, (seat) => seat < 3, [0, 1], hall.seats.zone)).toBeNull();
});

test('stranded seats are those that a plain look at the neighbours finds', () => {
  fc.assert(
    fc.property(arbitraryChoice, ({ hall, benches, isFree, chosen }) => {
      const expected = plainlyStranded(benches, isFree, chosen).filter(
        (s) => !(hall.seats.marks[s] & 3),
      );
      expect(strandedSeats(hall, isFree, chosen)).toEqual(expected);
    }),
    SEEDED,
  );
});

test('a fix takes free seats at the same prices, strands fewer, and needs no further fix', () => {
  fc.assert(
    fc.property(arbitraryChoice, ({ hall, isFree, chosen }) => {
      const tiers = hall.seats.zone;
      const fix = loneSeatFix(hall, isFree, chosen, tiers);
      fc.pre(fix !== null);
      const fixed = [...chosen.filter((seat) => !fix.release.includes(seat)), ...fix.take];
      expect(fix.take.every(isFree)).toBe(true);
      expect(fix.take.map((seat) => tiers[seat])).toEqual(fix.release.map((seat) => tiers[seat]));
      expect(new Set(fixed).size).toBe(chosen.length);
      expect(strandedSeats(hall, isFree, fixed).length).toBeLessThan(
        strandedSeats(hall, isFree, chosen).length,
      );
      expect(loneSeatFix(hall, isFree, fixed, tiers)).toBeNull();
    }),
    SEEDED,
  );
});

test('a block that strands a seat is fixed exactly when a like block strands none', () => {
  fc.assert(
    fc.property(
      arbitrarySale,
      fc.integer({ min: 1, max: 4 }),
      ({ hall, benches, isFree }, count) => {
        const { zone, marks } = hall.seats;
        const blocks = windowsOf(benches, count).filter((b) =>
          b.every((s) => isFree(s) && !marks[s]),
        );
        const strands = (block: number[]) => strandedSeats(hall, isFree, block).length > 0;
        const prices = (block: number[]) =>
          block
            .map((seat) => zone[seat])
            .sort(rising)
            .join();
        for (const block of blocks.filter(strands)) {
          const hasOther = blocks.some(
            (other) => prices(other) === prices(block) && !strands(other),
          );
          expect(loneSeatFix(hall, isFree, block, zone) !== null).toBe(hasOther);
        }
      },
    ),
    SEEDED,
  );
});
