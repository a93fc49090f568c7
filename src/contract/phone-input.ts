import { array, boolean, enums, type Infer, optional, string, type } from 'superstruct';

export const PHONE_MODES = ['auto', 'national', 'international'] as const;

/** How a shop sets up its phone field, as its catalog and its setup both spell it. */
export const PhoneInput = type({
  country: optional(string()),
  preferred: optional(array(string())),
  only: optional(array(string())),
  ignored: optional(array(string())),
  mode: optional(enums(PHONE_MODES)),
  digitsOnly: optional(boolean()),
  /** A regular expression that the number, spelt as +79161234567, must match. */
  pattern: optional(string()),
});
export type PhoneInput = Infer<typeof PhoneInput>;
