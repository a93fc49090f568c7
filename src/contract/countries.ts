import { getCountries } from 'libphonenumber-js/min';
import { array, type Infer, string, type } from 'superstruct';
import { defineCall } from './call.ts';
import { Lang, type Language, LOCALE_OF } from './languages.ts';

/** `id` is an ISO 3166 code. */
const NamedCountry = type({ id: string(), name: string() });
export type NamedCountry = Infer<typeof NamedCountry>;

/** By name. */
export function countriesIn(lang: Language): NamedCountry[] {
  const names = new Intl.DisplayNames(LOCALE_OF[lang], { type: 'region' });
  const { compare } = new Intl.Collator(LOCALE_OF[lang]);
  return getCountries()
    .map((id) => ({ id, name: names.of(id)! }))
    .sort((a, b) => compare(a.name, b.name));
}

/** The same list from the server, for a browser that lacks the names. */
export const countriesCall = defineCall({
  method: 'GET',
  path: '/api/countries',
  request: type({ lang: Lang }),
  answer: array(NamedCountry),
});
