import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../../scheme-engine/import/index.ts';
import { parseScheme, toScheme } from '../../../scheme-engine/model/index.ts';
import { drawing, fixture, importText, refusalOf, row, seat } from './plans.ts';

describe('a file that is no plan', () => {
  it.each([
    ['nothing', ' \n', /^empty-file plan: /],
    ['prose', 'Seating plan attached', /^unknown-format /],
    ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47), /^unknown-format /],
    ['a web page', '<html><body/></html>', /^unknown-format .*<html>/],
    ['a drawing without rows', '<svg><circle r="1"/></svg>', /^unknown-format .*Bil24/],
    ['half a drawing', '<svg>\n<g>\n<circle', /^bad-xml .*line 3/],
    ['half a list', '[[1, 2], [3', /^bad-json .*cut short/],
    ['an entity', '<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg>&a;</svg>', /^bad-xml .*entity.*line 2/],
    ['deep nesting', `<svg>${'<g>'.repeat(100_000)}`, /^too-deep .*200/],
    ['deep JSON', `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`, /^unknown-format /],
    ['too many points', `[${'[1,2],'.repeat(1_000_000)}[1,2]]`, /^too-many-seats /],
    ['too many bytes', new Uint8Array(MAX_FILE_BYTES + 1), /^too-large .*100 MB/],
    ['only hidden seats', drawing(row('1', seat(1, 1), 'display="none"')), /^no-seats /],
  ])('is refused with the cause: %s', (_, file, refusal) => {
    expect(refusalOf(file)).toMatch(refusal);
  });
});

describe.each(['bil24-studio.svg', 'points-studio.json'])('%s, damaged', (name) => {
  const tokens = fixture(name)
    .split(/(-?[\d.]+|\w+|\W)/u)
    .filter(Boolean);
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
      numRuns: 2_000,
    });
    expect(accepted).toBeGreaterThan(200);
  });
});
