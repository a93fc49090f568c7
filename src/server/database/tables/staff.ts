import type { Generated } from 'kysely';
import type { Money } from '../../../contract/money.ts';
import type { Action } from '../../../contract/staff/access.ts';
import type { Role } from '../../../contract/staff/staff-call.ts';
import type { Instant } from '../../clock.ts';
import type { Bit } from '../columns.ts';

export interface StaffTables {
  staff: {
    id: Generated<number>;
    /** In lower case. */
    email: string;
    name: string;
    role: Role;
    /** The row stays, for the log's sake. */
    revoked_at: Instant | null;
  };
  staff_links: { key_hash: string; member_id: number; expires_at: Instant };
  staff_sessions: { visitor: string; member_id: number; expires_at: Instant };
  staff_log: {
    id: Generated<number>;
    at: Instant;
    /** Null for the command line. */
    member_id: number | null;
    action: Action;
    request_key: string | null;
    order_id: number | null;
    ticket_id: number | null;
    showing_id: number | null;
    amount: Money | null;
    note: string;
  };
  published_halls: { name: string; version: number; hall_hash: string };
  showing_changes: {
    id: Generated<number>;
    showing_id: number;
    kind: 'cancel' | 'postpone';
    reason: string;
  };
  /** An order that a change has yet to reach, or has reached. */
  showing_notices: { change_id: number; order_id: number; done: Bit; try_at: Instant };
  /** UTF-8, as bytes sort alike in every database and locale. */
  search_terms: { term: Buffer; order_id: number };
  /** One row: how far along `audit` the search terms are. */
  search_progress: { audit_id: number };
  search_gaps: { audit_id: number; noticed_at: Instant };
}
