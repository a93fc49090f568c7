import type { Generated } from 'kysely';
import type { Instant } from '../../clock.ts';

export interface AccountsTables {
  customers: {
    id: Generated<number>;
    /** In lower case. */
    email: string;
    card_code: string;
    created_at: Instant;
  };
  customer_sessions: { visitor: string; customer_id: number; expires_at: Instant };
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
}
