import type { Spelling } from '../spelling.ts';

export const catalog = ({ id, bytes }: Spelling): string[] => [
  `create table shop (
      token_secret text not null,
      purpose text,
      catalog_version integer not null,
      details text
    )`,
  `create table halls (hash text not null primary key, layout text not null)`,
  `create table hall_files (
      hall_hash text not null references halls,
      name text not null,
      identity ${bytes} not null,
      br ${bytes} not null,
      gzip ${bytes} not null,
      primary key (hall_hash, name)
    )`,
  `create table images (hash text not null primary key, type text not null, body ${bytes} not null)`,
  `create table venues (key text not null primary key, details text not null)`,
  `create table events (
      ${id},
      key text not null unique,
      venue_key text not null references venues,
      listed integer not null,
      position integer not null,
      details text not null
    )`,
  `create table showings (
      ${id},
      event_id integer not null references events,
      key text not null,
      hall_hash text not null references halls,
      starts_at bigint not null,
      postponed_to bigint,
      cancelled integer not null default 0,
      listed integer not null,
      terms text not null,
      unique (event_id, key)
    )`,
];
