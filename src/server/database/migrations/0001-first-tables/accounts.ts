import type { Spelling } from '../spelling.ts';

export const accounts = ({ id }: Spelling): string[] => [
  `create table customers (
      ${id},
      email text not null unique,
      card_code text not null unique,
      created_at bigint not null
    )`,
  `create table customer_sessions (
      visitor text not null primary key,
      customer_id integer not null references customers,
      expires_at bigint not null
    )`,
  `create table subscriptions (
      ${id},
      customer_id integer not null references customers,
      event_key text not null,
      ticket_id integer unique,
      created_at bigint not null
    )`,
  `create index subscriptions_by_customer on subscriptions (customer_id)`,
];
