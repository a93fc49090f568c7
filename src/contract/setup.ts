import {
  array,
  boolean,
  enums,
  integer,
  literal,
  nullable,
  string,
  type,
  union,
} from 'superstruct';
import { defineCall, Flag } from './call.ts';
import { Lang, LANGUAGES } from './languages.ts';
import { CURRENCIES } from './money.ts';
import { PhoneInput } from './phone-input.ts';

/** Null where the shop has none of its own. */
const Own = nullable(string());

/** `action`, `address` and `description` are the lengths at which a card cuts those texts. */
export const SetupParams = type({
  tickets_action: integer(),
  tickets_address: integer(),
  tickets_description: integer(),
  tickets_col: integer(),
  tickets_image: Flag,
  subscription_action: integer(),
  subscription_address: integer(),
  subscription_description: integer(),
  subscription_col: integer(),
  subscription_image: Flag,
  description_escaping_tags: Flag,
  menu_first_notimes: Flag,
});

export const setupCall = defineCall({
  method: 'GET',
  path: '/api/setup',
  request: type({ lang: Lang }),
  answer: type({
    app: type({
      name: string(),
      version: string(),
      language: enums(LANGUAGES),
      currency: enums(CURRENCIES),
      header: Flag,
      footer: Flag,
      scroll_top: Flag,
      /** Cart mode. */
      cart: Flag,
      /** Customer accounts, and their two ways in. */
      lk: Flag,
      url_login: nullable(string()),
      url_reg: nullable(string()),
      order_return: Flag,
      logo: Own,
      logo_width: nullable(integer()),
      url_logo: Own,
      logo_footer: Own,
      logo_footer_width: integer(),
      url_footer_logo: Own,
      url_footer_links: array(type({ name: string(), url: string() })),
    }),
    db: type({
      languages: array(enums(LANGUAGES)),
      meta: array(type({ name: string(), content: string() })),
      showproculture: Flag,
      info_contact: Own,
      info_client: Own,
      returntoafishabutton: Flag,
      returntoafishaname: Own,
      /** The heading of the special offers, and their button. */
      topingname: Own,
      topingbuttonname: Own,
    }),
    /** A rule has a `url` elsewhere, or a `filebody` that is also at /rules/{slug}. */
    rules: array(type({ slug: string(), infname: string(), url: Own, filebody: Own })),
    /** `mail` is whether its code can be mailed. */
    captcha: type({ enabled: boolean(), mail: boolean() }),
    recaptcha: union([
      type({ enabled: literal(true), sitekey: string(), script: string() }),
      type({ enabled: literal(false) }),
    ]),
    is_integration: Flag,
    showfio: Flag,
    showphone: Flag,
    phone_input: PhoneInput,
    price_limit: integer(),
    setupParams: SetupParams,
    /** No real money moves, and every page must say so. */
    demo: boolean(),
    /** The demo shows its mail on a page. */
    mailbox: boolean(),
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
