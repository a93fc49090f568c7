import { boolean, type Infer, nullable, optional, size, string, type, union } from 'superstruct';
import { defineCall, Flag, Hash, Typed } from './call.ts';
import { Lang } from './languages.ts';

export const CAPTCHA_MAX_LENGTH = 8;
export const RECAPTCHA_ACTION = 'order';

const Code = size(string(), 0, CAPTCHA_MAX_LENGTH);

/** What a guarded request carries: a reCAPTCHA token, or a picture's `sid` and its code. */
export const CaptchaProof = type({
  recaptchaToken: optional(nullable(size(string(), 0, 10_000))),
  captchaSid: optional(nullable(size(string(), 0, 100))),
  captchaText: optional(nullable(Code)),
  /** Says that the picture stands in for reCAPTCHA. It never waives the check. */
  recaptchaSkip: optional(union([Flag, boolean()])),
});
export type CaptchaProof = Infer<typeof CaptchaProof>;

export const captchaCall = defineCall({
  method: 'GET',
  path: '/api/captcha',
  request: type({}),
  /** `code` is SVG markup around a bitmap. */
  answer: type({ code: string(), sid: string() }),
});

/** For a buyer who cannot see a picture: mails a code that works as a picture's does. */
export const captchaLetterCall = defineCall({
  method: 'POST',
  path: '/api/captcha/letter',
  request: type({ lang: Lang, email: Typed }),
  answer: type({ sid: string() }),
});

/** A right code stays good for one order. A wrong one uses its `sid` up. */
export const captchaCheckCall = defineCall({
  method: 'GET',
  path: '/api/captcha/check',
  request: type({ code: Code, sid: Hash }),
  answer: type({ valid: boolean() }),
});
