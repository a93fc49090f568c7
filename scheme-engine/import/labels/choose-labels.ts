import type { LabelRules, Mapping } from '../mapping.ts';
import type { Proposal } from '../plan.ts';
import { type Labelled, labelSeats, statedLabels } from './label-seats.ts';
import { proposeLabels } from './propose.ts';
import type { Seating } from './seating.ts';

const SAMPLES = [0.1, 0.5, 0.9];
/** Guessing one seat's label means guessing them all, which is too slow for a sample of more. */
const MOST_GUESSED_FOR_A_SAMPLE = 20_000;

/** Proposes ways to label the seats, and labels them by the mapping or else by the best of those. */
export function chooseLabels(
  seating: Seating,
  mapping: Mapping,
): Labelled & { proposals: Proposal[] } {
  const { seats } = seating.facts;
  if (seats.length === 0) return { sectors: [], source: 'proposed', problems: [], proposals: [] };
  const proposed = proposeLabels(seating);
  const chosen = mapping.labels ?? proposed[0];
  const shown = SAMPLES.map((share) => seats[Math.floor(share * seats.length)]);
  const samples = (): Proposal['samples'] =>
    shown.map(({ sector, row, label, x, y }) => ({ sector, row, seat: label, x, y }));

  function trial(rules: LabelRules): Proposal['samples'] {
    const isGuessed = [rules.sector, rules.row, rules.seat].some(({ from }) => from === 'geometry');
    if (!isGuessed) statedLabels(seating, rules, shown);
    else if (seats.length <= MOST_GUESSED_FOR_A_SAMPLE) labelSeats(seating, rules);
    else return [];
    return samples();
  }

  // Each labelling overwrites the one before, so the chosen one comes last.
  const trials = proposed.map((rules) => (rules === chosen ? undefined : trial(rules)));
  const labelled = labelSeats(seating, chosen);
  const proposals = proposed.map((labels, i) => ({
    mapping: { ...mapping, labels },
    samples: trials[i] ?? samples(),
  }));
  return { ...labelled, proposals };
}
