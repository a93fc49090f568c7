import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { seatListOf } from '../../../scheme-engine/edit/seat-list.ts';
import { SEEDED } from '../scheme-engine/arbitrary-hall.ts';
import { ALL, block, draftOf, edited } from './drafts.ts';

const draft = draftOf(block('Партер', { left: -500, top: -500, rows: 1, seats: 2 }));

it('lists seats and standing areas', () => {
  const outline = [
    [-500, -480],
    [-490, -480],
    [-490, -470],
  ];
  const hall = edited(
    draft,
    { do: 'mark', where: [{ seats: ['2'] }], mark: 'wheelchair', on: true },
    { do: 'add-standing', name: 'Pit, left', capacity: 40, outline },
  );
  expect(seatListOf(hall).split('\r\n')).toEqual([
    '\uFEFFsector,row,seat,zone,floor,capacity,x,y,wheelchair,companion,restricted',
    'Партер,1,1,A,,,20,20,,,',
    'Партер,1,2,A,,,30,20,yes,,',
    '"Pit, left",,,"Pit, left",,40,25,45,,,',
  ]);
});

it('starts no cell with a formula, whichever separator the spreadsheet expects', () => {
  const label = fc.string({
    unit: fc.constantFrom(...'=+-@＝ \t\r\n",;A1'.split('')),
    maxLength: 6,
  });
  const kinds = ['set-sector', 'set-row', 'set-seat', 'set-zone', 'set-floor'];
  fc.assert(
    fc.property(label, fc.constantFrom(',', ';', '\t'), (name, delimiter) => {
      const list = seatListOf(
        edited(draft, ...kinds.map((kind) => ({ do: kind, where: ALL, name }))),
      );
      const cells = Papa.parse(list, { delimiter }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
