import { otherPartsOf } from '../drawing/figure.ts';
import { isData, NAME_ATTRIBUTES } from '../drawing/markup.ts';
import type { LabelRule } from '../mapping.ts';
import { sampleOf, shareOf } from '../statistics.ts';
import type { SvgElement } from '../svg/tree.ts';
import { isNameWord, type Role, roleOfInitial, roleOfName, wordsOf } from '../words.ts';
import { HALVES, namedPiecesOf, pieceOf, tokensOf } from './pieces.ts';
import type { DrawnSeat, Seating } from './seating.ts';

/** One thing that the drawing says of most seats, which may or may not be a label. */
export interface Field {
  readonly rule: LabelRule;
  readonly values: readonly string[];
  /** What it calls itself, and how surely, from 0 to 1. */
  readonly role: Role | undefined;
  readonly sureness: number;
}

const HIGHEST_GROUP = 4;
const MOST_SOURCES = 60;
const MOST_TOKENS = 7;
const LEAST_COVERAGE = 0.5;
const PROBES = 60;

/** Every attribute, title and printed text of the seats and their groups, whole and in pieces. */
export function fieldsOf(seating: Seating, seats: readonly DrawnSeat[]): Field[] {
  const probes = sampleOf(seats, PROBES);
  const distinct = new Map<string, Field>();
  for (const source of sourcesOf(probes)) {
    const read = seating.readerOf(source, 'seat');
    const examples = probes.map(read).filter(Boolean);
    if (examples.length < LEAST_COVERAGE * 0.8 * probes.length) continue;
    const cuts = cutsOf(source, examples);
    const columns = cuts.map((): string[] => []);
    for (const seat of seats) {
      const whole = read(seat);
      for (let i = 0; i < cuts.length; i++) columns[i].push(pieceOf(whole, cuts[i].rule));
    }
    for (const [i, values] of columns.entries()) {
      if (shareOf(values, Boolean) < LEAST_COVERAGE) continue;
      const key = values.join('\n');
      const isSurer = cuts[i].sureness > (distinct.get(key)?.sureness ?? -1);
      if (isSurer) distinct.set(key, { ...cuts[i], values });
    }
  }
  return [...distinct.values()];
}

function sourcesOf(probes: readonly DrawnSeat[]): LabelRule[] {
  const names = new Set<string>();
  for (const { figure } of probes) {
    const elements = otherPartsOf(figure);
    for (let at: SvgElement = figure.element; at.parent; at = at.parent) elements.push(at);
    for (const at of elements) {
      for (const name in at.attributes) {
        if (isData(at, name) || NAME_ATTRIBUTES.includes(name) || name === 'class') names.add(name);
      }
    }
  }
  const sources: LabelRule[] = [
    { from: 'title' },
    ...[...names].slice(0, MOST_SOURCES).map((name) => ({ from: 'attribute' as const, name })),
  ];
  const levels = Array.from({ length: HIGHEST_GROUP }, (_, i) => i + 1);
  return [
    ...sources,
    ...levels.flatMap((up) => sources.map((rule) => ({ ...rule, up }))),
    { from: 'text' },
  ];
}

type Cut = Omit<Field, 'values'>;

function cutsOf(source: LabelRule, examples: readonly string[]): Cut[] {
  const keys = new Set(examples.flatMap((value) => Object.keys(namedPiecesOf(value))));
  const named = [...keys]
    .slice(0, 2 * MOST_TOKENS)
    .map((part) => ({ rule: { ...source, part }, ...claimOf(part) }));
  const whole = {
    rule: source,
    ...(source.from === 'text'
      ? { role: 'seat' as const, sureness: 0 }
      : claimOf(source.name ?? '')),
  };
  // Classes are a list of states and styles, in no order. Only one that names a row is a label.
  if (source.name === 'class')
    return examples.some((value) => namedPiecesOf(value).row) ? named : [];

  const tokens = tokensOf(examples[0]).map(({ text }) => text.toLowerCase());
  const most = Math.min(MOST_TOKENS, Math.max(...examples.map((value) => tokensOf(value).length)));
  const halves = HALVES.flat().map((part) => ({
    rule: { ...source, part },
    role: undefined,
    sureness: 0,
  }));
  if (examples[0].startsWith('{')) return [...named, whole];
  if (most < 2) return [...named, whole, ...halves];
  const cutAt = (part: number): Cut => {
    const role = part === 0 ? undefined : roleOfInitial(tokens.at(part - 1) ?? '');
    const isSteady = examples.every(
      (value) =>
        tokensOf(value)
          .at(part - 1)
          ?.text.toLowerCase() === tokens.at(part - 1),
    );
    return {
      rule: { ...source, part },
      role: isSteady && role === 'row' ? role : undefined,
      sureness: isSteady && role === 'row' ? 0.4 : 0,
    };
  };
  const places = Array.from({ length: most }, (_, i) => i);
  return [
    ...named,
    whole,
    ...places.map((i) => cutAt(-1 - i)),
    ...places.map(cutAt),
    ...[-2, -3, -4, -5].map((part) => ({
      rule: { ...source, part, leading: true },
      role: undefined,
      sureness: 0,
    })),
    ...halves,
  ];
}

function claimOf(name: string): Omit<Cut, 'rule'> {
  const words = wordsOf(name).filter((word) => word !== 'data');
  const role = roleOfName(name);
  if (!role) {
    const initial = words.length === 1 ? roleOfInitial(words[0]) : undefined;
    return { role: initial, sureness: initial ? 0.4 : 0 };
  }
  // `row-id` may be a key in someone's database, and `place-name` the name of a sector.
  const isVague =
    words.includes('id') || words.includes('index') || (role === 'seat' && words.some(isNameWord));
  return { role, sureness: isVague ? 0.2 : 1 };
}
