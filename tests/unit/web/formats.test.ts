import { describe, expect, it } from 'vitest';
import { clockOf, formatsFor } from '../../../src/web/i18n/formats.ts';

const plain = (text: string) => text.replaceAll(/\s/g, ' ');

describe('formats', () => {
  it.each([
    ['ru', 'RUB', 1_250_050, '12 500,50 ₽'],
    ['kz', 'KZT', 1_250_000, '12 500 ₸'],
    ['en', 'USD', 5, '$0.05'],
    ['ch', 'CNY', 0, '¥0'],
    ['ru', 'BYN', 1000, '10 BYN'],
  ] as const)('writes money in %s and %s', (language, currency, amount, text) => {
    expect(plain(formatsFor(language, currency).money(amount))).toBe(text);
  });

  it.each([
    ['ru', 'пятница, 31 декабря 2027 г.'],
    ['en', 'Friday, December 31, 2027'],
    ['kz', '2027 ж. 31 желтоқсан, жұма'],
    ['ch', '2027年12月31日星期五'],
  ] as const)('writes a day in %s', (language, text) => {
    expect(plain(formatsFor(language, 'RUB').day('31.12.2027', 'full'))).toBe(text);
  });

  it('marks a Chinese date as a day, so that it is not read into the month beside it', () => {
    expect(formatsFor('ch', 'CNY').day('05.01.2027', 'date')).toBe('5日');
  });

  it('spells Kazakh months and weekdays as Unicode does', () => {
    const { day } = formatsFor('kz', 'KZT');
    for (let month = 1; month <= 12; month++) {
      const unicode = (options: Intl.DateTimeFormatOptions) =>
        new Date(2027, month - 1, 15).toLocaleDateString('kk', options).toLowerCase();
      expect(day(`15.${month}.2027`, 'month')).toBe(unicode({ month: 'short' }));
      expect(day(`15.${month}.2027`, 'weekday')).toBe(unicode({ weekday: 'short' }));
      expect(day(`15.${month}.2027`, 'full')).toContain(
        `${unicode({ month: 'long' })}, ${unicode({ weekday: 'long' })}`,
      );
    }
  });

  it('writes time left as a clock', () => {
    expect([0, 59, 900, 3599, 3605].map((seconds) => clockOf(seconds))).toEqual([
      '0:00',
      '0:59',
      '15:00',
      '59:59',
      '1:00:05',
    ]);
  });
});
