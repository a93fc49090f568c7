import { tidyWords, withoutPassed } from './buyer.ts';
import { dayNumberOf, dayOf, utcDateOf } from './days.ts';
import { fold } from './fold.ts';
import { isDocumentNumber, tidyDocumentNumber } from './nominal-documents.ts';

/** Who a named ticket is for. What is not given is empty, or null. */
export interface TicketHolder {
  readonly surname: string;
  readonly name: string;
  readonly middleName: string;
  readonly age: string;
  /** `dd.mm.yyyy`. */
  readonly birthDate: string;
  readonly country: string | null;
  readonly region: number | null;
  readonly documentType: number | null;
  readonly documentNumber: string;
}

/** What an event asks beside a surname and a name. */
export interface HolderNeeds {
  readonly middleName?: boolean;
  readonly age?: 'years' | 'birth-date';
  readonly document?: boolean;
  readonly country?: boolean;
  readonly region?: boolean;
}

export interface Option {
  readonly id: number;
  readonly name: string;
  readonly country: string | null;
}

/** What the form offers. */
export interface HolderChoices {
  /** `dd.mm.yyyy` at the venue. */
  readonly today: string;
  /** The full name of the youth card's holder, if the card pays. Its ticket is for no one else. */
  readonly cardHolder: string | null;
  readonly homeCountry: string | null;
  readonly countries: readonly { readonly id: string; readonly name: string }[];
  readonly regions: readonly Option[];
  /** The note says how the number is written. */
  readonly documentTypes: readonly (Option & { readonly note: string })[];
}

export const NAME_MAX_LENGTH = { surname: 32, name: 64, middleName: 64 } as const;
export const WARNING_AGE = 65;
const BIRTH_DAYS = { first: dayNumberOf('01.01.1900'), last: dayNumberOf('01.01.2051') };

export type HolderProblem =
  | 'required-field'
  | 'too-short'
  | 'too-long'
  | 'not-letters'
  | 'not-card-holder'
  | 'not-valid-age'
  | 'not-valid-date'
  | 'future-date'
  | 'not-valid-document';

export type HolderProblems = Partial<Record<keyof TicketHolder, HolderProblem>>;

export const optionsIn = <O extends Option>(options: readonly O[], country: string | null): O[] =>
  options.filter((option) => !country || !option.country || option.country === country);

/** Where the country is not asked, the regions are those of the shop's own. */
export const regionsFor = (country: string | null, choices: HolderChoices): Option[] =>
  choices.regions.filter((region) => region.country === (country ?? choices.homeCountry));

/** The holder as it is stored: tidied, and without anything that the event does not ask. */
export function tidyHolder(
  typed: TicketHolder,
  needs: HolderNeeds,
  choices: HolderChoices,
): TicketHolder {
  const country = needs.country ? typed.country : null;
  const regions = needs.region ? regionsFor(country, choices) : [];
  const documentType = needs.document ? typed.documentType : null;
  return {
    surname: tidyWords(typed.surname),
    name: tidyWords(typed.name),
    middleName: tidyWords(typed.middleName),
    age: needs.age === 'years' ? typed.age.trim() : '',
    birthDate: needs.age === 'birth-date' ? typed.birthDate.trim() : '',
    country,
    region: regions.length > 1 ? typed.region : (regions[0]?.id ?? null),
    documentType,
    documentNumber: needs.document ? tidyDocumentNumber(documentType, typed.documentNumber) : '',
  };
}

export function checkHolder(
  typed: TicketHolder,
  needs: HolderNeeds,
  choices: HolderChoices,
): HolderProblems {
  const holder = tidyHolder(typed, needs, choices);
  const { surname, name, middleName, country, region, documentType } = holder;
  const regions = regionsFor(country, choices);
  const problems: HolderProblems = {
    surname: nameProblem(surname, NAME_MAX_LENGTH.surname),
    name: nameProblem(name, NAME_MAX_LENGTH.name),
  };
  if (
    choices.cardHolder &&
    !`${fold(choices.cardHolder)} `.startsWith(`${fold(surname)} ${fold(name)} `)
  ) {
    problems.surname ??= 'not-card-holder';
  }
  if (needs.middleName || middleName) {
    problems.middleName = nameProblem(middleName, NAME_MAX_LENGTH.middleName);
  }
  if (needs.age === 'years') problems.age = ageProblem(holder.age);
  if (needs.age === 'birth-date') problems.birthDate = dateProblem(holder.birthDate, choices.today);
  if (needs.country) problems.country = choiceProblem(choices.countries, country);
  if (needs.region && regions.length > 1) problems.region = choiceProblem(regions, region);
  if (needs.document) {
    problems.documentType = choiceProblem(optionsIn(choices.documentTypes, country), documentType);
    problems.documentNumber = documentProblem(holder);
  }
  return withoutPassed(problems);
}

/** Whole years, from the age or the birth date. NaN without either. */
export function yearsOf({ age, birthDate }: TicketHolder, today: string): number {
  if (!birthDate) return Number.parseInt(age);
  const isReal = dateProblem(birthDate, today) === undefined;
  return isReal ? Math.floor((dayNumberOf(today) - dayNumberOf(birthDate)) / 10_000) : NaN;
}

function nameProblem(name: string, maxLength: number): HolderProblem | undefined {
  if (name === '') return 'required-field';
  if (name.length > maxLength) return 'too-long';
  const letters = name.replaceAll(/['’ʼ\p{M} -]/gu, '');
  if (!/^[\p{Script=Latin}\p{Script=Cyrillic}]*$/u.test(letters)) return 'not-letters';
  return letters.length < 2 ? 'too-short' : undefined;
}

function ageProblem(age: string): HolderProblem | undefined {
  if (age === '') return 'required-field';
  return /^\d\d?$/.test(age) ? undefined : 'not-valid-age';
}

function dateProblem(day: string, today: string): HolderProblem | undefined {
  if (day === '') return 'required-field';
  const isReal = /^\d\d\.\d\d\.\d{4}$/.test(day) && dayOf(utcDateOf(day)) === day;
  const born = dayNumberOf(day);
  if (!isReal || born < BIRTH_DAYS.first || born > BIRTH_DAYS.last) return 'not-valid-date';
  return born > dayNumberOf(today) ? 'future-date' : undefined;
}

function choiceProblem<Id>(options: readonly { id: Id }[], id: Id): HolderProblem | undefined {
  return options.some((option) => option.id === id) ? undefined : 'required-field';
}

function documentProblem({
  documentType,
  documentNumber,
}: TicketHolder): HolderProblem | undefined {
  if (documentNumber === '') return 'required-field';
  const fits = documentType === null || isDocumentNumber(documentType, documentNumber);
  return fits ? undefined : 'not-valid-document';
}
