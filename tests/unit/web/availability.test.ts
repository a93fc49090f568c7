import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markTaken, noSeatsTaken } from '../../../src/contract/taken-seats.ts';
import { withChange } from '../../../src/web/api/availability.ts';

const SEATS = [...Array(20).keys()];

function snapshot(history, version) {
  const taken = noSeatsTaken(SEATS.length);
  for (const seat of history[version]) markTaken(taken, seat);
  return { version, taken, standingLeft: new Map() };
}

/** As the server sends it: how each seat that was touched since `from` now stands. */
function change(history, from, version) {
  const span = history.slice(from, version + 1);
  const touched = SEATS.filter(
    (seat) => new Set(span.map((taken) => taken.includes(seat))).size > 1,
  );
  const taken = touched.filter((seat) => history[version].includes(seat));
  const freed = touched.filter((seat) => !taken.includes(seat));
  return { from, version, taken, freed, standing: [], quant: 0 };
}

it('a change makes a map exact, leaves a newer one alone, and shows a gap', () => {
  const histories = fc.array(fc.subarray(SEATS), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(histories, fc.nat(5), fc.nat(5), fc.nat(5), (history, own, a, b) => {
      const [from, version] = [Math.min(a, b), Math.max(a, b)];
      const after = withChange(snapshot(history, own), change(history, from, version));
      const wanted = from > own ? undefined : snapshot(history, Math.max(own, version));
      expect([after?.version, after?.taken]).toEqual([wanted?.version, wanted?.taken]);
    }),
    { seed: 6, numRuns: 300 },
  );
});
