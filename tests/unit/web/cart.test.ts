import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineKey, linesOf, totalsOf, wholePlaces } from '../../../src/web/cart/cart.ts';

const line = (showing: number, seatId: number, quantity: number, expiresAt = Infinity) => ({
  event: { id: 1, hash: 'event', title: 'Event', seated: true },
  hall: 'hall',
  ticketType: { id: 0, name: '' },
  showing: { id: showing, day: '01.01.2030', time: '19:00' },
  seatId,
  place: { sector: 'Floor', row: '', seat: '' },
  standing: true,
  price: { category: '', colour: '#000000', total: 2688, fee: 188 },
  quantity,
  expiresAt,
});

it('shows the last quantity asked for each place, whatever is still on its way', () => {
  const change = fc.tuple(fc.nat(1), fc.nat(3), fc.nat(2)).map((args) => line(...args));
  fc.assert(
    fc.property(fc.array(fc.array(change)), fc.nat(10), (changes, confirmed) => {
      const held = linesOf({ held: [], pending: changes.slice(0, confirmed) });
      const shown = linesOf({ held, pending: changes.slice(confirmed) });
      const last = new Map(changes.flat().map((one) => [lineKey(one), one.quantity]));
      expect(shown).toHaveLength(new Set(shown.map(lineKey)).size);
      expect(new Map(shown.map((one) => [lineKey(one), one.quantity]))).toEqual(
        new Map([...last].filter(([, quantity]) => quantity > 0)),
      );
    }),
    { seed: 2 },
  );
});

it('gives a new quantity no more time', () => {
  const [shown] = linesOf({ held: [line(0, 0, 1, 5000)], pending: [[line(0, 0, 3)]] });
  expect(shown).toMatchObject({ quantity: 3, expiresAt: 5000 });
});

it('sums tickets, prices and fees by quantity', () => {
  expect(totalsOf([line(0, 0, 3), line(0, 1, 1)])).toEqual({ tickets: 4, total: 10_752, fee: 752 });
});

const ofType = (id: number, quantity: number, standing = true) => ({
  ...line(0, 0, quantity, 5000),
  ticketType: { id, name: '' },
  standing,
});

it('changes the ticket type of a seat without making it two', () => {
  const shown = linesOf({ held: [ofType(0, 1, false)], pending: [[ofType(1, 1, false)]] });
  expect(shown).toEqual([ofType(1, 1, false)]);
  expect(wholePlaces([ofType(0, 1, false)], [ofType(1, 1, false)])).toEqual(shown);
});

it('sends the other types of a standing area along with the one that changed', () => {
  const held = [ofType(0, 2), ofType(1, 1), line(0, 7, 1), line(1, 0, 1)];
  expect(wholePlaces(held, [ofType(1, 0)])).toEqual([ofType(0, 2), ofType(1, 0)]);
});
