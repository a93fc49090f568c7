import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxOfPoints, buildHall, indexOf, pickPlace } from '../../../scheme-engine/model/index.ts';
import { arbitraryHall, arbitraryPoint, between, SEEDED, seatsOf } from './arbitrary-hall.ts';

function pickByScanning(hall, { x, y }, forgiveness) {
  const [nearest] = seatsOf(hall)
    .map((seat) => ({ id: seat.id, square: (seat.x - x) ** 2 + (seat.y - y) ** 2 }))
    .toSorted((a, b) => a.square - b.square);
  if (nearest.square <= hall.seatRadius ** 2) return nearest.id;
  const area = hall.standing.findLastIndex(
    ({ outline: [corner, , opposite] }) =>
      x >= corner.x && x < opposite.x && y >= corner.y && y < opposite.y,
  );
  if (area >= 0) return hall.seats.count + area;
  return nearest.square <= (hall.seatRadius + forgiveness) ** 2 ? nearest.id : null;
}

describe('the spatial index', () => {
  it('picks what a plain scan picks', () => {
    const taps = fc.array(fc.tuple(fc.nat(), between(-8, 8), between(-8, 8), between(0, 6)), {
      minLength: 30,
    });
    fc.assert(
      fc.property(arbitraryHall, taps, arbitraryPoint, (hall, nearSeats, anywhere) => {
        for (const [n, across, down, forgiveness] of nearSeats) {
          const seat = n % hall.seats.count;
          for (const { x, y } of [{ x: hall.seats.x[seat], y: hall.seats.y[seat] }, anywhere]) {
            const tap = { x: x + across, y: y + down };
            expect(pickPlace(hall, tap, forgiveness)).toBe(pickByScanning(hall, tap, forgiveness));
          }
        }
      }),
      SEEDED,
    );
  });

  it('finds the seats in a box that a plain scan finds', () => {
    fc.assert(
      fc.property(arbitraryHall, arbitraryPoint, arbitraryPoint, (hall, a, b) => {
        const box = boxOfPoints([a, b]);
        const found = [];
        indexOf(hall).forEachSeat(box, (seat) => found.push(seat));
        const scanned = seatsOf(hall).filter(
          ({ x, y }) => x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY,
        );
        expect(found).toEqual(scanned.map(({ id }) => id));
      }),
      SEEDED,
    );
  });

  it('picks the floor of a hall that has no seats', () => {
    const outline = [
      { x: 0, y: 0 },
      { x: 9, y: 0 },
      { x: 0, y: 9 },
    ];
    const standing = [{ name: 'Floor', capacity: 9, zone: 'floor', outline }];
    const hall = buildHall({ backdrop: '', seatRadius: 1, sectors: [], standing });
    expect(pickPlace(hall, { x: 2, y: 2 }, 1)).toBe(0);
    expect(pickPlace(hall, { x: 8, y: 8 }, 1)).toBeNull();
  });
});
