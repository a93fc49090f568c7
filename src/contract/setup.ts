import { array, boolean, enums, nullable, string, type } from 'superstruct';
import { defineCall, Flag } from './call.ts';
import { Lang, LANGUAGES } from './languages.ts';
import { CURRENCIES } from './money.ts';

export const setupCall = defineCall({
  method: 'GET',
  path: '/api/setup',
  request: type({ lang: Lang }),
  answer: type({
    app: type({
      name: string(),
      language: enums(LANGUAGES),
      currency: enums(CURRENCIES),
      header: Flag,
      footer: Flag,
      scroll_top: Flag,
      cart: Flag,
    }),
    db: type({ languages: array(enums(LANGUAGES)) }),
    rules: array(
      type({ infname: string(), url: nullable(string()), filebody: nullable(string()) }),
    ),
    /** No real money moves, and every page must say so. */
    demo: boolean(),
  }),
});

/**
 * The token is also the visitor's identity: holds and repeated requests belong to it. Every POST
 * sends it. Sent to this call, it is renewed for the same visitor.
 */
export const tokenCall = defineCall({
  method: 'GET',
  path: '/api/token',
  request: type({}),
  answer: type({ token: string() }),
});
