import { describe, expect, it } from 'vitest';
import { buildHall, placeCount, sectorOf } from '../../../scheme-engine/model/index.ts';
import { placeAhead, placeInNextSector } from '../../../scheme-engine/view/keyboard-moves.ts';
import { arena, stadium, theatre } from '../../../src/server/demo/halls/index.ts';

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const any = () => true;

/** Two sectors of two rows of three, with an aisle between them. */
const block = (name, left) => ({
  name,
  rows: [0, 3].map((y) => ({
    label: String(y),
    seats: [0, 3, 6].map((x) => ({ x: left + x, y, label: String(x), zone: 'A' })),
  })),
});
const small = buildHall({
  backdrop: '',
  seatRadius: 1,
  standing: [],
  sectors: [block('A', 0), block('B', 20)],
});

describe('arrow keys', () => {
  it('go along a row, to the next row, across an aisle, and stop at the wall', () => {
    expect([LEFT, RIGHT, UP, DOWN].map((way) => placeAhead(small, 2, way, any))).toEqual([
      1,
      6,
      null,
      5,
    ]);
  });

  it('can skip the places that are not wanted', () => {
    expect(placeAhead(small, 0, RIGHT, (id) => id !== 1)).toBe(2);
  });

  it.for([theatre(), stadium(2000)])('reach every place of a hall', ({ hall }) => {
    const reached = new Set([0]);
    for (const from of reached) {
      for (const way of [LEFT, RIGHT, UP, DOWN])
        reached.add(placeAhead(hall, from, way, any) ?? from);
    }
    expect(reached.size).toBe(placeCount(hall));
  });
});

it('paging visits every sector and standing area, and comes round', () => {
  const { hall } = arena();
  const visited = [0];
  do visited.push(placeInNextSector(hall, visited.at(-1), 1, any));
  while (visited.at(-1) !== 0);
  const seats = visited.filter((id) => id < hall.seats.count);
  expect(new Set(seats.map((seat) => sectorOf(hall, seat))).size).toBe(hall.sectors.length);
  expect(visited.length - seats.length).toBe(hall.standing.length);
  expect(placeInNextSector(hall, 0, -1, any)).toBe(placeCount(hall) - 1);
});
