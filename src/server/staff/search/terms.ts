import { fold } from '../../../contract/fold.ts';

/** Pairs grow as the square of the words, and no one searches by a fifth name. */
const MAX_WORDS = 4;

/** The digits that two spellings of a number share, whatever its country or trunk prefix. */
const PHONE_DIGITS = { least: 4, most: 10 };

export function wordsOf(text: string): string[] {
  const words = fold(text.replaceAll(/['’ʼ`]/g, '')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...new Set(words)].slice(0, MAX_WORDS);
}

/** Each word, and each pair in both orders, so that two common names are one look-up too. */
function nameTerms(name: string): string[] {
  const words = wordsOf(name);
  return words.flatMap((word) => words.map((next) => (next === word ? word : `${word} ${next}`)));
}

/** Backwards, since people give the last digits. Undefined for what cannot be part of a number. */
export function phoneTerm(text: string): string | undefined {
  const digits = /\p{L}/u.test(text) ? [] : (text.match(/\d/g) ?? []);
  if (digits.length < PHONE_DIGITS.least) return undefined;
  return `#${digits.toReversed().slice(0, PHONE_DIGITS.most).join('')}`;
}

/** An order is found by the beginning of any of these. */
export function termsOf(names: readonly string[], phone: string, email: string): string[] {
  const terms = [...names.flatMap(nameTerms), phoneTerm(phone) ?? '', fold(email)];
  return [...new Set(terms)].filter(Boolean);
}

/** An order's number as people write it, with or without a sign before it. */
export function orderNumberIn(query: string): number | undefined {
  const digits = /^[№#]?\s*(\d{1,9})$/.exec(query)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
