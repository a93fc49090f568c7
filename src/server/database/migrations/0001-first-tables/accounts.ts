import type { Spelling } from '../spelling.ts';

export const accounts = ({ id }: Spelling): string[] => [
  `create table customers (
      ${id},
      hash_id text not null unique,
      email text not null unique,
      card_code text not null unique,
      profile text,
      created_at bigint not null
    )`,
  `create table customer_sessions (
      visitor text not null primary key,
      session_id text not null,
      customer_id integer not null references customers,
      key_hash text,
      expires_at bigint not null
    )`,
  `create index customer_sessions_by_expiry on customer_sessions (expires_at)`,
  `create table sign_in_links (
      email text not null primary key,
      key_hash text not null unique,
      profile text,
      sent integer not null,
      expires_at bigint not null
    )`,
  `create index sign_in_links_by_expiry on sign_in_links (expires_at)`,
  `create table subscriptions (
      ${id},
      customer_id integer not null references customers,
      event_key text not null,
      ticket_id integer unique,
      created_at bigint not null
    )`,
  `create index subscriptions_by_customer on subscriptions (customer_id)`,
  `create table mailbox (${id}, letter text not null, sent_at bigint not null)`,
];
