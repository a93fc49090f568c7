import { type Buyer, type BuyerProblems, checkBuyer } from '../../../contract/buyer.ts';
import type { SeatedEvent } from './event.ts';

/** The buyer form as it is typed. */
export interface BuyerDraft extends Buyer {
  readonly repeatedEmail: string;
  /** The ids of the ticked consents, by event. */
  readonly consents: Readonly<Record<number, readonly number[]>>;
}

export const EMPTY_DRAFT: BuyerDraft = {
  fio: '',
  phone: '',
  email: '',
  repeatedEmail: '',
  consents: {},
};

export interface DraftProblems extends BuyerProblems {
  missingConsents?: number[];
}

type FormRules = Pick<SeatedEvent, 'id' | 'repeatsEmail' | 'consents'>;

export const consentsGiven = (draft: BuyerDraft, event: FormRules): readonly number[] =>
  draft.consents[event.id] ?? [];

export function checkDraft(draft: BuyerDraft, event: FormRules): DraftProblems {
  const problems: DraftProblems = checkBuyer(draft);
  if (event.repeatsEmail) {
    const repeated = draft.repeatedEmail.trim().toLowerCase();
    if (repeated === '') problems.repeatedEmail = 'required-re-email';
    else if (repeated !== draft.email.trim().toLowerCase()) problems.repeatedEmail = 're-email';
  }
  const given = consentsGiven(draft, event);
  const missing = event.consents.filter(({ id, required }) => required && !given.includes(id));
  if (missing.length > 0) problems.missingConsents = missing.map(({ id }) => id);
  return problems;
}
