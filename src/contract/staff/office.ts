import { array, boolean, instance, integer, pattern, size, string, type } from 'superstruct';
import { defineCall, Hash, Id } from '../call.ts';
import { Lang } from '../languages.ts';
import { Amount } from '../money.ts';
import { Email } from './access.ts';
import { IsoDay, Nothing, Reason, RequestKey, staffCall } from './staff-call.ts';

/** What the catalog can write after `published:`. */
const HALL_NAME = /^[\w-]{1,100}$/;

/** `file` is the text of a hall file. A name used before gets a new version. */
export const publishHallCall = staffCall(
  'manager',
  'publish-hall',
  type({ name: pattern(string(), HALL_NAME), file: string() }),
  type({ version: integer() }),
);

const Customer = type({
  exists: boolean(),
  bonuses: Amount,
  subscriptions: array(type({ id: Id, title: string(), visitsLeft: integer() })),
  /** The subscriptions that can be loaded. */
  products: array(type({ id: Id, title: string(), visits: integer() })),
});

/** An address with no account has nothing on it. Loading something opens the account. */
export const customerCall = staffCall('manager', 'customer', type({ email: Email }), Customer);

export const MAX_BONUSES_LOADED = 1_000_000;
const loadFields = { key: RequestKey, email: Email, reason: Reason };

export const loadBonusesCall = staffCall(
  'manager',
  'customer/bonuses',
  type({ ...loadFields, count: size(integer(), 1, MAX_BONUSES_LOADED) }),
  Nothing,
);

export const loadSubscriptionCall = staffCall(
  'manager',
  'customer/subscription',
  type({ ...loadFields, productId: Id }),
  Nothing,
);

/** Both days count. The answer is the key to the file, good for a minute. */
export const exportCall = staffCall(
  'manager',
  'export',
  type({ from: IsoDay, to: IsoDay }),
  type({ key: string() }),
);

/** A plain download, which can carry no token but goes straight to the disk. */
export const exportFileCall = defineCall({
  method: 'GET',
  path: '/api/staff/export/file',
  request: type({ key: Hash, lang: Lang }),
  answer: instance(Response),
});
