import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { test as base, inject } from 'vitest';
import { postgresUrl } from '../../scripts/postgres.ts';
import type { DatabaseLocation } from '../../src/server/database/open-database.ts';
import { TestShop } from './test-shop.ts';

interface Fixtures {
  folder: string;
  /** An empty database of the kind that this run is for. */
  location: DatabaseLocation;
  shop: TestShop;
}

export const test = base.extend<Fixtures>({
  folder: async ({ task }, provide) => {
    const folder = await mkdtemp(join(tmpdir(), `parterre-${task.id}-`));
    await provide(folder);
    await rm(folder, { recursive: true });
  },

  location: async ({ folder, skip }, provide) => {
    const socket = inject('postgresFolder');
    if (socket === undefined) return provide({ folder: join(folder, 'data') });
    if (socket === null) return skip('PostgreSQL is not installed');

    const urlOf = (name: string) => postgresUrl(socket, name);
    const name = `shop_${randomUUID().replaceAll('-', '')}`;
    const admin = new pg.Client(urlOf('postgres'));
    await admin.connect();
    await admin.query(`create database ${name}`);
    await provide({ url: urlOf(name) });
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  },

  shop: async ({ location }, provide) => {
    const shop = await TestShop.open(location);
    await provide(shop);
    await shop.close();
  },
});
