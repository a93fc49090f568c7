import type { PhoneNumber } from 'libphonenumber-js/min';
import { isEmail } from './buyer-email.ts';
import type { PhoneInput } from './phone-input.ts';
import { allowsPhone, readPhone } from './phone.ts';

export interface Buyer {
  fio: string;
  phone: string;
  email: string;
}

/** The last two are checked only where the form has them. */
export interface BuyerForm extends Buyer {
  repeatedEmail?: string;
  carNumber?: string;
}

export interface BuyerRules {
  /** The card's holder must be named and reached, whatever else the shop asks. */
  readonly youthCard?: boolean;
  readonly asksName?: boolean;
  readonly asksPhone?: boolean;
  readonly phoneInput?: PhoneInput;
}

export const BUYER_MAX_LENGTH = { fio: 70, carNumber: 30 } as const;
export const YOUTH_NAME_MAX_LENGTH = { surname: 70, name: 50, patronymic: 50 } as const;

/** The text of each is `form.<problem>` in the locales. */
export type BuyerProblem =
  | 'required-fio'
  | 'not-valid-fio'
  | 'required-field'
  | 'too-long'
  | 'not-russian'
  | 'abbreviated'
  | 'required-phone'
  | 'not-valid-phone'
  | 'not-allowed-phone'
  | 'not-youth-phone'
  | 'required-email'
  | 'not-valid-email'
  | 'required-re-email'
  | 're-email'
  | 'not-valid-car';

export type BuyerProblems = Partial<Record<keyof BuyerForm, BuyerProblem>>;

export const tidyWords = (typed: string): string =>
  typed.normalize('NFC').trim().replaceAll(/\s+/g, ' ');

export interface BuyerReading {
  /** As it is stored: outer spaces gone and the phone in E.164. */
  readonly buyer: Buyer;
  readonly problems: BuyerProblems;
}

export function readBuyer(typed: BuyerForm, rules: BuyerRules = {}): BuyerReading {
  const fio = tidyWords(typed.fio);
  const email = typed.email.trim();
  const parsed = readPhone(typed.phone);
  const phone = parsed?.number ?? typed.phone.trim();
  const problems: BuyerProblems = {
    fio: rules.youthCard ? youthFioProblem(fio) : fioProblem(fio, rules),
    phone: phoneProblem(phone, parsed, rules),
    email: email === '' ? 'required-email' : isEmail(email) ? undefined : 'not-valid-email',
    repeatedEmail: repeatProblem(typed.repeatedEmail?.trim(), email),
    carNumber: carProblem(tidyWords(typed.carNumber ?? '')),
  };
  return { buyer: { fio, phone, email }, problems: withoutPassed(problems) };
}

export const tidyBuyer = (typed: Buyer): Buyer => readBuyer(typed).buyer;

export const checkBuyer = (typed: BuyerForm, rules?: BuyerRules): BuyerProblems =>
  readBuyer(typed, rules).problems;

/** Leaves out the fields that have no problem. */
export function withoutPassed<Problems extends object>(problems: Problems): Partial<Problems> {
  const found = Object.entries(problems).filter(([, problem]) => problem !== undefined);
  return Object.fromEntries(found) as Partial<Problems>;
}

const isPrintable = (text: string): boolean => !/\p{Cc}|\p{Cs}/u.test(text);

function fioProblem(fio: string, { asksName = true }: BuyerRules): BuyerProblem | undefined {
  if (asksName && fio.length < 2) return 'required-fio';
  return fio.length <= BUYER_MAX_LENGTH.fio && isPrintable(fio) ? undefined : 'not-valid-fio';
}

/** A surname, a name or a patronymic, as the Russian passport of a youth card's holder has it. */
export function youthNameProblem(typed: string, maxLength: number): BuyerProblem | undefined {
  const name = tidyWords(typed);
  if (name === '') return 'required-field';
  if (name.length > maxLength) return 'too-long';
  if (!/^[а-яё. -]+$/i.test(name)) return 'not-russian';
  return name.split(/[ -]/).every((word) => /^[^.]{2,}$/.test(word)) ? undefined : 'abbreviated';
}

function youthFioProblem(fio: string): BuyerProblem | undefined {
  const { surname, name, patronymic } = YOUTH_NAME_MAX_LENGTH;
  const spaces = 2;
  if (!fio.includes(' ')) return 'required-fio';
  return youthNameProblem(fio, surname + name + patronymic + spaces);
}

function phoneProblem(
  typed: string,
  phone: PhoneNumber | undefined,
  rules: BuyerRules,
): BuyerProblem | undefined {
  const { youthCard, asksPhone = true } = rules;
  if (typed === '') return asksPhone || youthCard ? 'required-phone' : undefined;
  if (youthCard) return /^\+7\d{10}$/.test(phone?.number ?? '') ? undefined : 'not-youth-phone';
  if (!phone) return 'not-valid-phone';
  return allowsPhone(rules.phoneInput ?? {}, phone) ? undefined : 'not-allowed-phone';
}

function repeatProblem(repeated: string | undefined, email: string): BuyerProblem | undefined {
  if (repeated === undefined || repeated.toLowerCase() === email.toLowerCase()) return undefined;
  return repeated === '' ? 'required-re-email' : 're-email';
}

function carProblem(number: string): BuyerProblem | undefined {
  const fits = number.length >= 3 && number.length <= BUYER_MAX_LENGTH.carNumber;
  return number === '' || (fits && isPrintable(number)) ? undefined : 'not-valid-car';
}
