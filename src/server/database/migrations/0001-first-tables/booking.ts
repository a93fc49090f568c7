export const booking = (): string[] => [
  `create table ticket_holders (
      ticket_id integer not null primary key references tickets,
      surname text not null,
      name text not null,
      middle_name text not null,
      age integer,
      birth_date text,
      document_type integer,
      document_number text,
      country text,
      region_id integer,
      needed_until bigint
    )`,
  `create index ticket_holders_to_erase on ticket_holders (needed_until)`,
  `create table captchas (
      sid text not null primary key,
      code text not null,
      request text,
      order_hash text,
      expires_at bigint not null
    )`,
  `create index captchas_by_expiry on captchas (expires_at)`,
];
