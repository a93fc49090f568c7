import fc from 'fast-check';
import { validate } from 'superstruct';
import { describe, expect, it } from 'vitest';
import {
  applyEdits,
  describeSelection,
  Edit,
  idleEdits,
} from '../../../scheme-engine/edit/index.ts';
import { labelsOf, SEAT_MARKS } from '../../../scheme-engine/model/index.ts';
import { SEEDED } from '../scheme-engine/arbitrary-hall.ts';
import { ALL, arbitrarySelection, block, draftOf, edited, picture, placesOf } from './drafts.ts';

const rectangle = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const seatsOnly = ({ seat }) => seat;

describe('numbering seats', () => {
  const row = draftOf(block('A', { rows: 1, seats: 6 }));

  it.each([
    [{ order: 'from-left', start: '101' }, '101 102 103 104 105 106'],
    [{ order: 'from-right', start: '1' }, '6 5 4 3 2 1'],
    [{ order: 'from-left', start: '2', step: 2 }, '2 4 6 8 10 12'],
    [{ order: 'from-left', start: '08' }, '08 09 10 11 12 13'],
    [{ order: 'odd-left', start: '1' }, '5 3 1 2 4 6'],
    [{ order: 'odd-right', start: '1', step: 2 }, '6 4 2 1 3 5'],
    [{ order: 'odd-left', start: '11', skip: ['13'] }, '17 15 11 12 14 16'],
    [{ order: 'from-left', start: 'G', skip: ['I'] }, 'G H J K L M'],
    [{ order: 'from-left', start: 'x' }, 'x y z aa ab ac'],
    [{ order: 'from-left', start: 'А' }, 'А Б В Г Д Е'],
  ])('%j gives %s', (numbering, expected) => {
    const hall = edited(row, { do: 'number-seats', where: ALL, ...numbering });
    expect(picture(hall, seatsOnly)).toEqual([expected]);
  });

  it('takes left and right from those who face the stage', () => {
    const hall = edited(
      draftOf(block('A')),
      { do: 'set-stage', outline: rectangle(0, 50, 30, 70) },
      { do: 'number-rows', where: ALL, order: 'from-front', start: 'A' },
      { do: 'number-seats', where: ALL, order: 'from-left', start: '1' },
    );
    expect(picture(hall)).toEqual(['B.4 B.3 B.2 B.1', 'A.4 A.3 A.2 A.1']);
  });

  it('runs on from row to row, whichever way each row was drawn', () => {
    const { name, rows } = block('A');
    const snake = { name, rows: [rows[0], { ...rows[1], seats: rows[1].seats.toReversed() }] };
    const edit = { do: 'number-seats', where: ALL, order: 'from-left', start: '1', runOn: true };
    expect(picture(edited(draftOf(snake), edit), seatsOnly)).toEqual(['1 2 3 4', '5 6 7 8']);
  });
});

it('counts rows of one seat from the stage too', () => {
  const hall = edited(
    draftOf(block('A', { rows: 3, seats: 1 })),
    { do: 'set-stage', outline: rectangle(0, 50, 30, 70) },
    { do: 'number-rows', where: ALL, order: 'from-front', start: '1' },
  );
  expect(picture(hall)).toEqual(['3.1', '2.1', '1.1']);
});

describe('regrouping', () => {
  it('merges blocks into one sector whose rows cross the aisle and follow on behind', () => {
    const draft = draftOf(
      block('1', { left: 50, seats: 2 }),
      block('2', { seats: 2 }),
      block('3', { top: 40, rows: 1, seats: 3 }),
    );
    const hall = edited(draft, { do: 'merge', where: ALL, name: 'Stalls' });
    expect(hall.sectors.map(({ name }) => name)).toEqual(['Stalls']);
    expect(picture(hall)).toEqual(['1.1 1.2 1.3 1.4', '2.1 2.2 2.3 2.4', '3.1 3.2 3.3']);
  });

  it('merges the wedges of a curved tier row by row', () => {
    const wedge = (name, from) => ({
      name,
      rows: [200, 212, 224].map((radius, row) => ({
        label: String(row),
        seats: Array.from({ length: 8 }, (_, i) => ({
          x: radius * Math.cos(from + i * 0.05),
          y: radius * Math.sin(from + i * 0.05),
          label: String(i),
          zone: 'A',
        })),
      })),
    });
    const draft = draftOf(wedge('a', 0.8), wedge('b', 1.9), wedge('c', 1.35));
    const hall = edited(draft, { do: 'merge', where: ALL, name: 'Circle' });
    const radiusOf = (id) => Math.round(Math.hypot(hall.seats.x[id], hall.seats.y[id]));
    const found = new Set(placesOf(hall).map((id) => `${labelsOf(hall, id).row}: ${radiusOf(id)}`));
    expect([...found]).toEqual(['1: 200', '2: 212', '3: 224']);
  });

  it('moves seats into a row that exists, in walking order', () => {
    const draft = draftOf(block('A', { rows: 1, seats: 2 }), block('B', { left: -20, seats: 2 }));
    const hall = edited(draft, { do: 'set-sector', where: [{ sector: 'B', row: '1' }], name: 'A' });
    expect(hall.sectors.map(({ name, rowCount }) => [name, rowCount])).toEqual([
      ['A', 1],
      ['B', 1],
    ]);
    expect(Array.from(hall.seats.x.slice(0, 4))).toEqual([10, 0, -10, -20]);
  });

  it('splits a row', () => {
    const where = [{ sector: 'A', row: '1', seats: ['3', '4'] }];
    const hall = edited(draftOf(block('A')), { do: 'set-row', where, name: '1A' });
    expect(picture(hall)).toEqual(['1.1 1.2 1A.3 1A.4', '2.1 2.2 2.3 2.4']);
  });
});

it('sets and clears one mark without touching the others', () => {
  const where = [{ row: '1', seats: ['1'] }];
  const hall = edited(
    draftOf(block('A')),
    { do: 'mark', where, mark: 'wheelchair', on: true },
    { do: 'mark', where: ALL, mark: 'restricted', on: true },
    { do: 'mark', where: ALL, mark: 'restricted', on: false },
  );
  expect([...hall.seats.marks]).toEqual([SEAT_MARKS.wheelchair, 0, 0, 0, 0, 0, 0, 0]);
});

it('adds a standing area, which later edits find by its name or its place', () => {
  const hall = edited(
    draftOf(block('A')),
    { do: 'add-standing', name: 'Pit', capacity: 5, outline: rectangle(0, 50, 30, 70) },
    { do: 'set-capacity', where: [{ sector: 'Pit' }], capacity: 80 },
    { do: 'set-floor', where: [{ region: rectangle(10, 55, 20, 65) }], name: 'Ground' },
  );
  expect(hall.standing).toMatchObject([{ name: 'Pit', capacity: 80, floor: 'Ground' }]);
  expect(hall.sectors[0].floor).toBe('');
});

it('keeps one of the seats that lie on top of each other', () => {
  const hall = edited(draftOf(block('A'), block('copy', { left: 20 })), { do: 'unstack' });
  expect(picture(hall, ({ sector }) => sector)[0]).toBe('A A A A copy copy');
});

it('no regrouping or renumbering loses a seat, moves one, or makes a row twice', () => {
  const name = fc.constantFrom('', '10', 'Партер0');
  const arbitraryEdit = fc.oneof(
    fc.record({ do: fc.constantFrom('set-sector', 'set-row', 'merge'), name }),
    fc.constant({ do: 'number-rows', order: 'from-back', start: '10' }),
    fc.constant({ do: 'number-seats', order: 'odd-left', start: '1' }),
  );
  const spots = ({ seats }) => Array.from(seats.x, (x, id) => [x, seats.y[id]].join()).sort();
  fc.assert(
    fc.property(
      arbitrarySelection,
      fc.array(arbitraryEdit, { minLength: 1, maxLength: 3 }),
      ({ draft, hall, selection }, changes) => {
        const where = describeSelection(hall, selection, 'lasting');
        const before = JSON.stringify(draft);
        const result = edited(draft, ...changes.map((change) => ({ ...change, where })));
        const rows = Array.from(result.rows.firstSeat.slice(0, -1), (id) => {
          const { sector, row } = labelsOf(result, id);
          return `${sector}/${row}`;
        });
        expect(spots(result)).toEqual(spots(hall));
        expect(new Set(rows).size).toBe(rows.length);
        expect(JSON.stringify(draft)).toBe(before);
      },
    ),
    { ...SEEDED, numRuns: 30 },
  );
});

it('merging gives every seat a label of its own', () => {
  fc.assert(
    fc.property(arbitrarySelection, ({ draft }) => {
      const hall = edited({ ...draft, standing: [] }, { do: 'merge', where: ALL, name: 'All' });
      const labels = placesOf(hall).map((id) => JSON.stringify(labelsOf(hall, id)));
      expect(new Set(labels).size).toBe(labels.length);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

it('gives the same result whichever edits were applied to the draft before', () => {
  const someEdits = fc.array(
    fc.record({
      do: fc.constantFrom('set-row', 'set-sector'),
      where: fc.constantFrom([{ row: '1' }], [{ row: '2' }]),
      name: fc.constantFrom('1', '2'),
    }),
    { maxLength: 3 },
  );
  const used = draftOf(block('A'));
  fc.assert(
    fc.property(someEdits, someEdits, (first, more) => {
      for (const edits of [first, [...first, ...more], more]) {
        expect(applyEdits(used, edits)).toEqual(applyEdits(draftOf(block('A')), edits));
      }
    }),
    SEEDED,
  );
});

it('an edit whose places are gone changes nothing, and is reported', () => {
  const draft = draftOf(block('A'));
  const where = [{ sector: 'Gone' }];
  const edits = [
    { do: 'merge', where, name: 'B' },
    { do: 'number-rows', where, order: 'from-back', start: '1' },
    { do: 'number-seats', where, order: 'from-right', start: '1' },
    { do: 'remove', where },
  ];
  expect(applyEdits(draft, edits)).toEqual(draft);
  const rename = { do: 'set-sector', where: [{ sector: 'A' }], name: 'B' };
  expect(idleEdits(draft, [...edits, rename, rename])).toEqual([0, 1, 2, 3, 5]);
});

it.each([
  [{ do: 'paint' }, 'do'],
  [{ do: 'set-capacity', where: ALL, capacity: 0 }, 'capacity'],
  [{ do: 'number-rows', where: ALL, order: 'from-front', start: '1A' }, 'start'],
  [{ do: 'remove', where: [{ sectr: 'A' }] }, 'where.0.sectr'],
  [{ do: 'set-stage', outline: [[0, 0]] }, 'outline'],
])('the schema refuses %j at %s', (edit, path) => {
  expect(validate(edit, Edit)[0]?.path.join('.')).toBe(path);
});
