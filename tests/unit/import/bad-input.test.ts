import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES, toHallFile } from '../../../scheme-engine/import/index.ts';
import { parseScheme, toScheme } from '../../../scheme-engine/model/index.ts';
import { drawing, fixture, importText, refusalOf, row, seat } from './plans.ts';
import { workbookOf } from './workbook.ts';

describe('a file that is no plan', () => {
  it.each([
    ['nothing', ' \n', /^empty-file plan: /],
    ['prose', 'Seating plan attached', /^unknown-format /],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47), /^unknown-format /],
    ['a web page', '<html><body/></html>', /^unknown-format .*<html>/],
    ['a logo', '<svg><circle r="9"/><path id="path7" d="M0 0h9v9z"/></svg>', /^no-seats /],
    ['half a drawing', '<svg>\n<g>\n<circle', /^bad-xml .*line 3/],
    ['half a list', '[[1, 2], [3', /^bad-json .*cut short.*line 1, column 12/],
    [
      'entities within entities',
      '<!DOCTYPE svg [<!ENTITY a "b"><!ENTITY c "&a;&a;">]>\n<svg>&c;</svg>',
      /^too-complex .*line 2/,
    ],
    [
      'an entity used without end',
      `<!DOCTYPE svg [<!ENTITY a "${'b'.repeat(50_000)}">]><svg>${'&a;'.repeat(50_000)}</svg>`,
      /^too-complex /,
    ],
    [
      'an entity from another file',
      '<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.txt">]><svg>&a;</svg>',
      /^bad-xml .*entity/,
    ],
    ['a list with no headings', '1,2,3\n4,5,6', /^missing-column .*Sector, Row and Seat/],
    [
      'JSON under a comment',
      '// Hall 1, new\n[{"x": 1, "y": 2}]',
      /^unknown-format .*starts on line 2/,
    ],
    ['a list with an open quote', 'row,seat\n1,1\n1,"2\n', /^bad-table .*line 3/],
    [
      'a list in a local code page',
      Uint8Array.of(0xd0, 0xff, 0xe4, 0x3b, 0xcc),
      /^unknown-format .*CSV UTF-8/,
    ],
    ['half a workbook', workbookOf([['seat', 'row']]).slice(0, 200), /^bad-table .*cut short/],
    ['a row of a billion seats', 'row,from,to\n1,1,999999999', /^bad-value .*line 2/],
    ['deep nesting', `<svg>${'<g>'.repeat(100_000)}`, /^too-deep .*200/],
    ['deep JSON', `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`, /^too-deep /],
    ['too many points', `[${'[1,2],'.repeat(1_100_000)}[1,2]]`, /^too-many-seats /],
    ['too many bytes', new Uint8Array(MAX_FILE_BYTES + 1), /^too-large .*100 MB/],
    ['only hidden seats', drawing(row('1', seat(1, 1), 'display="none"')), /^no-seats /],
  ])('is refused with the cause: %s', (_, file, refusal) => {
    expect(refusalOf(file)).toMatch(refusal);
  });
});

const FIXTURES = [
  'bil24-studio.svg',
  'drawn-studio.svg',
  'points-studio.json',
  'pretix-studio.json',
  'seats-io-studio.json',
  'scheme-studio.json',
  'list-studio.csv',
];
const hallFile = new TextDecoder().decode(
  toHallFile(importText(fixture('seats-io-studio.json')).hall),
);

it('reads a damaged workbook or hall file, or refuses it clearly', () => {
  const workbook = workbookOf(
    [
      ['row', 'seat'],
      ['A', 1],
      ['A', 2],
    ],
    0,
  );
  const file = JSON.parse(hallFile);
  const packed = Buffer.from(file.seat_numbers, 'base64');
  const outcomes = new Set();
  const check = (at, byte) => {
    outcomes.add(refusalOf(workbook.with(at % workbook.length, byte)).split(' ')[0]);
    const seats = Buffer.from(packed.with(at % packed.length, byte)).toString('base64');
    outcomes.add(refusalOf(JSON.stringify({ ...file, seat_numbers: seats })).split(' ')[0]);
  };
  fc.assert(fc.property(fc.nat(), fc.nat(255), check), { seed: 1, numRuns: 500 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'bad-table', 'bad-value']));
});

describe.each([...FIXTURES.map((name) => [name, fixture(name)]), ['a hall file', hallFile]])(
  '%s, damaged',
  (_, file) => {
    const tokens = file.split(/(-?[\d.]+|\w+|\W)/u).filter(Boolean);
    const numbers = [...tokens.keys()].filter((i) => /^-?[\d.]+$/.test(tokens[i]));
    const oddNumber = fc.constantFrom('0', '-1', '1e308', '-1e308', '1e-320', '1e999', '99999999');
    const edit = fc.oneof(
      fc.tuple(
        fc.nat(tokens.length - 1),
        fc.constantFrom('', '&#0;', '&lt;', '__proto__', ...tokens),
      ),
      fc.tuple(fc.constantFrom(...numbers), oddNumber),
    );

    it('gives a sound hall or a clear error', () => {
      let accepted = 0;
      const check = (edits) => {
        const text = edits.reduce((list, [at, token]) => list.with(at, token), tokens).join('');
        if (refusalOf(text) !== 'accepted') return;
        accepted++;
        const { hall } = importText(text);
        new SaxesParser({ xmlns: true }).write(hall.backdrop).close();
        const { minX, minY, maxX, maxY } = hall.bounds;
        expect([maxX - minX, maxY - minY].every((side) => side > 0 && side < Infinity)).toBe(true);
        expect(parseScheme(toScheme(hall)).seats).toEqual(hall.seats);
      };
      fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), check), {
        seed: 1,
        numRuns: 300,
      });
      expect(accepted).toBeGreaterThan(15);
    });
  },
);
