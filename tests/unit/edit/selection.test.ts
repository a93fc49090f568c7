import fc from 'fast-check';
import { array, is } from 'superstruct';
import { expect, it } from 'vitest';
import {
  carryOver,
  describeSelection,
  Edit,
  placePoint,
  selectAround,
  selectWithin,
  toggle,
} from '../../../scheme-engine/edit/index.ts';
import { buildHall, polygonContains, zoneOf } from '../../../scheme-engine/model/index.ts';
import { arbitraryHall, arbitraryPoint, SEEDED } from '../scheme-engine/arbitrary-hall.ts';
import { arbitrarySelection, block, draftOf, edited, picture, placesOf } from './drafts.ts';

const inZone = (hall, name) => placesOf(hall).filter((id) => hall.zones[zoneOf(hall, id)] === name);

it('a click takes a seat, its row or its sector', () => {
  const hall = buildHall(draftOf(block('A', { seats: 2 }), block('B', { left: 50, seats: 2 })));
  expect(['seat', 'row', 'sector'].map((reach) => selectAround(hall, 6, reach))).toEqual([
    [6],
    [6, 7],
    [4, 5, 6, 7],
  ]);
});

it('toggling adds places, and takes them away once all are there', () => {
  expect(toggle([2, 10], [1, 2])).toEqual([1, 2, 10]);
  expect(toggle([1, 2, 10], [1, 2])).toEqual([10]);
});

it('a lasso finds what a plain scan finds', () => {
  fc.assert(
    fc.property(arbitraryHall, fc.array(arbitraryPoint, { minLength: 3 }), (hall, lasso) => {
      const scan = placesOf(hall).filter((id) => polygonContains(lasso, placePoint(hall, id)));
      expect(selectWithin(hall, lasso)).toEqual(scan);
    }),
    SEEDED,
  );
});

it.each(['lasting', 'guessed'])('with %s labels, an edit reaches exactly the selection', (kind) => {
  fc.assert(
    fc.property(arbitrarySelection, ({ draft, hall, selection }) => {
      const edit = { do: 'set-zone', where: describeSelection(hall, selection, kind), name: '!' };
      const saved = JSON.parse(JSON.stringify([edit]));
      expect(is(saved, array(Edit))).toBe(true);
      expect(inZone(edited(draft, ...saved), '!')).toEqual(selection);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

it('names whole sectors and rows by label, and a repeated label by its place', () => {
  const twice = block('B', { left: 100 });
  twice.rows[0].seats[1].label = '1';
  const hall = buildHall(draftOf(block('A'), twice));
  expect(describeSelection(hall, [0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15], 'lasting')).toEqual([
    { sector: 'A' },
    { sector: 'B', row: '2' },
  ]);
  expect(describeSelection(hall, [9], 'lasting')).toEqual([{ region: expect.any(Array) }]);
});

it('half of a 10,000-seat block, cut on a slant, takes under 2 kB to name', () => {
  const hall = buildHall(draftOf(block('A', { rows: 100, seats: 100 })));
  const half = placesOf(hall).filter((id) => hall.seats.x[id] / 10 > hall.seats.y[id] / 12);
  expect(JSON.stringify(describeSelection(hall, half, 'lasting')).length).toBeLessThan(2000);
});

it('an edit of guessed labels still applies after seats are nudged and added', () => {
  const hall = buildHall(draftOf(block('1'), block('2', { left: 100 })));
  const where = describeSelection(hall, selectAround(hall, 8, 'sector'), 'guessed');
  // The new block takes the number 1, and the chosen one gains a seat in each row.
  const redrawn = draftOf(
    block('1', { left: -100, seats: 1 }),
    block('2'),
    block('3', { left: 101, seats: 5 }),
  );
  const result = edited(redrawn, { do: 'set-sector', where, name: 'Box' });
  expect(picture(result, ({ sector }) => sector)[0]).toBe('1 2 2 2 2 Box Box Box Box Box');
});

it('a selection follows its seats when an edit changes their ids', () => {
  const draft = draftOf(block('A'));
  const after = edited(draft, { do: 'set-sector', where: [{ row: '2' }], name: 'B' });
  expect(carryOver([4, 5], buildHall(draft), after)).toEqual([0, 1]);
});
