import type { Profile } from '../../contract/account.ts';
import {
  type BuyerForm,
  type BuyerProblem,
  type BuyerRules,
  checkBuyer,
  tidyBuyer,
  withoutPassed,
  YOUTH_NAME_MAX_LENGTH,
  youthNameProblem,
} from '../../contract/buyer.ts';
import { numberOf, type TypedPhone } from './phone-text.ts';

/** The buyer form as it is typed. The youth card has its own name and phone fields. */
export interface BuyerDraft {
  readonly fio: string;
  readonly phone: TypedPhone;
  readonly surname: string;
  readonly name: string;
  readonly patronymic: string;
  readonly hasPatronymic: boolean;
  readonly youthPhone: string;
  readonly email: string;
  readonly repeatedEmail: string;
  readonly carNumber: string;
}

export interface FormRules extends Required<BuyerRules> {
  readonly repeatsEmail: boolean;
  readonly hasParking: boolean;
}

export type YouthNamePart = keyof typeof YOUTH_NAME_MAX_LENGTH;
export type DraftProblems = Partial<Record<keyof BuyerForm | YouthNamePart, BuyerProblem>>;

export const emptyDraft = (country: TypedPhone['country']): BuyerDraft => ({
  fio: '',
  phone: { text: '', country },
  surname: '',
  name: '',
  patronymic: '',
  hasPatronymic: true,
  youthPhone: '',
  email: '',
  repeatedEmail: '',
  carNumber: '',
});

export const fullNameOf = ({ lastname, firstname, middlename }: Profile): string =>
  [lastname, firstname, middlename].filter(Boolean).join(' ');

export const youthNameParts = ({ hasPatronymic }: BuyerDraft): YouthNamePart[] =>
  hasPatronymic ? ['surname', 'name', 'patronymic'] : ['surname', 'name'];

/** What is sent: only the fields that the form shows. */
export function buyerOf(draft: BuyerDraft, rules: FormRules): BuyerForm {
  const youthName = youthNameParts(draft).map((part) => draft[part]);
  const person = rules.youthCard
    ? { fio: youthName.join(' '), phone: draft.youthPhone }
    : { fio: rules.asksName ? draft.fio : '', phone: rules.asksPhone ? numberOf(draft.phone) : '' };
  return {
    ...tidyBuyer({ ...person, email: draft.email }),
    repeatedEmail: rules.repeatsEmail ? draft.repeatedEmail : undefined,
    carNumber: rules.hasParking ? draft.carNumber : undefined,
  };
}

export function checkDraft(draft: BuyerDraft, rules: FormRules): DraftProblems {
  const problems: DraftProblems = checkBuyer(buyerOf(draft, rules), rules);
  if (!rules.youthCard) return problems;
  // The same rule, part by part, so that each field tells of its own fault.
  for (const part of youthNameParts(draft)) {
    problems[part] = youthNameProblem(draft[part], YOUTH_NAME_MAX_LENGTH[part]);
  }
  return withoutPassed({ ...problems, fio: undefined });
}
