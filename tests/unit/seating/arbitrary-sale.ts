import fc from 'fast-check';
import { buildHall } from '../../../scheme-engine/model/index.ts';

const seat = fc.record({
  free: fc.integer({ min: 0, max: 9 }).map((n) => n < 7),
  zone: fc.constantFrom('A', 'A', 'A', 'B'),
  marks: fc.constantFrom(...Array(12).fill(0), 1, 2, 4),
});
const bench = fc.array(seat, { minLength: 4, maxLength: 8 });

/** Rows of one or two benches with an aisle between, and which seats each bench has. */
export const arbitrarySale = fc
  .array(fc.array(bench, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 4 })
  .map((rows) => {
    let id = 0;
    const benches = rows.flat().map((seats) => seats.map(() => id++));
    const hall = buildHall({
      backdrop: '',
      seatRadius: 1,
      stage: { minX: 10, minY: -20, maxX: 40, maxY: -10 },
      standing: [],
      sectors: [
        {
          name: 'Stalls',
          rows: rows.map((row, r) => ({
            label: String(r + 1),
            seats: row
              .flatMap((seats, aisles) => seats.map((one) => ({ ...one, aisles })))
              .map((one, i) => ({ ...one, x: 3 * i + 4 * one.aisles, y: 4 * r, label: `${i}` })),
          })),
        },
      ],
    });
    const free = rows.flat(2).map((one) => one.free);
    return { hall, benches, isFree: (one: number) => free[one] };
  });

export const windowsOf = (benches: number[][], count: number) =>
  benches.flatMap((seats) =>
    seats.map((_, i) => seats.slice(i, i + count)).filter(({ length }) => length === count),
  );

/** Free seats beside the choice whose neighbours are all gone. */
export function plainlyStranded(
  benches: number[][],
  isFree: (s: number) => boolean,
  choice: number[],
) {
  const isLeft = (one?: number) => one !== undefined && isFree(one) && !choice.includes(one);
  return benches.flatMap((seats) =>
    seats.filter((one, i) => {
      const sides = [seats[i - 1], seats[i + 1]];
      return isLeft(one) && !sides.some(isLeft) && sides.some((side) => choice.includes(side));
    }),
  );
}
