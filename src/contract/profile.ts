import type { Profile } from './account.ts';
import { type BuyerProblem, checkBuyer, tidyBuyer, tidyWords, withoutPassed } from './buyer.ts';
import type { PhoneInput } from './phone-input.ts';

export const NAME_MAX_LENGTH = 50;

export type ProfileProblems = Partial<Record<keyof Profile, BuyerProblem>>;

/** An account's details fill in the order form, so they go by that form's rules. */
const NOBODY = { fio: '', phone: '', email: '' };

export const checkEmail = (email: string): BuyerProblem | undefined =>
  checkBuyer({ ...NOBODY, email }).email;

export const tidyProfile = ({ lastname, firstname, middlename, phone }: Profile): Profile => ({
  lastname: tidyWords(lastname),
  firstname: tidyWords(firstname),
  middlename: middlename === null ? null : tidyWords(middlename),
  phone: tidyBuyer({ ...NOBODY, phone }).phone,
});

export function checkProfile(typed: Profile, phoneInput?: PhoneInput): ProfileProblems {
  const { lastname, firstname, middlename, phone } = tidyProfile(typed);
  return withoutPassed({
    lastname: nameProblem(lastname),
    firstname: nameProblem(firstname),
    middlename: middlename === null ? undefined : nameProblem(middlename),
    phone: checkBuyer({ ...NOBODY, phone }, { phoneInput }).phone,
  });
}

/** One character is enough: 王 is a whole surname. */
function nameProblem(name: string): BuyerProblem | undefined {
  if (name === '') return 'required-field';
  if (name.length > NAME_MAX_LENGTH) return 'too-long';
  return checkBuyer({ ...NOBODY, fio: name }, { asksName: false }).fio;
}
