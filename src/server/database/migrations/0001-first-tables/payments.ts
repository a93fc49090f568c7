import type { Spelling } from '../spelling.ts';

export const payments = ({ id }: Spelling): string[] => [
  `create table payments (
      ${id},
      order_id integer not null references orders,
      state text not null,
      provider_id integer not null,
      idempotency_key text not null,
      amount bigint not null,
      currency text not null,
      refunded bigint not null default 0 check (refunded <= amount),
      bank_id text,
      checkout text,
      problem text,
      created_at bigint not null,
      taken_at bigint,
      check_at bigint,
      unique (provider_id, bank_id)
    )`,
  `create index payments_by_order on payments (order_id)`,
  `create index payments_to_check on payments (check_at) where check_at is not null`,
  `create index payments_flagged on payments (id) where state = 'flagged'`,
  `create unique index payments_one_pending on payments (order_id, provider_id, amount)
      where state = 'pending'`,
  `create table refunds (
      ${id},
      order_id integer not null references orders,
      payment_id integer not null references payments,
      state text not null,
      reason text not null,
      amount bigint not null check (amount > 0),
      currency text not null,
      idempotency_key text not null,
      receipt text,
      problem text,
      created_at bigint not null
    )`,
  `create index refunds_by_order on refunds (order_id)`,
  `create index refunds_flagged on refunds (id) where state = 'flagged'`,
];
