import { expect, it } from 'vitest';
import { chooseShowing } from '../../../src/web/checkout/choose-showing.ts';

const [MONDAY, TUESDAY] = ['07.01.2030', '08.01.2030'];
const sole = { id: 1, day: MONDAY, time: '19:00' };
const matinee = { id: 2, day: TUESDAY, time: '14:00' };
const evening = { id: 3, day: TUESDAY, time: '19:00' };
const all = [sole, matinee, evening];

it.each([
  ['no showings', [], [], { showing: 'sold-out' }],
  ['a sole showing', [sole], [], { day: MONDAY, showing: sole }],
  ['several days', all, [], { showing: 'choose-time' }],
  ['one day of two times', [matinee, evening], [], { day: TUESDAY, showing: 'choose-time' }],
  ['a day with one time', all, [MONDAY], { day: MONDAY, showing: sole }],
  ['a day with two times', all, [TUESDAY], { day: TUESDAY, showing: 'choose-time' }],
  ['a day and a time', all, [TUESDAY, '19:00'], { day: TUESDAY, showing: evening }],
  ['an escaped colon', all, [TUESDAY, '19%3A00'], { day: TUESDAY, showing: evening }],
  ['a link to a past day', [sole], ['01.01.2030'], { showing: 'not-available-day' }],
  [
    'a link to a past time',
    all,
    [MONDAY, '14:00'],
    { day: MONDAY, showing: 'not-available-session' },
  ],
])('chooses for %s', (_, showings, address, choice) => {
  expect(chooseShowing({ showings }, ...address)).toEqual(choice);
});
