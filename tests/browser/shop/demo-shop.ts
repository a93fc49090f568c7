import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { applyCatalog } from '../../../src/server/catalog/apply-catalog.ts';
import type {
  CatalogDescription,
  ShopDetails,
} from '../../../src/server/catalog/description/index.ts';
import { openDatabase } from '../../../src/server/database/open-database.ts';
import type { Database } from '../../../src/server/database/tables.ts';

const CLI = join(import.meta.dirname, '../../../dist/src/cli/main.js');

export interface DemoShop {
  origin: string;
  /** Works on the running shop's database. */
  withDatabase<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
  /** Replaces the whole catalog. */
  apply(catalog: CatalogDescription): Promise<unknown>;
  /** Changes fields of the catalog's `shop` at once. Returns what they were. */
  change(details: Partial<ShopDetails>): Promise<Partial<ShopDetails>>;
  stop(): Promise<void>;
}

export const startDemoShop = (...args: string[]) => startDemoShopWith({}, args);

/** Runs the built `parterre demo` on a free port, with a database of its own. */
export async function startDemoShopWith(
  settings: Record<string, string>,
  args: string[] = [],
): Promise<DemoShop> {
  const folder = await mkdtemp(join(tmpdir(), 'parterre-browser-'));
  const { DATABASE_URL: _database, HOST: _host, SMTP_URL: _smtp, ...env } = process.env;
  const child = spawn(process.execPath, [CLI, 'demo', ...args], {
    env: { ...env, PORT: '0', PARTERRE_DATA: folder, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');

  async function withDatabase<Result>(work: (db: Database) => Promise<Result>) {
    const db = await openDatabase({ folder });
    return work(db).finally(() => db.destroy());
  }

  async function stop() {
    child.kill();
    await exited;
    await rm(folder, { recursive: true });
  }

  for await (const line of createInterface(child.stdout)) {
    const origin = /http:\/\/[^\s/]+/.exec(line)?.[0];
    if (!origin) continue;
    return {
      origin,
      withDatabase,
      apply: (catalog) => withDatabase((db) => applyCatalog(db, catalog, Date.now())),
      change: (details) => withDatabase((db) => changeShop(db, details)),
      stop,
    };
  }
  await stop();
  throw new Error('The demo shop did not start. Is it built? Run `npm run build`.');
}

/** Applying the demo's catalog again would mean building its stadium again. */
async function changeShop(db: Database, changes: Partial<ShopDetails>) {
  const { details } = await db.selectFrom('shop').select('details').executeTakeFirstOrThrow();
  const stored = JSON.parse(details!);
  await db
    .updateTable('shop')
    .set((eb) => ({
      details: JSON.stringify({ ...stored, shop: { ...stored.shop, ...changes } }),
      catalog_version: eb('catalog_version', '+', 1),
    }))
    .execute();
  return Object.fromEntries(Object.keys(changes).map((name) => [name, stored.shop[name]]));
}
