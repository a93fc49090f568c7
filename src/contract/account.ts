import { array, enums, type Infer, integer, literal, nullable, string, type } from 'superstruct';
import { defineCall, Flag, Hash, Id, Typed } from './call.ts';
import { SUCCESS } from './errors.ts';
import { Lang } from './languages.ts';
import { Amount, CURRENCIES } from './money.ts';
import { Day, Time } from './scheme.ts';

/** How long an e-mailed link works. */
export const LINK_MINUTES = 15;

/** `middlename` is null for someone who has none. */
const profileFields = {
  lastname: Typed,
  firstname: Typed,
  middlename: nullable(Typed),
  phone: Typed,
};
const Profile = type(profileFields);
export type Profile = Infer<typeof Profile>;

export const NO_PROFILE: Profile = { lastname: '', firstname: '', middlename: '', phone: '' };

const Done = type({ errorCode: literal(SUCCESS) });
const EventName = { hash_id: string(), action: string(), useseatsvg: Flag };

const ClientInfo = type({
  /** For a session that is not open, the code of `sign-in-required` and words for the buyer. */
  errorCode: string(),
  errorMsg: string(),
  sessionId: nullable(string()),
  /** Names and phone are empty until the customer gives them. */
  client: nullable(
    type({
      id: Id,
      /** Names the customer for good, and unlike `id` cannot be guessed. */
      hashId: string(),
      email: string(),
      cardCode: string(),
      bonuses: Amount,
      ...profileFields,
    }),
  ),
  /** `quant` visits are left, to any of `events`. */
  subscriptions: array(
    type({ subscrit_id: Id, ...EventName, quant: integer(), events: array(type(EventName)) }),
  ),
});

/** A session answers only to the token that opened it, so its id is of no use to anyone else. */
const SessionRequest = type({ lang: Lang, sessionId: Typed });

export const clientInfoCall = defineCall({
  method: 'POST',
  path: '/api/crm/client-info',
  request: SessionRequest,
  answer: ClientInfo,
});

/** Mails a link. Any address gets the same answer and the same letter. */
export const loginCall = defineCall({
  method: 'POST',
  path: '/api/crm/login',
  request: type({ lang: Lang, email: Typed }),
  answer: Done,
});

/** Mails the same link, which also gives these details to an account that has none. */
export const registerCall = defineCall({
  method: 'POST',
  path: '/api/crm/register',
  request: type({ lang: Lang, email: Typed, ...profileFields }),
  answer: Done,
});

/** Opens a session by a link's key, or refuses with `link-expired`. Its visitor may repeat it. */
export const enterCall = defineCall({
  method: 'POST',
  path: '/api/crm/enter',
  request: type({ lang: Lang, key: Hash }),
  answer: ClientInfo,
});

export const profileCall = defineCall({
  method: 'POST',
  path: '/api/crm/profile',
  request: type({ lang: Lang, ...profileFields }),
  answer: ClientInfo,
});

/** Safe to repeat. While the visitor has another session, it is `forbidden` and ends none. */
export const logoutCall = defineCall({
  method: 'POST',
  path: '/api/crm/logout',
  request: SessionRequest,
  answer: Done,
});

export const OWN_ORDER_STATES = ['unpaid', 'paid', 'returned'] as const;

/** Orders made while signed in or with the account's address, newest first, a page at a time. */
export const ownOrdersCall = defineCall({
  method: 'POST',
  path: '/api/crm/orders',
  request: type({ lang: Lang, before: nullable(Id) }),
  answer: type({
    errorCode: literal(SUCCESS),
    orders: array(
      type({
        ord_num: Id,
        hash: string(),
        state: enums(OWN_ORDER_STATES),
        demsumma: Amount,
        currency: enums(CURRENCIES),
        showings: array(type({ action: string(), day: Day, time: Time, quant: integer() })),
      }),
    ),
    /** The next page's `before`. */
    next: nullable(Id),
  }),
});
