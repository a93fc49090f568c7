import { isSupportedCountry } from 'libphonenumber-js/min';
import { array, boolean, defaulted, enums, object, optional } from 'superstruct';
import { PHONE_MODES } from '../../../contract/phone-input.ts';
import { between, Count, distinct, Link, mustBe, Text } from './values.ts';

const Country = mustBe<string>(
  'a country code such as KZ',
  (value) => typeof value === 'string' && isSupportedCountry(value),
);

function isPattern(value: unknown): boolean {
  try {
    return typeof value === 'string' && Boolean(new RegExp(value));
  } catch {
    return false;
  }
}

/** What the order form asks of every buyer. */
export const bookingShopFields = {
  /** Orders record the ids that their buyers accepted. */
  consents: defaulted(
    distinct(
      array(object({ id: Count, text: Text, url: optional(Link), required: boolean() })),
      'id',
    ),
    [],
  ),
  phoneInput: optional(
    object({
      /** The first of `preferred`, or else the browser's, when not given. */
      country: optional(Country),
      preferred: optional(array(Country)),
      only: optional(array(Country)),
      ignored: optional(array(Country)),
      mode: optional(enums(PHONE_MODES)),
      /** Lets only digits, spaces, brackets, plus and minus be typed. True when not given. */
      digitsOnly: optional(boolean()),
      pattern: optional(mustBe<string>('a regular expression', isPattern)),
    }),
  ),
  /** Days after the showing until documents and birth dates are erased. 30 when not given. */
  keepDocumentsDays: optional(between(1, 3650)),
  /** The documents that named tickets take, in place of the usual ones. */
  documentTypes: optional(
    distinct(
      array(object({ id: Count, name: Text, note: Text, country: optional(Country) })),
      'id',
    ),
  ),
  /** The regions that named tickets offer. */
  regions: optional(distinct(array(object({ id: Count, country: Country, name: Text })), 'id')),
};

/** What the order form asks for one event. */
export const bookingEventFields = {
  repeatEmail: optional(boolean()),
  parking: optional(boolean()),
  /** How many rows of the price table show before "more". All when not given. */
  visibleRows: optional(Count),
  /** Given, each ticket needs its visitor's surname and name, and whatever else is set here. */
  namedTickets: optional(
    object({
      middleName: optional(boolean()),
      age: optional(enums(['years', 'birth-date'] as const)),
      document: optional(boolean()),
      country: optional(boolean()),
      region: optional(boolean()),
      /** Shown above the consents. */
      notice: optional(Text),
    }),
  ),
};
