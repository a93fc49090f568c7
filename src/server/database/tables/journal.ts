import type { Generated } from 'kysely';
import type { Instant } from '../../clock.ts';
import type { Json } from '../columns.ts';

export interface JournalTables {
  audit: {
    id: Generated<number>;
    at: Instant;
    subject: string;
    subject_id: number;
    move: string;
    state: string;
  };
  outbox: {
    id: Generated<number>;
    kind: string;
    idempotency_key: string;
    body: Json;
    attempts: number;
    created_at: Instant;
    /** Null once the job is closed. */
    run_at: Instant | null;
  };
}
