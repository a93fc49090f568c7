import { NOBODY } from '../layout/point-grid.ts';
import type { LabelRules } from '../mapping.ts';
import { bestOf, median, shareOf } from '../statistics.ts';
import type { Role } from '../words.ts';
import { type Codes, codesOf, Evidence, ordinalOf, uniqueness } from './evidence.ts';
import type { Field } from './fields.ts';
import type { DrawnSeat, Seating } from './seating.ts';

/** A field, with what the positions say of it. */
interface Candidate extends Field {
  readonly codes: Codes;
  readonly ordinals: Float64Array;
  readonly coverage: number;
  readonly distinct: number;
  readonly along: number;
  readonly across: number;
}

export interface Ranked {
  readonly rules: LabelRules;
  readonly score: number;
}

/** What each kind of evidence is worth. Labels that tell every seat apart count most. */
const WORTH = {
  unique: 3,
  sequence: 1.5,
  alongRow: 0.7,
  endsWithRow: 1,
  ownWord: 0.6,
  otherWord: -0.8,
  printed: 0.3,
  sameSource: 0.15,
  rowFirst: 0.1,
  guessedRow: -1,
  nearbyRow: -0.5,
  serial: -1.5,
};
const SHORTLIST = 5;
const MOST_ZONES = 40;

/** The ways to label the seats with these fields, best first. `known` are sectors named elsewhere. */
export function rankLabellings(
  seating: Seating,
  seats: readonly DrawnSeat[],
  fields: readonly Field[],
  known: ReadonlySet<string> = new Set(),
): Ranked[] {
  const evidence = new Evidence(seating, seats);
  const candidateOf = (field: Field, codes = codesOf(field.values)): Candidate => ({
    ...field,
    codes,
    ordinals: Float64Array.from(field.values, ordinalOf),
    coverage: field.values.length === 0 ? 1 : shareOf(field.values, Boolean),
    distinct: new Set(codes).size,
    ...evidence.sameness(codes),
  });
  const madeUp = (
    from: 'geometry' | 'none',
    codes: Codes = new Int32Array(seats.length),
  ): Candidate => candidateOf({ rule: { from }, values: [], role: undefined, sureness: 0 }, codes);
  const stated = fields.map((field) => candidateOf(field));
  const none = madeUp('none');
  const [blocks, guessedRow, guessedSeat] = [
    madeUp('geometry', evidence.blocks),
    madeUp('geometry', evidence.rows),
    madeUp('geometry'),
  ];

  const captions = new Set(seating.facts.captions.map(({ text }) => text));
  const printed = seats.map(({ figure }) => seating.facts.printed.get(figure));
  const rowWorth = (row: Candidate): number =>
    row === none
      ? 0.5
      : WORTH.alongRow * row.along +
        WORTH.endsWithRow * Math.min(1, (1 - row.across) / 0.6) +
        wordWorth(row, 'row') +
        WORTH.printed * shareOf(row.values, (value) => captions.has(value)) -
        lengthCost(row, 3) +
        (row === guessedRow
          ? WORTH.guessedRow
          : row.rule.from === 'nearby-text'
            ? WORTH.nearbyRow
            : 0);
  const seatWorth = (seat: Candidate): number =>
    wordWorth(seat, 'seat') +
    WORTH.printed * shareOf(seat.values, (value, i) => value === printed[i]) -
    lengthCost(seat, 3) +
    (isSerial(seat) && seat.rule.from !== 'text' ? WORTH.serial : 0);
  const sectorWorth = (sector: Candidate): number => {
    if (sector === none) return 0;
    if (sector === blocks) return -0.4;
    const isWhole = sector.along > 0.98 && sector.across > 0.7;
    const naming = sector.rule.from === 'nearby-text' ? -0.1 : isWhole ? 0.2 : -0.4;
    return (
      naming +
      (sector.role === 'zone'
        ? -0.1
        : sector.role === 'floor'
          ? 0
          : wordWorth(sector, 'sector') *
            (sector.role === 'sector' || sector.sureness > 0.5 ? 1 : 0)) +
      shareOf(sector.values, (value) => known.has(value)) -
      2 * (1 - sector.coverage) -
      lengthCost(sector, 0) / 100 -
      (sector.rule.part === undefined ? 0 : 0.02)
    );
  };

  const rows = shortlist(
    stated
      .filter((row) => row.distinct > 1 || row.role === 'row')
      .filter((row) => row.role !== 'sector' || row.rule.from !== 'nearby-text'),
    rowWorth,
  );
  const numbers = shortlist(
    stated.filter((seat) => seat.distinct > 1 && seat.rule.from !== 'nearby-text' && !isKey(seat)),
    (seat) => seatWorth(seat) + evidence.sequence(none.codes, seat.ordinals) - seat.along,
  ).map(([seat]) => [seat, seatWorth(seat)] as const);
  const sectors = shortlist(
    stated.filter((sector) => isSector(sector, seats.length)),
    sectorWorth,
    2 * SHORTLIST,
  );

  const ranked: Ranked[] = [];
  for (const [row, ofRow] of [
    ...rows,
    [guessedRow, rowWorth(guessedRow)],
    [none, rowWorth(none)],
  ] as const) {
    for (const [seat, ofSeat] of [...numbers, [guessedSeat, 0]] as const) {
      const isGuessed = seat === guessedSeat;
      const sequence = isGuessed ? 0.5 : evidence.sequence(row.codes, seat.ordinals);
      const isSaid = row.role === 'row' && seat.role === 'seat';
      if (row === seat || (isGuessed && row === none) || (sequence < 0.4 && !isSaid)) continue;
      const pair = ofRow + ofSeat + WORTH.sequence * sequence + pairWorth(row, seat);
      const options = [...sectors, [none, 0], [blocks, sectorWorth(blocks)]] as const;
      const scored = options
        .filter(([sector]) => sector !== row && sector !== seat)
        .map(([sector, ofSector]) => {
          const unique = isGuessed
            ? 0.8 * evidence.cohesion(sector.codes, row.codes)
            : uniqueness(sector.codes, row.codes, seat.codes);
          // Guessed rows are unique whatever the sector, and are numbered best block by block.
          const bias =
            row !== guessedRow
              ? 0
              : sector === blocks
                ? 0.45
                : sector.rule.from === 'nearby-text'
                  ? 0.2
                  : 0;
          const source =
            isSameSource(sector, row) && sector.role === 'sector' ? WORTH.sameSource : 0;
          const score =
            Math.min(row.coverage, seat.coverage) *
            (pair + WORTH.unique * unique ** 4 + ofSector + bias + source);
          const zone = zoneOf(
            stated.filter((field) => field !== row && field !== seat),
            sector,
            seats.length,
          );
          return {
            rules: { sector: sector.rule, row: row.rule, seat: seat.rule, zone: zone?.rule },
            score,
          };
        });
      // Other sectors for the same rows and seats are worth less than other rows and seats.
      scored.sort((a, b) => b.score - a.score);
      ranked.push(
        ...scored
          .slice(0, 3)
          .map(({ rules, score }, i) => ({ rules, score: score - (i > 0 ? 1 : 0) })),
      );
    }
  }
  return ranked.sort((a, b) => b.score - a.score);
}

function shortlist(
  fields: readonly Candidate[],
  worthOf: (field: Candidate) => number,
  length = SHORTLIST,
): (readonly [Candidate, number])[] {
  return fields
    .map((field) => [field, worthOf(field)] as const)
    .sort((a, b) => b[1] - a[1])
    .slice(0, length);
}

function wordWorth({ role, sureness }: Field, wanted: Role): number {
  return sureness * (role === wanted ? WORTH.ownWord : WORTH.otherWord);
}

/** Of `row12` and `12`, or `07` and `7`, the shorter is the label. */
function lengthCost({ values }: Field, free: number): number {
  const length = median(values.map((value) => value.length)) || 0;
  return (
    Math.min(1, 0.1 * Math.max(0, length - free)) +
    0.1 * shareOf(values, (value) => /^0\d/.test(value))
  );
}

const isSameSource = ({ rule: a }: Field, { rule: b }: Field): boolean =>
  a.from === b.from && a.name === b.name && a.up === b.up;

/** A value that holds both nearly always gives the row first. */
function pairWorth(row: Field, seat: Field): number {
  const [a, b] = [row.rule.part, seat.rule.part];
  const isInOrder =
    typeof a === 'number' && typeof b === 'number' && (a < 0 === b < 0 ? a < b : b < 0);
  return isSameSource(row, seat) && isInOrder ? WORTH.rowFirst : 0;
}

const isSerial = ({ distinct, values }: Candidate): boolean =>
  values.length > 60 && distinct > 0.9 * values.length;

/** A database's key, which no chair bears. */
const isKey = (field: Candidate): boolean =>
  field.distinct > 0.9 * field.values.length &&
  !(median([...field.ordinals]) < 10_000) &&
  field.sureness < 1;

function isSector(
  { role, rule, distinct, along, across, codes }: Candidate,
  count: number,
): boolean {
  if (role === 'sector') return true;
  if (rule.from === 'nearby-text') return false;
  const named = distinct - (codes.includes(NOBODY) ? 1 : 0);
  return named > 1 && distinct <= count / 2 && along > 0.7 && across >= 0.5;
}

/** What calls itself a price, or else a named band that cuts through rows. */
function zoneOf(
  fields: readonly Candidate[],
  sector: Candidate,
  count: number,
): Candidate | undefined {
  const few = fields.filter(
    ({ distinct, coverage }) =>
      distinct > 1 && distinct <= Math.min(MOST_ZONES, count / 2) && coverage > 0.9,
  );
  const bands = few.filter(
    (field) =>
      field !== sector &&
      field.role === undefined &&
      field.along > 0.8 &&
      field.along < 0.98 &&
      field.across > 0.6 &&
      /^\p{L}{3,}$/u.test(field.values[0]),
  );
  return (
    bestOf(
      few.filter(({ role }) => role === 'zone'),
      ({ sureness }) => sureness,
    ) ?? (sector.rule.from === 'none' ? bands[0] : undefined)
  );
}
