import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGES, LOCALE_OF } from '../../../src/contract/languages.ts';

const ROOT = join(import.meta.dirname, '../../..');
const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;

function flatten(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const textsOf = (language: string) =>
  new Map(flatten(JSON.parse(readFileSync(join(ROOT, `locales/${language}.json`), 'utf8'))));
const slotsOf = (text: string) => [...new Set(text.match(/{{.*?}}/g))].sort();

const english = textsOf('en');
const keys = [...new Set([...english.keys()].map((key) => key.replace(PLURAL_FORM, '')))];

describe.each(LANGUAGES)('the %s locale', (language) => {
  const texts = textsOf(language);

  it('has every key and no other, in each plural form of its language', () => {
    const forms = new Intl.PluralRules(LOCALE_OF[language]).resolvedOptions().pluralCategories;
    const expected = keys.flatMap((key) =>
      english.has(key) ? [key] : forms.map((form) => `${key}_${form}`),
    );
    expect([...texts.keys()].sort()).toEqual(expected.sort());
  });

  it('fills the same slots as English, and leaves no text empty', () => {
    for (const [key, text] of texts) {
      const model = english.get(key.replace(PLURAL_FORM, '_other'))!;
      expect([key, slotsOf(text)]).toEqual([key, slotsOf(model)]);
      expect([key, text]).not.toEqual([key, '']);
    }
  });
});

// A key that the code uses and English lacks is a type error.
it('has no key that the code does not use', () => {
  const source = ['src', 'scheme-engine']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
        join(ROOT, folder, file),
      ),
    )
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  // A key may be put together, as in `modal.${kind}`, from a word that the code spells elsewhere.
  const templates = [...source.matchAll(/`([a-z.-]+\.)\$\{[\w.]+\}([a-z-]*)`/g)];
  const isSpelt = (word: string) => source.includes(`'${word}'`) || source.includes(` ${word}: `);
  const isComposed = (key: string) =>
    templates.some(
      ([, start, end]) =>
        key.startsWith(start) &&
        key.endsWith(end) &&
        isSpelt(key.slice(start.length, key.length - end.length)),
    );

  expect(keys.filter((key) => !source.includes(`'${key}'`) && !isComposed(key))).toEqual([]);
});
