import { type CountryCode, getCountries, getCountryCallingCode } from 'libphonenumber-js/min';
import type { NamedCountry } from '../../contract/countries.ts';
import { fold } from '../../contract/fold.ts';
import type { PhoneInput } from '../../contract/phone-input.ts';
import { allowsCountry } from '../../contract/phone.ts';

export interface Country {
  readonly code: CountryCode;
  readonly name: string;
  readonly dialCode: string;
}

/** The preferred countries, then the rest in their order. */
export function countriesFor(options: PhoneInput, all: readonly NamedCountry[]): Country[] {
  const { preferred = [] } = options;
  const rank = ({ code }: Country): number =>
    preferred.includes(code) ? preferred.indexOf(code) : preferred.length;
  return all
    .filter(({ id }) => allowsCountry(options, id))
    .map(({ id, name }) => {
      const code = id as CountryCode;
      return { code, name, dialCode: getCountryCallingCode(code) };
    })
    .sort((a, b) => rank(a) - rank(b));
}

const searchable = (text: string): string => fold(text).replaceAll(/[^\p{L}\d]/gu, '');

/** By name, ISO code or dial code, the closest matches first. */
export function searchCountries(countries: readonly Country[], typed: string): Country[] {
  const wanted = searchable(typed).replace(/^00/, '');
  const closeness = ({ code, name, dialCode }: Country): number => {
    const texts = [code, name, dialCode].map(searchable);
    if (texts.includes(wanted)) return 3;
    if (texts.some((text) => text.startsWith(wanted))) return 2;
    return searchable(name).includes(wanted) ? 1 : 0;
  };
  return countries.filter(closeness).sort((a, b) => closeness(b) - closeness(a));
}

export interface Whereabouts {
  readonly timeZone: string;
  readonly languages: readonly string[];
}

/** Firefox has no `getTimeZones`, and there the language alone decides. */
type ZonedLocale = Intl.Locale & { getTimeZones?: () => string[] | undefined };

const browserWhereabouts = (): Whereabouts => ({
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
  languages: navigator.languages,
});

/** The shop's choice or else the browser's, which asks no third party where the buyer is. */
export function firstCountry(
  options: PhoneInput,
  { timeZone, languages }: Whereabouts = browserWhereabouts(),
): CountryCode {
  const allowed = getCountries().filter((code) => allowsCountry(options, code));
  const isHere = (region: string): boolean | undefined =>
    (new Intl.Locale('und', { region }) as ZonedLocale).getTimeZones?.()?.includes(timeZone);
  const guesses = [
    options.country,
    ...(options.preferred ?? []),
    allowed.find(isHere),
    ...languages.map((language) => new Intl.Locale(language).maximize().region),
  ];
  return guesses.flatMap((guess) => allowed.filter((code) => code === guess))[0] ?? allowed[0];
}
