import type { Profile } from './account.ts';
import { type BuyerProblem, checkBuyer, tidyBuyer } from './buyer.ts';

export const NAME_MAX_LENGTH = 50;

/** The text of each is `form.<problem>` in the locales, or `account.<problem>` for the names. */
export type ProfileProblems = Partial<
  Record<'lastname' | 'firstname' | 'middlename', 'required-name' | 'not-valid-name'> &
    Record<'phone', BuyerProblem>
>;

/** An account's details fill in the order form, so they go by that form's rules. */
const asBuyer = (part: { fio?: string; phone?: string; email?: string }) => ({
  fio: '',
  phone: '',
  email: '',
  ...part,
});
const tidyName = (fio: string): string => tidyBuyer(asBuyer({ fio })).fio;

export const tidyEmail = (email: string): string =>
  tidyBuyer(asBuyer({ email })).email.toLowerCase();

export const checkEmail = (email: string): BuyerProblem | undefined =>
  checkBuyer(asBuyer({ email })).email;

export const tidyProfile = ({ lastname, firstname, middlename, phone }: Profile): Profile => ({
  lastname: tidyName(lastname),
  firstname: tidyName(firstname),
  middlename: middlename === null ? null : tidyName(middlename),
  phone: tidyBuyer(asBuyer({ phone })).phone,
});

export function checkProfile(typed: Profile): ProfileProblems {
  const profile = tidyProfile(typed);
  const problems: ProfileProblems = {};
  for (const field of ['lastname', 'firstname', 'middlename'] as const) {
    const name = profile[field];
    // One character is enough: 王 is a whole surname.
    if (name === '') problems[field] = 'required-name';
    else if (name && (name.length > NAME_MAX_LENGTH || /\p{Cc}|\p{Cs}/u.test(name)))
      problems[field] = 'not-valid-name';
  }
  const { phone } = checkBuyer(asBuyer({ phone: profile.phone }));
  return phone ? { ...problems, phone } : problems;
}
