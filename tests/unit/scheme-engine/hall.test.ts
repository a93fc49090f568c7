import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  buildHall,
  HallError,
  labelsOf,
  parseScheme,
  toScheme,
  zoneOf,
} from '../../../scheme-engine/model/index.ts';
import { arbitraryDraft, arbitraryHall, SEEDED } from './arbitrary-hall.ts';

const draftOf = (seats, changes = {}) => ({
  backdrop: '',
  seatRadius: 1,
  sectors: [{ name: 'Stalls', rows: [{ label: '1', seats }] }],
  standing: [],
  ...changes,
});
const seat = (x, zone = 'A') => ({ x, y: 0, label: '1', zone });

describe('building a hall', () => {
  it('keeps the labels, zone and position of every seat, and numbers standing areas after them', () => {
    fc.assert(
      fc.property(arbitraryDraft, (draft) => {
        const hall = buildHall(draft);
        const drawn = draft.sectors.flatMap(({ name, rows }) =>
          rows.flatMap(({ label, seats }) =>
            seats.map((one) => ({ ...one, sector: name, row: label })),
          ),
        );
        const places = [
          ...drawn.map(({ sector, row, label, zone }) => [sector, row, label, zone]),
          ...draft.standing.map(({ name, zone }) => [name, '', '', zone]),
        ];
        expect(
          places.map((_, id) => [
            ...Object.values(labelsOf(hall, id)),
            hall.zones[zoneOf(hall, id)],
          ]),
        ).toEqual(places);
        const errors = drawn.map(({ x, y }, id) =>
          Math.hypot(x - hall.seats.x[id], y - hall.seats.y[id]),
        );
        expect(Math.max(...errors)).toBeLessThan(draft.seatRadius / 40);
      }),
      SEEDED,
    );
  });

  it.each([
    ['no places', draftOf([]), /no seats/],
    ['seats of no size', draftOf([seat(0)], { seatRadius: 0 }), /radius of 0/],
    ['a position that is no number', draftOf([seat(Number.NaN)]), /NaN/],
    ['a seat too far out to store', draftOf([seat(1e9)]), /from the origin/],
    [
      '256 zones',
      draftOf(Array.from({ length: 256 }, (_, i) => seat(i, `z${i}`))),
      /256 price zones/,
    ],
  ])('refuses %s', (_, draft, message) => {
    expect(() => buildHall(draft)).toThrow(message);
  });
});

describe('a scheme', () => {
  it('parses back into the hall it was made from', () => {
    fc.assert(
      fc.property(arbitraryHall, (hall) => {
        expect(parseScheme(toScheme(hall))).toEqual(hall);
      }),
      SEEDED,
    );
  });

  it('holds seats at opposite limits of reach', () => {
    const hall = buildHall(draftOf([seat(-99_999.3), seat(99_999.7), seat(-99_999.9)]));
    expect(parseScheme(toScheme(hall))).toEqual(hall);
  });

  it('is refused wherever its seats are cut short', () => {
    const scheme = toScheme(buildHall(draftOf([seat(0), seat(3), seat(900)])));
    for (let length = 0; length < scheme.seat_numbers.length; length++) {
      const cut = { ...scheme, seat_numbers: scheme.seat_numbers.slice(0, length) };
      expect(() => parseScheme(cut)).toThrow(HallError);
    }
  });

  it("is refused with another hall's sectors", () => {
    const scheme = toScheme(buildHall(draftOf([seat(0)])));
    expect(() => parseScheme({ ...scheme, sectors: [{ name: '', rows: 2 }] })).toThrow(
      /different halls/,
    );
  });
});
