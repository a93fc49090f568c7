import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDocumentNumber, tidyDocumentNumber } from '../../../src/contract/nominal-documents.ts';
import {
  checkHolder,
  type HolderChoices,
  type TicketHolder,
  tidyHolder,
  yearsOf,
} from '../../../src/contract/nominal-visitor.ts';

const CHOICES: HolderChoices = {
  today: '01.03.2030',
  cardHolder: null,
  homeCountry: 'RU',
  countries: ['RU', 'KZ', 'CN'].map((id) => ({ id, name: id })),
  regions: ['RU', 'RU', 'KZ'].map((country, i) => ({ id: i + 1, name: '', country })),
  documentTypes: [
    { id: 1, name: '', note: '', country: 'RU' },
    { id: 2, name: '', note: '', country: null },
  ],
};
const NEEDS = { age: 'birth-date', document: true, country: true, region: true } as const;
const HOLDER: TicketHolder = {
  surname: 'Li',
  name: 'Ян',
  middleName: '',
  age: '',
  birthDate: '29.02.2000',
  country: 'RU',
  region: 1,
  documentType: 1,
  documentNumber: '0102 № 123456',
};

test.for(['Ян', 'Li', "O'Brien", 'O’Brien', 'José', 'Нұрсұлтан', 'Анна-Мария де Ла'])(
  '%s is a name, and stays as it is',
  (name) => {
    const holder = { ...HOLDER, surname: name, name, middleName: name };
    expect(checkHolder(holder, NEEDS, CHOICES)).toEqual({});
    expect(tidyHolder(holder, NEEDS, CHOICES)).toMatchObject({ surname: name, name });
  },
);

test.for<[keyof TicketHolder, unknown, string]>([
  ['surname', ' ', 'required-field'],
  ['surname', 'Я', 'too-short'],
  ['surname', "--'", 'too-short'],
  ['surname', 'x'.repeat(33), 'too-long'],
  ['name', 'x'.repeat(65), 'too-long'],
  ['name', 'R2D2', 'not-letters'],
  ['name', '王小明', 'not-letters'],
  ['middleName', 'И.', 'not-letters'],
  ['birthDate', '1.1.2000', 'not-valid-date'],
  ['birthDate', '29.02.2001', 'not-valid-date'],
  ['birthDate', '00.01.2001', 'not-valid-date'],
  ['birthDate', '31.12.1899', 'not-valid-date'],
  ['birthDate', '02.01.2051', 'not-valid-date'],
  ['birthDate', '02.03.2030', 'future-date'],
  ['region', 3, 'required-field'],
  ['documentType', null, 'required-field'],
  ['documentNumber', '123', 'not-valid-document'],
])('the %s %j is refused as %s', ([field, value, problem]) => {
  expect(checkHolder({ ...HOLDER, [field]: value }, NEEDS, CHOICES)).toEqual({ [field]: problem });
});

test('an age has one or two digits, and a middle name is needed only where it is asked', () => {
  const needs = { age: 'years', middleName: true } as const;
  expect(checkHolder({ ...HOLDER, age: '0', middleName: 'Ли' }, needs, CHOICES)).toEqual({});
  expect(checkHolder({ ...HOLDER, age: '100' }, needs, CHOICES)).toEqual({
    age: 'not-valid-age',
    middleName: 'required-field',
  });
});

test('a country has its own documents, and its region is asked only among several', () => {
  const abroad = { ...HOLDER, country: 'KZ', region: null };
  expect(checkHolder(abroad, NEEDS, CHOICES)).toEqual({ documentType: 'required-field' });
  expect(tidyHolder(abroad, NEEDS, CHOICES).region).toBe(3);
  expect(tidyHolder({ ...HOLDER, country: 'CN' }, NEEDS, CHOICES).region).toBeNull();
});

test('what an event does not ask is not kept', () => {
  expect(tidyHolder(HOLDER, {}, CHOICES)).toMatchObject({
    birthDate: '',
    country: null,
    region: null,
    documentType: null,
    documentNumber: '',
  });
});

test('a visitor turns 65 on their birthday', () => {
  const yearsIfBorn = (birthDate: string) => yearsOf({ ...HOLDER, birthDate }, CHOICES.today);
  expect(['02.03.1965', '01.03.1965', '01.03.19'].map(yearsIfBorn)).toEqual([64, 65, NaN]);
});

test.for<[number, string, string]>([
  [1, ' 01 02 № 123456', '0102123456'],
  [3, 'ab 1234567', 'АВ1234567'],
  [4, 'IV-АИ № 123456', 'IV-АИ123456'],
  // Cyrillic letters in the numeral, Latin ones in the series, and a long dash.
  [4, 'ХІ – ak 123456', 'XI-АК123456'],
  [5, 'ХV 1234567', 'XV1234567'],
  [2, 'ЕА 12_3-4', 'EA12_3-4'],
])('the document of type %i typed as %s is %s', ([type, typed, tidied]) => {
  expect(tidyDocumentNumber(type, typed)).toBe(tidied);
  expect(isDocumentNumber(type, tidied)).toBe(true);
});

test.for<[number, string]>([
  [1, '123456789'],
  [3, 'QW1234567'],
  [4, 'IVАИ123456'],
  [4, 'IV-АИ1234567'],
  [5, '1234567'],
  [2, 'Ж12'],
  [2, 'A'],
  [2, 'A'.repeat(33)],
])('no document of type %i has the number %s', ([type, typed]) => {
  expect(isDocumentNumber(type, tidyDocumentNumber(type, typed))).toBe(false);
});

test('the browser, which checks what was typed, agrees with the server, which checks it tidied', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[IVХaАи\d №-]{0,14}$/));
  const typed = fc.record({ surname: text, name: text, birthDate: text, documentNumber: text });
  fc.assert(
    fc.property(typed, fc.constantFrom(1, 2), (fields, documentType) => {
      const holder = { ...HOLDER, ...fields, documentType };
      const tidied = tidyHolder(holder, NEEDS, CHOICES);
      expect(checkHolder(tidied, NEEDS, CHOICES)).toEqual(checkHolder(holder, NEEDS, CHOICES));
    }),
    { seed: 3, numRuns: 500 },
  );
});
