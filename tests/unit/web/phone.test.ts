import { expect, test } from 'vitest';
import { countriesIn } from '../../../src/contract/countries.ts';
import {
  countriesFor,
  firstCountry,
  searchCountries,
} from '../../../src/web/checkout/countries.ts';
import {
  allowedText,
  countryOf,
  formatted,
  inCountry,
  numberOf,
  youthPhoneText,
} from '../../../src/web/checkout/phone-text.ts';

const codesOf = (countries: { code: string }[]) => countries.map(({ code }) => code);

test.for(['RU', 'KZ', 'US', 'CN', 'BY', 'GB'] as const)(
  'pasted numbers keep their own country in a field set to %s',
  (country) => {
    const read = (text: string) => [numberOf({ text, country }), countryOf({ text, country }, {})];
    expect(read('+7 701 123 4567')).toEqual(['+77011234567', 'KZ']);
    expect(read('8 (916) 123-45-67')).toEqual(['+79161234567', 'RU']);
    expect(read('+86 138 0013 8000')).toEqual(['+8613800138000', 'CN']);
  },
);

test('a valid number is formatted in the chosen mode, and any other is left alone', () => {
  const shown = (text: string, mode?: 'national' | 'international') =>
    formatted({ text, country: 'RU' }, { mode });
  expect(shown('9161234567')).toBe('8 (916) 123-45-67');
  expect(shown('+79161234567')).toBe('+7 916 123 45 67');
  expect(shown('+79161234567', 'national')).toBe('8 (916) 123-45-67');
  expect(shown('9161234567', 'international')).toBe('+7 916 123 45 67');
  expect(shown('916123', 'international')).toBe('916123');
});

test('a number of a country that is not allowed keeps its code', () => {
  const [typed, options] = [{ text: '+8613800138000', country: 'RU' }, { only: ['RU'] }] as const;
  expect(formatted(typed, { only: [...options.only], mode: 'national' })).toBe(typed.text);
  expect(countryOf(typed, { only: [...options.only] })).toBe('RU');
});

test('only phone characters can be typed, and 25 of them', () => {
  expect(allowedText('tel: \u202A+7 (916) 123\u201145', {})).toBe(' +7 (916) 123-45');
  expect(allowedText('1.2', { digitsOnly: false })).toBe('1.2');
  expect(allowedText('1'.repeat(30), {})).toHaveLength(25);
});

test('choosing a country replaces the code that was typed', () => {
  expect(inCountry('+7 916', 'CN')).toEqual({ text: '+86 916', country: 'CN' });
  expect(inCountry('916', 'CN').text).toBe('916');
});

test('the list has the preferred countries first, and none that are filtered out', () => {
  const options = { only: ['AM', 'BY', 'KZ', 'RU'], ignored: ['BY'], preferred: ['RU'] };
  expect(codesOf(countriesFor(options, countriesIn('en')))).toEqual(['RU', 'AM', 'KZ']);
});

test.for([
  ['КАЗАХ', 'KZ'],
  ['kz', 'KZ'],
  ['+375', 'BY'],
  ['00 86', 'CN'],
  ['(кот-д', 'CI'],
])('a search for %s finds %s first', ([typed, code]) => {
  expect(searchCountries(countriesFor({}, countriesIn('ru')), typed)[0].code).toBe(code);
});

test('the first country is the default, the first preferred, or the browser’s', () => {
  const browser = { timeZone: 'UTC', languages: ['kk', 'en-GB'] };
  expect(firstCountry({ country: 'BY', preferred: ['CN'] }, browser)).toBe('BY');
  expect(firstCountry({ preferred: ['CN'] }, browser)).toBe('CN');
  expect(firstCountry({}, browser)).toBe('KZ');
  expect(firstCountry({ ignored: ['KZ'] }, browser)).toBe('GB');
  expect(firstCountry({ only: ['AM'] }, browser)).toBe('AM');
});

test.for(['89161234567', '+79161234567', '79161234567', '9161234567'])(
  'the youth card’s mask takes %s, typed or pasted',
  (keys) => {
    const typed = keys.split('').reduce((text, key) => youthPhoneText(text + key), '');
    expect([typed, youthPhoneText(keys)]).toEqual(['+7 (916) 123-45-67', '+7 (916) 123-45-67']);
  },
);

test('backspace empties the youth card’s mask', () => {
  let text = youthPhoneText('89161234567');
  for (let presses = 0; presses < 12; presses++) text = youthPhoneText(text.slice(0, -1));
  expect(text).toBe('');
});
