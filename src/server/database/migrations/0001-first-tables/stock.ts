export const stock = (): string[] => [
  `create table stocks (
      showing_id integer primary key references showings on delete cascade,
      version bigint not null,
      hall_hash text not null,
      closed integer not null
    )`,
  `create table seat_claims (
      showing_id integer not null references showings on delete cascade,
      seat_id integer not null,
      visitor text not null,
      order_id integer references orders,
      held_until bigint not null,
      ticket_types text not null,
      extensions integer not null,
      address text,
      version bigint not null,
      primary key (showing_id, seat_id)
    )`,
  `create index seat_claims_by_version on seat_claims (showing_id, version)`,
  `create index seat_claims_by_visitor on seat_claims (visitor, showing_id, held_until)`,
  `create table counters (
      showing_id integer not null references showings on delete cascade,
      seat_id integer not null,
      capacity integer not null,
      used integer not null check (used between 0 and capacity),
      primary key (showing_id, seat_id)
    )`,
  `create table counter_claims (
      showing_id integer not null,
      seat_id integer not null,
      visitor text not null,
      order_id integer references orders,
      held_until bigint not null,
      ticket_types text not null,
      extensions integer not null,
      address text,
      quantity integer not null check (quantity > 0),
      foreign key (showing_id, seat_id) references counters on delete cascade
    )`,
  `create index counter_claims_by_expiry on counter_claims (showing_id, seat_id, held_until)`,
  `create index counter_claims_by_visitor on counter_claims (visitor, showing_id, seat_id)`,
  ...['seat_claims', 'counter_claims'].map(
    (table) => `create index ${table}_by_address on ${table} (address, showing_id, held_until)
        where address is not null`,
  ),
  `create table allowances (key text not null primary key, granted bigint not null check (granted >= 0))`,
  `create table allowance_uses (
      key text not null references allowances,
      order_id integer not null references orders,
      amount bigint not null check (amount >= 0),
      held_until bigint not null,
      primary key (key, order_id)
    )`,
  `create index allowance_uses_by_order on allowance_uses (order_id)`,
];
