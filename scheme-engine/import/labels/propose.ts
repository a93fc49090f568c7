import type { Point } from '../../model/index.ts';
import { type Coordinates, coordinatesOf } from '../layout/point-grid.ts';
import type { LabelRule, LabelRules } from '../mapping.ts';
import { groupBy, sampleOf } from '../statistics.ts';
import { type Field, fieldsOf } from './fields.ts';
import { rankLabellings } from './rank.ts';
import type { DrawnSeat, Seating } from './seating.ts';

const MOST_PROPOSALS = 5;
/** Proposals that score this much less than the best are not worth a look. */
const WORST_GAP = 2.2;
/** A large hall is judged by a few patches of it. */
const PATCHES = { count: 4, seats: 400 };
const WHOLE_HALL = 3_000;
const MOST_SEATS_FOR_NEARBY_TEXT = 20_000;
const SECTOR_PROBES = 500;
/** Sectors of one number. What tells more than these apart is a serial, and no part of a name. */
const MOST_NAMESAKES = 6;
const MOST_COLOURS = 40;

const GEOMETRY: LabelRule = { from: 'geometry' };
/** All that can be made of a drawing that says nothing of its seats. */
const GUESSES: readonly LabelRules[] = [
  { sector: GEOMETRY, row: GEOMETRY, seat: GEOMETRY },
  { sector: { from: 'none' }, row: GEOMETRY, seat: GEOMETRY },
];

/** Ways to label a drawing's seats, best first. Numbering them by position is always one of them. */
export function proposeLabels(seating: Seating): LabelRules[] {
  const seats = patchesOf(seating);
  const fields = [...fieldsOf(seating, seats), ...nearbyFields(seating, seats)];
  const best = fields.length === 0 ? GUESSES : bestLabellings(seating, seats, fields);
  const byColour: LabelRule = { from: areColoursPrices(seating) ? 'colour' : 'none' };
  return best.map((rules) =>
    withSecondConvention(seating, seats, {
      ...rules,
      sector: distinctSector(seating, rules),
      zone: rules.zone ?? byColour,
    }),
  );
}

function bestLabellings(
  seating: Seating,
  seats: readonly DrawnSeat[],
  fields: readonly Field[],
): LabelRules[] {
  const ranked = rankLabellings(seating, seats, fields);
  const best = ranked
    .filter(({ score }) => score > ranked[0].score - WORST_GAP)
    .slice(0, MOST_PROPOSALS)
    .map(({ rules }) => rules);
  const hasGuess = best.some(
    ({ row, seat }) => row.from === 'geometry' && seat.from === 'geometry',
  );
  return hasGuess ? best : [...best, { ...GUESSES[0], zone: best[0]?.zone }];
}

/** Patches seldom show that `north-1` and `south-1` are both sector `1`. A sample of the whole hall does. */
function distinctSector(seating: Seating, { sector }: LabelRules): LabelRule {
  const { seats } = seating.facts;
  const isPiece = typeof sector.part === 'number' && !sector.leading;
  if (!isPiece || seats.length <= WHOLE_HALL) return sector;
  const sample = sampleOf(seats, SECTOR_PROBES);
  const countBy = (rule: LabelRule): number =>
    new Set(sample.map(seating.readerOf(rule, 'sector'))).size;
  const fuller = { ...sector, leading: true };
  return countBy(fuller) > countBy(sector) && countBy(fuller) <= MOST_NAMESAKES * countBy(sector)
    ? fuller
    : sector;
}

/** A page saved during a sale has one grey for all that is sold, and a sprinkle of other colours. */
function areColoursPrices(seating: Seating): boolean {
  const sample = sampleOf(seating.facts.seats, 2_000);
  const groups = [...groupBy(sample, seating.readerOf({ from: 'colour' }, 'zone')).values()];
  const isSprinkled =
    groups.length > 5 && groups.some(({ length }) => length > 0.85 * sample.length);
  return groups.length > 1 && groups.length <= MOST_COLOURS && !isSprinkled;
}

function patchesOf({ facts: { seats, places, spacing } }: Seating): readonly DrawnSeat[] {
  if (seats.length <= WHOLE_HALL) return seats;
  const coordinates = coordinatesOf(places);
  const reach = spacing.usual * Math.sqrt(PATCHES.seats);
  const patches = sampleOf(seats, PATCHES.count).flatMap((centre) =>
    inSquare(coordinates, centre, reach)
      .sort((a, b) => a.gap - b.gap)
      .slice(0, PATCHES.seats),
  );
  return [...new Set(patches.map(({ index }) => index))].sort((a, b) => a - b).map((i) => seats[i]);
}

function inSquare(
  { x, y }: Coordinates,
  centre: Point,
  reach: number,
): { index: number; gap: number }[] {
  const found = [];
  for (let index = 0; index < x.length; index++) {
    const across = Math.abs(x[index] - centre.x);
    const down = Math.abs(y[index] - centre.y);
    if (across < reach && down < reach) found.push({ index, gap: across ** 2 + down ** 2 });
  }
  return found;
}

function nearbyFields(seating: Seating, seats: readonly DrawnSeat[]): Field[] {
  const { captions, seats: all } = seating.facts;
  if (captions.length === 0 || all.length > MOST_SEATS_FOR_NEARBY_TEXT) return [];
  const rule: LabelRule = { from: 'nearby-text' };
  return (['sector', 'row'] as const)
    .map((role) => ({ rule, role, sureness: 0, values: seats.map(seating.readerOf(rule, role)) }))
    .filter(({ values }) => values.filter(Boolean).length > 0.7 * seats.length);
}

/** Some systems mark the seats that are on sale in one way and the rest in another. */
function withSecondConvention(
  seating: Seating,
  seats: readonly DrawnSeat[],
  rules: LabelRules,
): LabelRules {
  if (rules.seat.from === 'geometry' || rules.row.from === 'geometry') return rules;
  const read = seating.readerOf(rules.seat, 'seat');
  const left = seats.filter((seat) => read(seat) === '');
  if (left.length < 2) return rules;
  const known = new Set(seats.map(seating.readerOf(rules.sector, 'sector')).filter(Boolean));
  const second = rankLabellings(seating, left, fieldsOf(seating, left), known).find(
    ({ rules: { sector, row, seat } }) =>
      [sector, row, seat].every(({ from }) => from !== 'geometry'),
  )?.rules;
  if (!second) return rules;
  const both = (part: 'sector' | 'row' | 'seat'): LabelRule =>
    ['none', 'geometry'].includes(rules[part].from) || second[part].from === 'none'
      ? rules[part]
      : { ...rules[part], otherwise: second[part] };
  return { ...rules, sector: both('sector'), row: both('row'), seat: both('seat') };
}
