import { brotliCompressSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSvg } from '../../../scheme-engine/import/svg/parse-svg.ts';
import {
  floorsOf,
  polygonContains,
  SEAT_MARKS,
  seatRangeOf,
  toScheme,
} from '../../../scheme-engine/model/index.ts';
import { LANGUAGES } from '../../../src/contract/languages.ts';
import { arena, stadium, theatre } from '../../../src/server/demo/halls/index.ts';
import { crowdedSeats, gapBetween, rowsOf, seatIds, seatIndex, ticketLabels } from './measures.ts';

const halls = {
  theatre: theatre(),
  arena: arena(),
  stadium: stadium(),
  'small stadium': stadium(2_000),
};

describe.each(Object.entries(halls))('the %s', (_, { hall, names }) => {
  const { x, y } = hall.seats;

  it('gives every seat a label of its own', () => {
    expect(new Set(ticketLabels(hall)).size).toBe(hall.seats.count);
  });

  it('has no seats that touch', () => {
    expect(crowdedSeats(hall, 2.3)).toEqual([]);
  });

  it('lists each row seat by seat, without gaps', () => {
    const jumps = rowsOf(hall).flatMap((row) =>
      row.slice(1).filter((id) => gapBetween(hall, id - 1, id) > 2.7),
    );
    expect(jumps).toEqual([]);
  });

  it('leaves room for a label beyond both ends of every row', () => {
    const index = seatIndex(hall);
    const ends = rowsOf(hall).flatMap((row) => [row.slice(0, 2), row.slice(-2).reverse()]);
    const blocked = ends.filter(([end, inner]) => {
      const beyond = 3 / gapBetween(hall, end, inner);
      const labelX = x[end] + (x[end] - x[inner]) * beyond;
      const labelY = y[end] + (y[end] - y[inner]) * beyond;
      return index.neighbors(labelX, labelY, 1, 2.2 * hall.seatRadius).length > 0;
    });
    expect(blocked).toEqual([]);
  });

  it('has zones from A on, with none skipped', () => {
    expect(
      hall.zones
        .filter((zone) => zone !== 'floor')
        .sort()
        .join(''),
    ).toMatch(/^ABC(D(EF?)?)?$/);
  });

  it('translates every Russian name, and keeps the translations distinct', () => {
    const russian = [...hall.sectors, ...hall.standing]
      .map(({ name }) => name)
      .filter((name) => /[а-я]/i.test(name));
    expect(Object.keys(names).sort()).toEqual(russian.sort());
    for (const language of LANGUAGES) {
      expect(new Set(russian.map((name) => names[name][language])).size).toBe(russian.length);
    }
  });

  it('has wheelchair spaces, each with three companion seats beside it', () => {
    const { wheelchair, companion } = SEAT_MARKS;
    const bays = rowsOf(hall)
      .map((row) => row.map((id) => hall.seats.marks[id]))
      .filter((marks) => marks.includes(wheelchair))
      .map((marks) => marks.slice(0, 4).join());
    expect(new Set(bays)).toEqual(new Set([[wheelchair, companion, companion, companion].join()]));
  });

  it('has a well-formed backdrop without text', () => {
    expect(parseSvg(hall.backdrop).root.children.length).toBeGreaterThan(3);
    expect(hall.backdrop).not.toMatch(/<text|NaN|Infinity/);
  });
});

describe('sizes', () => {
  it('seats about 1,700 in the theatre, in front of a stage', () => {
    const { seats, stage } = halls.theatre.hall;
    expect(Math.abs(seats.count - 1_700)).toBeLessThan(85);
    expect(stage.maxY).toBeLessThan(Math.min(...seats.y) + 100);
  });

  it('gives the theatre three floors and some restricted views', () => {
    const { hall } = halls.theatre;
    expect(floorsOf(hall).map(({ name }) => name)).toEqual(['Партер', 'Бельэтаж', 'Балкон']);
    expect(hall.seats.marks).toContain(SEAT_MARKS.restricted);
  });

  it('seats about 12,000 in the arena, around a standing floor', () => {
    const { hall } = halls.arena;
    const [floor] = hall.standing;
    expect(Math.abs(hall.seats.count - 12_000)).toBeLessThan(600);
    expect(hall.stage).not.toBeNull();
    expect(hall.zones[floor.zone]).toBe('floor');
    const onFloor = (id) =>
      polygonContains(floor.outline, { x: hall.seats.x[id], y: hall.seats.y[id] });
    expect(seatIds(hall).filter(onFloor)).toEqual([]);
  });

  it('cuts the stadium into briefly named sectors of some hundreds of seats', () => {
    const { hall } = halls.stadium;
    expect(hall.seats.count).toBe(100_000);
    for (const sector of hall.sectors) {
      const [start, end] = seatRangeOf(hall, sector);
      expect(sector.name).toMatch(/^[A-D]\d{3}$/);
      expect(end - start).toBeGreaterThan(200);
      expect(end - start).toBeLessThan(1_000);
    }
  });

  it('builds a stadium of exactly the size asked for', () => {
    const isExact = (count) => {
      const { hall } = stadium(count);
      expect(hall.seats.count).toBe(count);
      expect(new Set(hall.sectors.map(({ name }) => name)).size).toBe(hall.sectors.length);
    };
    fc.assert(fc.property(fc.integer({ min: 2_000, max: 60_000 }), isExact), {
      seed: 1,
      numRuns: 40,
      examples: [[2_000], [20_000], [1_000_000]],
    });
  });

  it.each([1_999, 1_000_001, 2_000.5, NaN])('refuses a stadium of %d seats', (count) => {
    expect(() => stadium(count)).toThrow(RangeError);
  });

  it('sends the stadium in under 0.9 bytes a seat', () => {
    const packed = brotliCompressSync(toScheme(halls.stadium.hall).seat_numbers);
    expect(packed.length / 100_000).toBeLessThan(0.9);
  });
});
