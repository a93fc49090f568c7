import { expect, test } from 'vitest';
import { checkCatalog } from '../../../src/server/catalog/check-catalog.ts';
import { instantOf } from '../../../src/server/catalog/venue-time.ts';
import { FIRST_NIGHT, showingAt, testCatalog } from '../../support/test-catalog.ts';

const showing = (changes: object) => ({ showings: [showingAt(FIRST_NIGHT, changes)] });
const price = (changes: object) =>
  showing({ prices: { A: { category: '', price: 1, ...changes } } });

test.for([
  ['the key "gala" is used twice', { key: 'gala' }],
  ['a key is Latin letters', { key: 'a/b' }],
  ['no venue is "constructor"', { venue: 'constructor' }],
  ['the ticket limit', { ticketLimit: 101 }],
  ['no card', { cards: [] }],
  ['no hall is "x"', showing({ hall: 'x' })],
  ['no time "2030-02-30 19:00"', showing({ startsAt: '2030-02-30 19:00' })],
  ['no zone "Z"', showing({ prices: { Z: { category: '', price: 1 } } })],
  ['no place 999', showing({ soldElsewhere: [{ seatId: 999, quantity: 1 }] })],
  ['whole minor units', price({ price: 10.5 })],
  ['the fee of "A"', price({ fee: { kind: 'percent', percent: -1 } })],
])('a catalog is refused with: %s', ([message, changes]) => {
  expect(() => checkCatalog(testCatalog(changes))).toThrow(message);
});

test('a local time is read on the venue’s clock, also on the day that it changes', () => {
  expect(instantOf('2030-03-31 01:30', 'Europe/Berlin')).toBe(Date.parse('2030-03-31T00:30Z'));
  expect(instantOf('2030-03-31 19:00', 'Europe/Berlin')).toBe(Date.parse('2030-03-31T17:00Z'));
  expect(instantOf('2030-03-31 02:30', 'Europe/Berlin')).toBeUndefined();
  expect(instantOf('2030-03-31 19:00', 'Europe/Nowhere')).toBeUndefined();
});
