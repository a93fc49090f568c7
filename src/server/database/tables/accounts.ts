import type { Generated } from 'kysely';
import type { Profile } from '../../../contract/account.ts';
import type { Instant } from '../../clock.ts';
import type { Json } from '../columns.ts';

export interface AccountsTables {
  customers: {
    id: Generated<number>;
    hash_id: string;
    /** In lower case. */
    email: string;
    card_code: string;
    /** Null until the customer has given their name. */
    profile: Json<Profile> | null;
    created_at: Instant;
  };
  customer_sessions: {
    visitor: string;
    /** New at each sign-in. It is no key: a session is only ever found by its visitor. */
    session_id: string;
    customer_id: number;
    /** Of the link that opened the session, so that its request can be repeated. */
    key_hash: string | null;
    expires_at: Instant;
  };
  /** An address has one link at a time. */
  sign_in_links: {
    email: string;
    key_hash: string;
    /** What was typed to register. It counts only once the link proves the address. */
    profile: Json<Profile> | null;
    /** Links sent in a row, each while the one before was still good. */
    sent: number;
    expires_at: Instant;
  };
  /** How many visits each has left is an allowance. */
  subscriptions: {
    id: Generated<number>;
    customer_id: number;
    /** The event that sells this kind of subscription. */
    event_key: string;
    /** The ticket that bought it, or null if staff loaded it. */
    ticket_id: number | null;
    created_at: Instant;
  };
  /** The letters that the demo shows instead of sending. */
  mailbox: { id: Generated<number>; letter: Json; sent_at: Instant };
}
