import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTaken } from '../../../src/contract/taken-seats.ts';
import { SeatMirror } from '../../../src/server/inventory/seat-mirror.ts';
import { RELEASED, SOLD } from '../../../src/server/inventory/stock.ts';

const SEATS = Array.from({ length: 11 }, (_, seat) => seat);
const isForSale = (seat: number) => seat % 4 !== 0;

test('the mirror agrees with a plain scan of the claims', () => {
  const change = fc.tuple(fc.nat(10), fc.oneof(fc.nat(40), fc.constantFrom(RELEASED, SOLD)));
  fc.assert(
    fc.property(fc.array(fc.array(change), { maxLength: 40, size: 'max' }), (ticks) => {
      const mirror = new SeatMirror(SEATS.length, isForSale);
      const heldUntil = SEATS.map(() => RELEASED);
      for (const [now, changes] of ticks.entries()) {
        for (const [seat, until] of changes) {
          mirror.record(seat, until);
          heldUntil[seat] = until;
        }
        const { taken, seatsLeft } = mirror.at(now);
        const free = SEATS.filter((seat) => heldUntil[seat] <= now);
        expect(SEATS.filter((seat) => !isTaken(taken, seat))).toEqual(free);
        expect(seatsLeft).toBe(free.filter(isForSale).length);
      }
    }),
    { seed: 1 },
  );
});
