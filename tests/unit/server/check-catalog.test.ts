import { expect, test } from 'vitest';
import { planCatalog } from '../../../src/server/catalog/plan-showings.ts';
import { instantOf } from '../../../src/server/catalog/venue-time.ts';
import { FIRST_NIGHT, showingAt, testCatalog } from '../../support/test-catalog.ts';

const showing = (changes: object) => ({ showings: [showingAt(FIRST_NIGHT, changes)] });
const price = (changes: object) =>
  showing({ prices: { A: { category: '', price: 1, ...changes } } });

test.for([
  ['events[1].key: is used twice', { key: 'gala' }],
  ['events[0].key: must be Latin letters', { key: 'a/b' }],
  ['"constructor" is not among the venues', { venue: 'constructor' }],
  ['ticketLimit: must be a whole number from 1 to 100', { ticketLimit: 101 }],
  ['cards: is empty', { cards: [] }],
  ['showings[0].hall: "x" is not among the halls', showing({ hall: 'x' })],
  ['never show 2030-02-30 19:00', showing({ startsAt: '2030-02-30 19:00' })],
  [
    'events[0].saleOpens: must be before the sale of 2030-03-10 19:00 closes',
    { saleOpens: '2030-03-11 10:00' },
  ],
  [
    'showings[0].saleOpens: must be before',
    showing({ saleOpens: '2030-03-10 18:00', saleClosesBefore: 60 }),
  ],
  ['no zone "Z"', showing({ prices: { Z: { category: '', price: 1 } } })],
  ['no place 999', showing({ soldElsewhere: [{ seatId: 999, quantity: 1 }] })],
  ['prices.A.price: must be a sum of money', price({ price: 10.5 })],
  ['prices.A.fee: must be a sum or a percentage', price({ fee: { kind: 'percent', percent: -1 } })],
])('a catalog is refused with: %s', ([message, changes]) => {
  expect(() => planCatalog(testCatalog(changes))).toThrow(message);
});

test('the sale of an all-day showing may open on its day', () => {
  const allDay = showing({ startsAt: '2030-03-10 00:00', saleOpens: '2030-03-10 09:00' });
  expect(() => planCatalog(testCatalog(allDay))).not.toThrow();
});

test('a local time is read on the venue’s clock, also on the day that it changes', () => {
  expect(instantOf('2030-03-31 01:30', 'Europe/Berlin')).toBe(Date.parse('2030-03-31T00:30Z'));
  expect(instantOf('2030-03-31 19:00', 'Europe/Berlin')).toBe(Date.parse('2030-03-31T17:00Z'));
  expect(instantOf('2030-03-31 02:30', 'Europe/Berlin')).toBeUndefined();
  expect(instantOf('2030-03-31 19:00', 'Europe/Nowhere')).toBeUndefined();
});
