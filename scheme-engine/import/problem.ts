import type { Box, SeatId } from '../model/index.ts';

const KINDS = {
  'no-seats': { blocks: true, summary: 'No seats were found' },
  'labels-proposed': { blocks: true, summary: 'The labels are a proposal; check and confirm them' },
  'labels-guessed': {
    blocks: true,
    summary: 'Labels were made up from the positions of seats; correct and confirm them',
  },
  'repeated-labels': { blocks: true, summary: 'Places repeat the label of another' },
  'unnumbered-seats': { blocks: true, summary: 'Seats have no number' },
  'no-capacity': { blocks: true, summary: 'Areas need a capacity' },
  'same-position': { blocks: false, summary: 'Seats lie on top of each other' },
  'stray-seats': { blocks: false, summary: 'Seats lie far from all the others' },
  'printed-differs': { blocks: false, summary: 'Seats show a number other than their label' },
  'hidden-seats': { blocks: false, summary: 'Hidden seats were left out' },
  'unknown-price': { blocks: false, summary: 'Seat colours match no price category' },
  unsupported: { blocks: false, summary: 'Parts of the plan are not understood, so check them' },
  'laid-out': { blocks: false, summary: 'The list has no positions, so the layout is a diagram' },
  'skipped-lines': { blocks: false, summary: 'Lines that name no seat were skipped' },
  'mapping-unused': { blocks: false, summary: 'Parts of the mapping match nothing in the plan' },
  'backdrop-trimmed': { blocks: false, summary: 'Left out of the backdrop' },
};

export type ProblemCode = keyof typeof KINDS;

/** Something for staff to check in a plan that could still be read. One holds all cases of a kind. */
export interface Problem {
  readonly code: ProblemCode;
  /** Whether the hall must not be published until this is settled. */
  readonly blocks: boolean;
  /** In English. */
  readonly message: string;
  /** How many cases there are; 0 for a problem of the whole plan. */
  readonly count: number;
  /** The first few cases, as the message names them. */
  readonly examples: readonly string[];
  /** The places concerned, if they are in the hall. */
  readonly seats: readonly SeatId[];
  /** Where to look for cases that are not places. */
  readonly boxes: readonly Box[];
}

const EXAMPLES = 5;

export const planProblem = (code: ProblemCode): Problem => ({
  code,
  blocks: KINDS[code].blocks,
  message: `${KINDS[code].summary}.`,
  count: 0,
  examples: [],
  seats: [],
  boxes: [],
});

/** One problem for all the cases, or none if there are none. */
export function problemOf<Case>(
  code: ProblemCode,
  cases: readonly Case[],
  describe: (one: Case) => string = String,
  places: Partial<Pick<Problem, 'seats' | 'boxes'>> = {},
): Problem[] {
  if (cases.length === 0) return [];
  const examples = cases.slice(0, EXAMPLES).map((one) => describe(one));
  const more = cases.length > EXAMPLES ? `; and ${cases.length - EXAMPLES} more` : '';
  const message = `${KINDS[code].summary}: ${examples.join('; ')}${more}.`;
  return [{ ...planProblem(code), message, count: cases.length, examples, ...places }];
}
