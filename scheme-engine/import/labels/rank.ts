import type { LabelRules } from '../mapping.ts';
import { rememberLast } from '../../model/remember-last.ts';
import { bestOf, median, shareOf } from '../statistics.ts';
import { type Codes, codesOf, Evidence, ordinalOf, uniqueness } from './evidence.ts';
import type { Field } from './fields.ts';
import { HALVES } from './pieces.ts';
import type { DrawnSeat, Seating } from './seating.ts';
import {
  type Candidate,
  isUnique,
  WORTH,
  worthAsRow,
  worthAsSeat,
  worthAsSector,
  worthTogether,
} from './worth.ts';

export interface Ranked {
  readonly rules: LabelRules;
  readonly score: number;
}

type Option = readonly [field: Candidate, worth: number];

const SHORTLIST = 4;
const MOST_ZONES = 40;
/** Another sector for the same rows and seats is less of an alternative than other rows and seats. */
const RUNNER_UP_COST = 1;
const LEAST_SEQUENCE = 0.4;

/** The ways to label the seats with these fields, best first. `known` are sectors named elsewhere. */
export function rankLabellings(
  seating: Seating,
  seats: readonly DrawnSeat[],
  fields: readonly Field[],
  known: ReadonlySet<string> = new Set(),
): Ranked[] {
  const evidence = new Evidence(seating, seats);
  const stated = fields.map((field) => candidateOf(field, codesOf(field.values), evidence));
  const blank = new Int32Array(seats.length);
  const madeUp = (from: 'geometry' | 'none', codes: Codes = blank): Candidate =>
    candidateOf({ rule: { from }, values: [], role: undefined, sureness: 0 }, codes, evidence);

  const captions = new Set(seating.facts.captions.map(({ text }) => text));
  const printed = seats.map(({ figure }) => seating.facts.printed.get(figure));
  const rows = optionsOf(
    stated.filter(mayBeRow),
    [madeUp('geometry', evidence.rows), madeUp('none')],
    (row) => worthAsRow(row, captions),
  );
  const numbers = optionsOf(
    stated.filter((seat) => mayBeSeat(seat, evidence.sequence(blank, seat.ordinals))),
    [madeUp('geometry')],
    (seat) => worthAsSeat(seat, printed),
    (seat) => uniqueness(blank, evidence.lines, seat.codes),
  );
  const sectors = optionsOf(
    stated.filter((field) => !halvesOf(field) && mayBeSector(field)),
    [madeUp('none'), madeUp('geometry', evidence.blocks)],
    (sector) => worthAsSector(sector, known),
    () => 0,
    3 * SHORTLIST,
  );

  function withSectors([row, ofRow]: Option, [seat, ofSeat]: Option): Ranked[] {
    const isGuessed = seat.rule.from === 'geometry';
    const sequence = isGuessed ? 0.5 : evidence.sequence(row.codes, seat.ordinals);
    const isSaid = row.role === 'row' && (isGuessed || seat.role === 'seat');
    const isSound = isGuessed
      ? row.along > 0.8 && (row.across < 0.3 || row.rule.from === 'geometry')
      : sequence >= LEAST_SEQUENCE;
    if (row === seat || !(isSound || isSaid) || !fitAsHalves(row, seat)) return [];
    const others = stated.filter((field) => field !== row && field !== seat);
    return sectors
      .filter(([sector]) => sector !== row && sector !== seat)
      .map(([sector, ofSector]) => {
        const unique = isGuessed
          ? 0.8 * evidence.cohesion(sector.codes, row.codes) ** 2
          : uniqueness(sector.codes, row.codes, seat.codes) ** 4;
        const worth = ofSector + ofRow + ofSeat + worthTogether(sector, row, seat);
        return {
          rules: {
            sector: sector.rule,
            row: row.rule,
            seat: seat.rule,
            zone: zoneOf(others, sector)?.rule,
          },
          score:
            Math.min(row.coverage, seat.coverage) *
            (worth + WORTH.sequence * sequence + WORTH.unique * unique),
        };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, 3)
      .map(({ rules, score }, i) => ({ rules, score: i === 0 ? score : score - RUNNER_UP_COST }));
  }

  return rows
    .flatMap((row) => numbers.flatMap((seat) => withSectors(row, seat)))
    .sort((a, b) => b.score - a.score);
}

const ordinalOfLabel = rememberLast(ordinalOf);

function candidateOf(field: Field, codes: Codes, evidence: Evidence): Candidate {
  return {
    ...field,
    codes,
    ordinals: new Float64Array(field.values.map((value) => ordinalOfLabel(value))),
    coverage: field.values.length === 0 ? 1 : shareOf(field.values, Boolean),
    distinct: new Set(codes).size,
    ...evidence.sameness(codes),
  };
}

/** The most promising of the stated fields, each unlike those before it, and the made-up ones. */
function optionsOf(
  stated: readonly Candidate[],
  madeUp: readonly Candidate[],
  worthOf: (field: Candidate) => number,
  promiseOf: (field: Candidate) => number = () => 0,
  length = SHORTLIST,
): Option[] {
  const options = stated.map((field): Option => [field, worthOf(field)]);
  options.sort(([a, ofA], [b, ofB]) => ofB + promiseOf(b) - ofA - promiseOf(a));
  const kept: Option[] = [];
  for (const option of options) {
    // Halves are seldom of use, and must not crowd out the rest.
    const hasRoom =
      kept.filter(([field]) => !halvesOf(field) === !halvesOf(option[0])).length < length;
    if (hasRoom && !kept.some(([better]) => echoes(option[0], better))) kept.push(option);
  }
  return [...kept, ...madeUp.map((field): Option => [field, worthOf(field)])];
}

/** Whether a field only repeats another, as `row7` does `7`. */
function echoes(field: Candidate, other: Candidate): boolean {
  const standsAlone = [field, other].some((one) => one.rule.from === 'text' || halvesOf(one));
  const isLike = (value: string, i: number): boolean => value.endsWith(other.values[i]);
  return (
    !standsAlone &&
    Math.abs(field.distinct / other.distinct - 1) < 0.15 &&
    shareOf(field.values, isLike) > 0.9 &&
    (field.distinct === other.distinct || Number.isFinite(median([...other.ordinals])))
  );
}

const halvesOf = ({ rule: { part } }: Field): string[] | undefined =>
  HALVES.find((names) => names.some((name) => name === part));

/** Any serial number has hundreds, so halves count only as a pair that changes with every row. */
function fitAsHalves(row: Candidate, seat: Candidate): boolean {
  return halvesOf(row) === halvesOf(seat) && (!halvesOf(row) || row.across < 0.3);
}

function mayBeRow(field: Candidate): boolean {
  if (field.rule.from === 'nearby-text') return field.role === 'row';
  return field.role === 'row' || (field.distinct > 1 && !isUnique(field));
}

function mayBeSeat(field: Candidate, sequence: number): boolean {
  // A database's key is on no chair.
  const isKey = isUnique(field) && median([...field.ordinals]) >= 10_000;
  if (isKey || field.rule.from === 'nearby-text') return false;
  if (field.sureness <= 0.5 || field.role === 'zone') return sequence >= LEAST_SEQUENCE;
  return field.role === 'seat' && field.distinct > (Number.isNaN(field.ordinals[0]) ? 1 : 0);
}

function mayBeSector({ role, rule, distinct, along, across, values }: Candidate): boolean {
  if (role === 'sector' || rule.from === 'nearby-text') return role === 'sector';
  // One odd value among many is a slip.
  const isVaried = shareOf(values, (value) => value === values[values.length >> 1]) < 0.985;
  return isVaried && distinct <= values.length / 2 && along > 0.7 && across >= 0.5;
}

/** What calls itself a price, or else a named band that cuts through rows. */
function zoneOf(fields: readonly Candidate[], sector: Candidate): Candidate | undefined {
  const few = fields.filter(
    ({ distinct, coverage }) => distinct > 1 && distinct <= MOST_ZONES && coverage > 0.9,
  );
  const isBand = ({ role, along, across, values }: Candidate): boolean =>
    !role && along > 0.8 && along < 0.98 && across > 0.6 && /^\p{L}{3,}$/u.test(values[0]);
  const said = bestOf(
    few.filter(({ role }) => role === 'zone'),
    ({ sureness }) => sureness,
  );
  return said ?? (sector.rule.from === 'none' ? few.find(isBand) : undefined);
}
