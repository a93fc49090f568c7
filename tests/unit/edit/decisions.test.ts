import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  advanced,
  confirmed,
  historyOf,
  presentOf,
  redone,
  summaryOf,
  undone,
  withEdit,
  withLabels,
  withoutEdit,
  withShapeKind,
} from '../../../scheme-engine/edit/index.ts';
import { SEAT_MARKS } from '../../../scheme-engine/model/index.ts';
import { SEEDED } from '../scheme-engine/arbitrary-hall.ts';
import { block, draftOf, edited } from './drafts.ts';

it('the last word on a kind of shape stands, and no kind is in both lists', () => {
  const verdicts = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.boolean()), {
    minLength: 1,
  });
  fc.assert(
    fc.property(verdicts, (said) => {
      const mapping = said.reduce((now, [kind, are]) => withShapeKind(now, kind, are), {});
      const last = [...new Map(said)];
      const kinds = (are) => last.flatMap(([kind, was]) => (was === are ? kind : [])).sort();
      expect([mapping.seats.toSorted(), mapping.notSeats.toSorted()]).toEqual([
        kinds(true),
        kinds(false),
      ]);
    }),
    SEEDED,
  );
});

it('confirming records the rules, and lasts until other shapes or rules are chosen', () => {
  const checked = confirmed({}, { seat: 'first' });
  expect(checked).toEqual({ labels: { seat: 'first' }, confirmed: true });
  expect(withEdit(checked, { do: 'unstack' }).confirmed).toBe(true);
  expect(withShapeKind(checked, 'a', true).confirmed).toBe(false);
  const other = withLabels(checked, { seat: 'second' });
  expect(other.confirmed).toBe(false);
  expect(confirmed(other, { seat: 'first' }).labels).toEqual({ seat: 'second' });
});

it('taking back an edit leaves one that looks the same', () => {
  const edits = [{ do: 'unstack' }, { do: 'set-stage' }, { do: 'unstack' }];
  expect(withoutEdit(edits.reduce(withEdit, {}), edits[0]).edits).toEqual(edits.slice(1));
});

it('undo and redo behave as two stacks do', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(), fc.constantFrom('undo', 'redo'))), (moves) => {
      let history = historyOf(-1);
      const past = [-1];
      let future = [];
      for (const move of moves) {
        if (move === 'undo') {
          history = undone(history);
          if (past.length > 1) future.push(past.pop());
        } else if (move === 'redo') {
          history = redone(history);
          if (future.length > 0) past.push(future.pop());
        } else {
          history = advanced(history, move);
          past.push(move);
          future = [];
        }
        expect(presentOf(history)).toBe(past.at(-1));
      }
    }),
    SEEDED,
  );
});

it('a summary gives only the labels that all selected places share', () => {
  const hall = edited(draftOf(block('A'), block('B', { left: 50 })), {
    do: 'mark',
    where: [{ sector: 'B' }],
    mark: 'companion',
    on: true,
  });
  expect(summaryOf(hall, [0, 1, 8])).toMatchObject({
    seatCount: 3,
    rowCount: 2,
    sectorCount: 2,
    longestRow: 2,
    deepestSector: 1,
    sector: undefined,
    row: '1',
    zone: 'A',
    marksOnAll: 0,
    marksOnAny: SEAT_MARKS.companion,
  });
});
