import { array, boolean, enums, type Infer, nullable, optional, string, type } from 'superstruct';
import { Hash, Id } from '../call.ts';
import { Amount } from '../money.ts';
import { Moment, Nothing, Role, staffCall, typed } from './staff-call.ts';

/** A link's key is its fragment, which no server or proxy sees. Opening the page spends nothing. */
export const SIGN_IN_PATH = '/staff/sign-in';

export const Email = typed(1, 200);

const Member = type({ id: Id, email: string(), name: string(), role: Role });
export type Member = Infer<typeof Member>;

const Session = type({ member: nullable(Member) });

export const sessionCall = staffCall('anyone', 'session', Nothing, Session);
export const signInCall = staffCall('anyone', 'sign-in', type({ key: Hash }), Session);

/** Answers alike whether or not the address is a member's. */
export const askLinkCall = staffCall('anyone', 'ask-link', type({ email: Email }), Nothing);

export const signOutCall = staffCall('door', 'sign-out', Nothing, Nothing);

export const membersCall = staffCall(
  'manager',
  'members',
  Nothing,
  array(type({ ...Member.schema, signedIn: boolean() })),
);

/** Also gives a present member a new link, and the name and role named here. */
export const inviteCall = staffCall(
  'manager',
  'members/invite',
  type({ email: Email, name: typed(1, 70), role: Role }),
  type({ link: string() }),
);

export const revokeCall = staffCall('manager', 'members/revoke', type({ memberId: Id }), Nothing);

export const ACTIONS = [
  'sign-in',
  'sign-out',
  'invite',
  'revoke',
  'publish-hall',
  'block',
  'release',
  'sell',
  'give',
  'resend',
  'refund',
  'ask-bank',
  'retry-refund',
  'settle',
  'cancel',
  'postpone',
  'load-bonuses',
  'load-subscription',
  'export',
  'admit',
] as const;
export type Action = (typeof ACTIONS)[number];

export const LogEntry = type({
  id: Id,
  at: Moment,
  /** Null for the command line. */
  member: nullable(string()),
  action: enums(ACTIONS),
  orderId: nullable(Id),
  showingId: nullable(Id),
  amount: nullable(Amount),
  note: string(),
});
export type LogEntry = Infer<typeof LogEntry>;

/** Newest first. `next` is the `before` of the following page. */
export const logCall = staffCall(
  'manager',
  'log',
  type({ action: optional(enums(ACTIONS)), before: optional(Id) }),
  type({ entries: array(LogEntry), next: nullable(Id) }),
);
