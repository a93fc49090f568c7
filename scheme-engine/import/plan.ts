import type { HallDraft } from '../model/index.ts';

/** Whether the file states its labels, suggests them, or leaves them to be made up from geometry. */
export type LabelSource = 'read' | 'proposed' | 'guessed';

/** Something for staff to check in a plan that could still be read. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** What every format's reader returns. */
export interface Plan {
  readonly draft: HallDraft;
  readonly labels: LabelSource;
  readonly problems: readonly Problem[];
}

const EXAMPLES = 5;

/** One problem for all cases of a kind, naming the first few; none if there are no cases. */
export function problemOf(code: string, summary: string, cases: readonly string[]): Problem[] {
  if (cases.length === 0) return [];
  const more = cases.length > EXAMPLES ? `; and ${cases.length - EXAMPLES} more` : '';
  return [{ code, message: `${summary}: ${cases.slice(0, EXAMPLES).join('; ')}${more}.` }];
}
