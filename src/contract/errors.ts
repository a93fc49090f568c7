import { array, type Infer, integer, optional, string, type } from 'superstruct';

/** Every way a call can be refused. The text of each is `errors.<reason>` in the locales. */
export const ERROR_CODES = {
  'csrf-invalid': '-1000',
  'captcha-invalid': '-1001',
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
  'category-limit': '-2012',
  'too-many-holds': '-2013',
  'lone-seat': '-2014',
  'no-seats': '-2015',
  'hold-not-extendable': '-2016',
  'showing-changed': '-2017',
  'youth-card-used': '-2018',
  'subscription-unavailable': '-2019',
  'sign-in-required': '-2020',
  forbidden: '-2021',
  'link-expired': '-2022',
  'names-required': '-2023',
  'invalid-names': '-2024',
  'invalid-promo': '-2025',
  'bonuses-unavailable': '-2026',
  'offer-limit': '-2027',
  'order-not-changeable': '-2028',
  'return-expired': '-2029',
  'return-not-allowed': '-2030',
  'ticket-used': '-2031',
  'hall-not-ready': '-2032',
  'invalid-time': '-2033',
  'time-taken': '-2034',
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
  /** From client info: the same text, under the name that its other answers use. */
  errorMsg: optional(string()),
  /** With `seat-taken` and `lone-seat`: the showing, and the places that are gone or stranded. */
  calendar_id: optional(integer()),
  seat_ids: optional(array(integer())),
  /** With `price-changed`: what the order costs now. */
  demsumma: optional(integer()),
  /** With `bad-request` and `invalid-buyer`: the field at fault. */
  field: optional(string()),
});
export type ErrorAnswer = Infer<typeof ErrorAnswer>;
