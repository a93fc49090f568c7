import { AsYouType, type CountryCode, getCountryCallingCode } from 'libphonenumber-js/min';
import type { PhoneInput } from '../../contract/phone-input.ts';
import { allowsCountry, plainPhone, readPhone } from '../../contract/phone.ts';
import { digitsOf, fillMask } from '../ui/retype.ts';

const MAX_LENGTH = 25;

/** A phone field's text, and the country in which a number without a code is read. */
export interface TypedPhone {
  readonly text: string;
  readonly country: CountryCode;
}

/** In E.164, or as it is if it is no number. */
export const numberOf = ({ text, country }: TypedPhone): string =>
  readPhone(text, country)?.number ?? text;

export function allowedText(typed: string, { digitsOnly = true }: PhoneInput): string {
  const plain = plainPhone(typed);
  return (digitsOnly ? plain.replaceAll(/[^\d ()+-]/g, '') : plain).slice(0, MAX_LENGTH);
}

/** A valid number in the shop's mode. Anything else stays as it was typed. */
export function formatted({ text, country }: TypedPhone, options: PhoneInput): string {
  const { mode = 'auto' } = options;
  const phone = readPhone(text, country);
  // Without its code, a number of a country that the field cannot show would become another.
  if (!phone?.isValid() || !phone.country || !allowsCountry(options, phone.country)) return text;
  const hasCode = mode === 'auto' ? text.includes('+') : mode === 'international';
  return hasCode ? phone.formatInternational() : phone.formatNational();
}

/** The country follows the number as soon as the number tells. */
export function countryOf({ text, country }: TypedPhone, options: PhoneInput): CountryCode {
  const phone = readPhone(text, country);
  const named = phone?.isValid() ? phone.country : codeIn(text).getCountry();
  return named && allowsCountry(options, named) ? named : country;
}

/** A number that has a country code gets the new country's. */
export function inCountry(text: string, country: CountryCode): TypedPhone {
  const code = codeIn(text).getCallingCode();
  if (!code) return { text, country };
  const national = digitsOf(text).slice(code.length);
  return { text: `+${getCountryCallingCode(country)} ${national}`, country };
}

function codeIn(text: string): AsYouType {
  const reader = new AsYouType();
  reader.input(text);
  return reader;
}

/** `+7 (xxx) xxx-xx-xx`. A number of another country is left for the form to refuse. */
export function youthPhoneText(typed: string): string {
  if (/^\s*\+([^7]|$)/.test(typed)) return typed.slice(0, MAX_LENGTH);
  const digits = digitsOf(typed);
  const hasPrefix = typed.includes('+') || digits.length !== 10;
  const national = hasPrefix ? digits.replace(/^[78]/, '') : digits;
  return fillMask('+7 (xxx) xxx-xx-xx', national) || (digits && '+7');
}
