import {
  type CountryCode,
  parsePhoneNumberFromString,
  type PhoneNumber,
} from 'libphonenumber-js/min';
import type { PhoneInput } from './phone-input.ts';

export const allowsCountry = ({ only = [], ignored = [] }: PhoneInput, country: string): boolean =>
  (only.length === 0 || only.includes(country)) && !ignored.includes(country);

/** A number copied from a phone's contacts comes with direction marks and unbreakable hyphens. */
export const plainPhone = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/\p{Pd}/gu, '-');

/**
 * A number without a country code is read as one of `country`. 8 and ten digits, as Russians and
 * Kazakhs write theirs, is read as +7 if the 8 stands apart or `country` has no such number.
 */
export function readPhone(typed: string, country: CountryCode = 'RU'): PhoneNumber | undefined {
  const plain = plainPhone(typed).trim();
  const readIn = (defaultCountry: CountryCode): PhoneNumber | undefined =>
    parsePhoneNumberFromString(plain, { defaultCountry, extract: false });
  const local = readIn(country);
  const isPlusSeven =
    /^8(\D*\d){10}$/.test(plain) && (/^8\D+[79]/.test(plain) || !local?.isValid());
  const phone = isPlusSeven ? readIn('RU') : local;
  return phone?.isPossible() ? phone : undefined;
}

export function allowsPhone(rules: PhoneInput, phone: PhoneNumber): boolean {
  const countries = phone.country ? [phone.country] : phone.getPossibleCountries();
  const matches = !rules.pattern || new RegExp(rules.pattern).test(phone.number);
  return matches && countries.some((country) => allowsCountry(rules, country));
}
