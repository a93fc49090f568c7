import { median, shareOf } from '../statistics.ts';
import { type Role, roleOfWord } from '../words.ts';
import type { Codes } from './evidence.ts';
import type { Field } from './fields.ts';
import { tokensOf } from './pieces.ts';

/** A field, with what the positions of the seats say of it. */
export interface Candidate extends Field {
  readonly codes: Codes;
  readonly ordinals: Float64Array;
  readonly coverage: number;
  readonly distinct: number;
  /** How often neighbours share its value within a row, and from one row to the next. */
  readonly along: number;
  readonly across: number;
}

/** What each kind of evidence is worth. Labels that tell every seat apart count most. */
export const WORTH = {
  unique: 3,
  sequence: 1.5,
  alongRow: 0.7,
  endsWithRow: 1,
  noRow: 0.5,
  guessedRow: -1,
  nearbyRow: -0.5,
  ownWord: 0.6,
  otherWord: -0.8,
  printed: 0.3,
  serial: -1.5,
  sameSource: 0.15,
  rowFirst: 0.1,
  namedPart: 0.2,
  doubtfulPart: -0.1,
  splitsRows: -0.4,
  guessedSector: -0.4,
  /** Guessed rows are unique whatever the sector, and are numbered best block by block. */
  guessedTogether: 0.45,
};

/** `captions` are the texts of the drawing that are not on seats. */
export function worthAsRow(row: Candidate, captions: ReadonlySet<string>): number {
  const { from } = row.rule;
  if (from === 'none') return WORTH.noRow;
  return (
    WORTH.alongRow * row.along +
    WORTH.endsWithRow * Math.min(1, (1 - row.across) / 0.6) +
    WORTH.printed * shareOf(row.values, (value) => captions.has(value)) +
    (from === 'geometry' ? WORTH.guessedRow : from === 'nearby-text' ? WORTH.nearbyRow : 0) +
    wordWorth(row, 'row') -
    lengthCost(row)
  );
}

/** `printed` is the text on each seat. */
export function worthAsSeat(seat: Candidate, printed: readonly (string | undefined)[]): number {
  const isSerial = seat.values.length > 60 && isUnique(seat) && seat.rule.from !== 'text';
  return (
    WORTH.printed * shareOf(seat.values, (value, i) => value === printed[i]) +
    (isSerial ? WORTH.serial : 0) +
    wordWorth(seat, 'seat') -
    lengthCost(seat)
  );
}

/** `known` are the sectors of other seats in the drawing. */
export function worthAsSector(sector: Candidate, known: ReadonlySet<string>): number {
  const { rule, role, sureness, values, along, across, coverage } = sector;
  if (rule.from === 'none') return 0;
  if (rule.from === 'geometry') return WORTH.guessedSector;
  // A stray number in an id is a sector only if the labels would repeat without it.
  const isDoubtful =
    rule.from === 'nearby-text' ||
    role === 'zone' ||
    (rule.part !== undefined && !role && values.every((value) => /\d|^$/.test(value)));
  const isWhole = (along > 0.98 && across > 0.7) || role === 'sector';
  const isMisnamed = (role === 'row' || role === 'seat') && sureness > 0.5;
  return (
    (!isWhole ? WORTH.splitsRows : isDoubtful ? WORTH.doubtfulPart : WORTH.namedPart) +
    (role === 'sector' || isMisnamed ? wordWorth(sector, 'sector') : 0) +
    shareOf(values, (value) => known.has(value)) -
    2 * (1 - coverage) -
    // Ties go to a whole value, then to a name of several words, and then to the shorter.
    (rule.part === undefined ? 0 : 0.02) -
    (rule.leading && isPhrase(values) ? 0 : lengthOf(sector) / 1_000)
  );
}

/** Whether values are like `Upper Circle`, with no prefix that all share and no `r` for the row. */
function isPhrase(values: readonly string[]): boolean {
  const words = [...new Set(values)]
    .filter(Boolean)
    .map((value) => tokensOf(value).map(({ text }) => text.toLowerCase()));
  const isWord = (text = ''): boolean => /^\p{L}{3}/u.test(text) && !roleOfWord(text);
  return (
    new Set(words.map(([first]) => first)).size > 1 && words.every((all) => isWord(all.at(-1)))
  );
}

/** What three fields are worth for coming together. */
export function worthTogether(sector: Field, row: Field, seat: Field): number {
  const [a, b] = [row.rule.part, seat.rule.part];
  // A value that holds both nearly always gives the row first.
  const isInOrder =
    typeof a === 'number' && typeof b === 'number' && (a < 0 === b < 0 ? a < b : b < 0);
  const isByBlock = row.rule.from === 'geometry' && sector.rule.from === 'geometry';
  return (
    (isInOrder && isSameSource(row, seat) ? WORTH.rowFirst : 0) +
    (sector.role === 'sector' && isSameSource(sector, row) ? WORTH.sameSource : 0) +
    (isByBlock ? WORTH.guessedTogether : 0)
  );
}

export const isUnique = ({ distinct, values }: Candidate): boolean =>
  distinct > 0.9 * values.length;

const isSameSource = ({ rule: a }: Field, { rule: b }: Field): boolean =>
  a.from === b.from && a.name === b.name && a.up === b.up;

function wordWorth({ role, sureness }: Field, wanted: Role): number {
  return sureness * (role === wanted ? WORTH.ownWord : WORTH.otherWord);
}

const lengthOf = ({ values }: Field): number => median(values.map(({ length }) => length)) || 0;

/** Of `row12` and `12`, or `07` and `7`, the shorter is the label. */
function lengthCost(field: Field): number {
  const padded = shareOf(field.values, (value) => /^0\d/.test(value));
  return 0.1 * (Math.min(10, Math.max(0, lengthOf(field) - 3)) + padded);
}
