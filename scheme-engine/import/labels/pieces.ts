import type { LabelRule } from '../mapping.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { isNumberWord, roleOfWord } from '../words.ts';

/** Words and numbers. A lone letter after a number belongs to it, as in 13A; not so in seatA. */
const TOKEN = /\p{L}*\p{Ll}(?=\p{Lu}{1,2}(?!\p{L}))|\p{L}+|\d+(?:[\p{Lu}\p{Ll}](?![\p{L}\d]))?/gu;
const JSON_PAIR = /(?:^|[{,])\s*["']?([\w-]+)["']?\s*:\s*(?:"([^"]*)"|'([^']*)'|([^,}]*))/g;
const EDGES = /^[\s,;:/|_.#№–—-]+|(?<![\s,;:/|_.#№–—-])[\s,;:/|_.#№–—-]+$/g;
/** No label is longer, and longer values are not worth cutting up. */
const LONGEST_VALUE = 300;
const LONGEST_JSON = 2_000;

/** A row and a seat may be run together in the last token, as in `12C` or `312`. */
const HALF_PATTERNS = new Map([
  ['digits', /^(\d+)\p{L}$/u],
  ['letter', /^\d+(\p{L})$/u],
  ['hundreds', /^0?(\d{1,2})\d\d$/],
  ['units', /^\d{1,2}(?:0(\d)|(\d\d))$/],
]);
/** One half is a label only if the other is. */
export const HALVES = [
  ['digits', 'letter'],
  ['hundreds', 'units'],
];

interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export const tokensOf = rememberLast((value: string): Token[] => {
  const tokens: Token[] = [];
  if (value.length > LONGEST_VALUE) return tokens;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(value); match; match = TOKEN.exec(value)) {
    tokens.push({ text: match[0], start: match.index, end: TOKEN.lastIndex });
  }
  return tokens;
});

/** The pieces that a value names itself, by the keys of JSON or of a link, or as in `Stalls, row 3, seat 12`. */
export const namedPiecesOf = rememberLast((value: string): Partial<Record<string, string>> => {
  const query = /\?(\w+=\S*)$/.exec(value.slice(0, LONGEST_JSON))?.[1];
  if (query) return Object.fromEntries(new URLSearchParams(query));
  if (!value.startsWith('{')) return phraseOf(value);
  const pairs = [...value.slice(0, LONGEST_JSON).matchAll(JSON_PAIR)];
  return Object.fromEntries(pairs.map(([, key, a, b, c]) => [key, (a ?? b ?? c).trim()]));
});

function phraseOf(value: string): Partial<Record<string, string>> {
  const tokens = tokensOf(value);
  const roles = tokens.map(({ text }) => roleOfWord(text.toLowerCase()));
  const row = roles.lastIndexOf('row');
  const seat = roles.lastIndexOf('seat');
  const words = [row, seat].filter((at) => at >= 0).sort((a, b) => a - b);
  // In `seat-3-12` the word names the whole, and not the piece after it.
  if (
    words.length === 0 ||
    (row < 0 && /^[-_]/.test(value.slice(tokens[seat + 1]?.end)) && tokens[seat + 2])
  )
    return {};

  // As in `3 ряд 12 место` and `3排12座`.
  const follows = (at: number): boolean =>
    at > 0 &&
    /\d/.test(tokens[at - 1].text) &&
    value.slice(tokens[at - 1].end, tokens[at].start).trim() === '';
  const isPostfix =
    words.every(follows) &&
    !/^[\s:_#№.-]*[\p{L}\d]/u.test(value.slice(tokens[words[words.length - 1]].end));
  const pieceAt = (at: number): string | undefined => {
    if (at < 0) return undefined;
    if (isPostfix) return tokens[at - 1].text;
    const skip =
      isNumberWord(tokens[at + 1]?.text.toLowerCase() ?? '') &&
      tokens[at + 2] &&
      !words.includes(at + 2) &&
      tokens[at + 1].text.length > 1;
    const next = words.find((other) => other > at);
    const text = value.slice(tokens[skip ? at + 1 : at].end, next && tokens[next].start);
    return /[\p{L}\d]+/u.exec(text)?.[0] ?? (text.includes('-') ? '-' : '');
  };
  const first = words[0] - (isPostfix ? 1 : 0);
  const from = roles[0] === 'sector' && first > 1 ? tokens[0].end : 0;
  const sector = value.slice(from, tokens[first].start).replace(EDGES, '');
  return { sector, row: pieceAt(row), seat: pieceAt(seat) };
}

/** Stands in for a number. */
const BLANK = '7305916428';

/** A value around its last number, which is all that changes along a row. */
const splitOf = rememberLast((value: string) => {
  let end = value.length;
  while (end > 0 && !isDigitAt(value, end - 1)) end--;
  let start = end;
  while (start > 0 && isDigitAt(value, start - 1)) start--;
  return { head: value.slice(0, start), number: value.slice(start, end), tail: value.slice(end) };
});

const isDigitAt = (text: string, at: number): boolean => (text.charCodeAt(at) ^ 0x30) < 10;

/** The same as `pieceOf`, for many values. Those that differ only in that number are cut up once. */
export function pieceReader(rule: LabelRule): (value: string) => string {
  if (HALF_PATTERNS.has(String(rule.part))) return (value) => pieceOf(value, rule);
  const formOf = rememberLast((head: string, tail: string) =>
    (head + tail).includes(BLANK) ? undefined : pieceOf(head + BLANK + tail, rule).split(BLANK),
  );
  return (value) => {
    const { head, number, tail } = splitOf(value);
    const form = number === '' ? undefined : formOf(head, tail);
    if (!form) return pieceOf(value, rule);
    return form.length === 1 ? form[0] : form[0] + number + form[1];
  };
}

export function pieceOf(value: string, { part, leading }: LabelRule): string {
  if (part === undefined || value === '') return value;
  if (typeof part === 'string') {
    const half = HALF_PATTERNS.get(part)?.exec(tokensOf(value).at(-1)?.text ?? '');
    if (half) return half[1] ?? half[2];
    const piece = namedPiecesOf(value)[part];
    return typeof piece === 'string' ? piece : '';
  }
  const token = tokensOf(value).at(part);
  return token && leading ? value.slice(0, token.end) : (token?.text ?? '');
}
