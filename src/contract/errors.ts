import { array, type Infer, integer, optional, string, type } from 'superstruct';

/** Every way a call can be refused. The text of each is `errors.<reason>` in the locales. */
export const ERROR_CODES = {
  'csrf-invalid': '-1000',
  'bad-request': '-2000',
  'not-found': '-2001',
  'too-many-requests': '-2002',
  'invalid-buyer': '-2003',
  'consent-missing': '-2004',
  'not-on-sale': '-2005',
  'seat-taken': '-2006',
  'price-changed': '-2007',
  'youth-card-only': '-2008',
  'youth-card-unavailable': '-2009',
  'order-not-found': '-2010',
  'order-not-payable': '-2011',
  'no-bank': '-9995',
  'unknown-bank': '-9996',
  'payment-error': '-9997',
  limit: '-9998',
  inner: '-9999',
} as const;

export type ErrorReason = keyof typeof ERROR_CODES;

export const SUCCESS = '0';

/** The body of every answer whose HTTP status is 400 or above. */
export const ErrorAnswer = type({
  errorCode: string(),
  /** In the language of the request. */
  errorText: string(),
  /** With `seat-taken`: the places that could not be had. */
  seat_ids: optional(array(integer())),
  /** With `price-changed`: what the order costs now. */
  demsumma: optional(integer()),
  /** With `bad-request` and `invalid-buyer`: the field at fault. */
  field: optional(string()),
});
export type ErrorAnswer = Infer<typeof ErrorAnswer>;
