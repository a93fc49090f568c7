import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dayNumberOf } from '../../../src/contract/days.ts';
import { fold } from '../../../src/contract/fold.ts';
import {
  eventsMatching,
  type Filters,
  NO_FILTERS,
} from '../../../src/web/features/poster/filters.ts';
import { type PosterEvent, type TicketsLeft } from '../../../src/web/features/poster/poster.ts';
import { cut } from '../../../src/web/features/poster/spans.ts';

function event(hash: string, words: string, tags: string[], days: Record<string, TicketsLeft>) {
  const showings = Object.entries(days).map(([day, ticketsLeft]) => ({
    dayNumber: dayNumberOf(day),
    ticketsLeft,
  }));
  return { hash, words: fold(words), tags, showings } as unknown as PosterEvent;
}

const EVENTS = [
  event('fir', 'Ёлка в Кремле', ['kids'], { '31.12.2030': 0, '02.01.2031': 5 }),
  event('nut', 'Щелкунчик', ['kids', 'ballet'], { '01.01.2031': 'soon' }),
  event('jazz', 'Late JAZZ', [], { '15.06.2030': 1 }),
];

it.each<[Partial<Filters>, string[]]>([
  [{}, ['fir', 'nut', 'jazz']],
  [{ search: ' кремле  ЕЛКА' }, ['fir']],
  [{ search: 'щёлк' }, ['nut']],
  [{ search: 'ｊａｚｚ' }, ['jazz']],
  [{ search: '.*' }, []],
  [{ tags: ['ballet', 'kids'] }, ['fir', 'nut']],
  [{ inStock: true }, ['fir', 'jazz']],
  [{ days: { from: '31.12.2030', to: '01.01.2031' } }, ['fir', 'nut']],
  [{ days: { from: '31.12.2030', to: '01.01.2031' }, inStock: true }, []],
  [{ bySubscription: true }, ['jazz']],
])('filtering by %j leaves %j', (filters, expected) => {
  const found = eventsMatching(EVENTS, { ...NO_FILTERS, ...filters }, new Set(['jazz']));
  expect(found.map(({ hash }) => hash)).toEqual(expected);
});

it('cuts a text between words', () => {
  expect(cut('A letter, a ball and a duel', 10)).toBe('A letter…');
  expect(cut('一封信和一场舞会', 3)).toBe('一封信…');
});

it('cuts to a beginning of the text that fits, in whole characters', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.integer({ min: 1, max: 20 }),
      (text, length) => {
        const short = cut(text, length);
        const kept = Array.from(short === text ? short : short.slice(0, -1));
        expect(kept.length).toBeLessThanOrEqual(length);
        expect(kept).toEqual(Array.from(text).slice(0, kept.length));
      },
    ),
    { seed: 1 },
  );
});
