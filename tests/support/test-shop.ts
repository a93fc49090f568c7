import { applyCatalog } from '../../src/server/catalog/apply-catalog.ts';
import type { CatalogDescription } from '../../src/server/catalog/description/index.ts';
import { MINUTE_MS } from '../../src/server/clock.ts';
import { type DatabaseLocation, openDatabase } from '../../src/server/database/open-database.ts';
import type { Database, Tables } from '../../src/server/database/tables.ts';
import { ownOrigin } from '../../src/server/http/own-origin.ts';
import { callbackPath } from '../../src/server/payments/payment-routes.ts';
import { createSandboxServer } from '../../src/server/sandbox-bank/sandbox-server.ts';
import { sweep } from '../../src/server/sweeper.ts';
import { START, testCatalog } from './test-catalog.ts';
import { Visitor } from './visitor.ts';

type SandboxServer = Awaited<ReturnType<typeof createSandboxServer>> & { origin: string };

export const chargeIdOf = (bankUrl: string) => bankUrl.split('/').at(-1)!;

/** A shop on loopback whose clock moves, and whose sweeper runs, only when a test says so. */
export class TestShop {
  now = START;
  logs: string[] = [];
  /** Settings for the servers that start from now on. */
  env: Record<string, string> = {};
  location: DatabaseLocation;
  db!: Database;
  servers: SandboxServer[] = [];

  constructor(location: DatabaseLocation) {
    this.location = location;
  }

  static async open(location: DatabaseLocation) {
    const shop = new TestShop(location);
    await shop.start();
    await shop.apply(testCatalog());
    return shop;
  }

  get origin() {
    return this.servers[0].origin;
  }

  get ledger() {
    return this.servers[0].ledger;
  }

  /** The provider of bank cards. */
  get bank() {
    return this.servers[0].shop.providers[0];
  }

  async start() {
    this.db = await openDatabase(this.location);
    await this.addServer();
  }

  /** Another server, which shares nothing with the first but the database. */
  async addServer(webFolder?: string) {
    const server = await createSandboxServer({
      db: this.db,
      clock: () => this.now,
      logTo: { write: (line) => this.logs.push(line) },
      env: this.env,
      webFolder,
    });
    await server.app.listen({ host: '127.0.0.1', port: 0 });
    this.servers.push({ ...server, origin: ownOrigin(server.app) });
    return this.servers.at(-1)!;
  }

  async close() {
    await Promise.all(this.servers.splice(0).map(({ app }) => app.close()));
    await this.db.destroy();
  }

  async restart() {
    await this.close();
    await this.start();
  }

  apply(catalog: CatalogDescription, options = {}) {
    return applyCatalog(this.db, catalog, this.now, options);
  }

  wait(minutes: number) {
    this.now += minutes * MINUTE_MS;
  }

  async sweep() {
    await Promise.all(this.servers.map(({ shop }) => sweep(shop)));
  }

  visitor(event?: string, showing?: number) {
    return Visitor.arrive(this, event, showing);
  }

  /** Visitors spread over two servers. */
  async crowd(count: number, event?: string) {
    if (this.servers.length < 2) await this.addServer();
    return Promise.all(
      Array.from({ length: count }, (_, i) => Visitor.arrive(this.servers[i % 2], event)),
    );
  }

  /** The buyer pays, and the bank tells no one. */
  payQuietly(bankUrl: string) {
    return this.ledger.decide(chargeIdOf(bankUrl), 'paid');
  }

  async callBack(bankUrl: string) {
    const response = await fetch(this.origin + callbackPath(this.bank.id), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ charge: chargeIdOf(bankUrl) }),
    });
    await response.arrayBuffer();
    return response.status;
  }

  async chargeAt(bankUrl: string) {
    return (await this.ledger.find(chargeIdOf(bankUrl)))!;
  }

  rows<Name extends keyof Tables>(table: Name): Promise<any[]> {
    return this.db
      .selectFrom(table as keyof Tables)
      .selectAll()
      .execute();
  }

  async history() {
    const audit = await this.db.selectFrom('audit').selectAll().orderBy('id').execute();
    return audit.map(({ subject, move }) => `${subject} ${move}`);
  }

  /** Everything that a buyer's call can write. */
  books() {
    const tables = ['seat_claims', 'counter_claims', 'counters', 'stocks', 'orders'] as const;
    const more = ['tickets', 'payments', 'refunds', 'audit', 'outbox'] as const;
    return Promise.all([...tables, ...more].map((table) => this.rows(table)));
  }
}
