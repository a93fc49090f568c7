import type { Spelling } from '../spelling.ts';

export const journal = ({ id }: Spelling): string[] => [
  `create table audit (
      ${id},
      at bigint not null,
      subject text not null,
      subject_id integer not null,
      move text not null,
      state text not null
    )`,
  `create table outbox (
      ${id},
      kind text not null,
      idempotency_key text not null unique,
      body text not null,
      attempts integer not null,
      created_at bigint not null,
      run_at bigint
    )`,
  `create index outbox_due on outbox (kind, run_at) where run_at is not null`,
];
