import fc from 'fast-check';
import { buildHall } from '../../../scheme-engine/model/index.ts';

export const SEEDED = { seed: 20_270_102, numRuns: 100 };

export const between = (min, max) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);

export const arbitraryPoint = fc.record({ x: between(-150, 150), y: between(-150, 150) });

/** Curved rows thrown down anywhere, so they cross and pile up as no real plan's do. */
const arbitraryRow = fc
  .record({
    label: fc.constantFrom('', '1', '02', '13A', 'Б'),
    from: arbitraryPoint,
    heading: between(0, 6),
    bend: between(-0.1, 0.1),
    length: fc.integer({ min: 1, max: 60 }),
    firstNumber: fc.constantFrom(1, 95, 1000),
    zone: fc.constantFrom('A', 'B', 'C'),
    marks: fc.constantFrom(0, 0, 0, 1, 2, 5),
    isTable: fc.boolean(),
  })
  .map(({ label, from, heading, bend, length, firstNumber, zone, marks, isTable }) => {
    let { x, y } = from;
    const seats = Array.from({ length }, (_, i) => {
      x += 4.8 * Math.cos(heading + bend * i);
      y += 4.8 * Math.sin(heading + bend * i);
      return { x, y, label: String(firstNumber + i), zone, marks: i % 3 ? 0 : marks };
    });
    return { label, isTable, seats };
  });

export const arbitraryDraft = fc.record({
  backdrop: fc.constant('<path d="M0 0h9"/>'),
  backdropHasLabels: fc.boolean(),
  seatRadius: between(1, 2),
  sectors: fc.array(
    fc.record({
      name: fc.constantFrom('', 'A1', 'Партер', '包厢', 'Upper balcony, left'),
      floor: fc.constantFrom('', '', '', 'Upper'),
      rows: fc.array(arbitraryRow, { minLength: 1, maxLength: 6 }),
    }),
    { minLength: 1, maxLength: 6 },
  ),
  standing: fc.array(
    arbitraryPoint.map(({ x, y }) => ({
      name: 'Floor',
      capacity: 500,
      zone: 'floor',
      outline: [
        { x, y },
        { x: x + 40, y },
        { x: x + 40, y: y + 30 },
        { x, y: y + 30 },
      ],
    })),
    { maxLength: 2 },
  ),
});

export const arbitraryHall = arbitraryDraft.map(buildHall);

export const seatsOf = (hall) =>
  Array.from(hall.seats.x, (x, id) => ({ id, x, y: hall.seats.y[id] }));
