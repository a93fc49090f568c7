import type { Spelling } from '../spelling.ts';

export const staff = ({ id, bytes }: Spelling): string[] => [
  `create table staff (
      ${id},
      email text not null unique,
      name text not null,
      role text not null,
      revoked_at bigint
    )`,
  `create table staff_links (
      key_hash text not null primary key,
      member_id integer not null references staff,
      expires_at bigint not null
    )`,
  `create table staff_sessions (
      visitor text not null primary key,
      member_id integer not null references staff,
      expires_at bigint not null
    )`,
  `create table staff_log (
      ${id},
      at bigint not null,
      member_id integer references staff,
      action text not null,
      request_key text unique,
      order_id integer,
      ticket_id integer,
      showing_id integer,
      amount bigint,
      note text not null
    )`,
  `create index staff_log_by_action on staff_log (action, id)`,
  `create index staff_log_by_order on staff_log (order_id) where order_id is not null`,
  `create table published_halls (
      name text not null,
      version integer not null,
      hall_hash text not null references halls,
      primary key (name, version)
    )`,
  `create table showing_changes (
      ${id},
      showing_id integer not null references showings on delete cascade,
      kind text not null,
      reason text not null
    )`,
  `create table showing_notices (
      change_id integer not null references showing_changes on delete cascade,
      order_id integer not null references orders,
      done integer not null,
      try_at bigint not null,
      primary key (change_id, order_id)
    )`,
  `create index showing_notices_due on showing_notices (try_at) where done = 0`,
  `create table search_terms (
      order_id integer not null,
      term ${bytes} not null,
      primary key (order_id, term)
    )`,
  `create index search_terms_by_term on search_terms (term, order_id desc)`,
  `create table search_progress (audit_id integer not null)`,
  `insert into search_progress (audit_id) values (0)`,
  `create table search_gaps (audit_id integer not null primary key, noticed_at bigint not null)`,
  // For the export. Being partial, they cost nothing when an order is made.
  `create index orders_by_payment on orders (paid_at, id) where paid_at is not null`,
  `create index tickets_by_refund on tickets (voided_at, id) where voided_at is not null`,
  `create index payments_surplus on payments (taken_at, id) where state = 'surplus'`,
];
