// Run once for each new migration: npx tsx tests/support/write-stored-shop.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sqliteFileIn } from '../../src/server/database/open-database.ts';
import { addOffer, addPromo, afterSaleCatalog, payFor, refundAsStaff } from './after-sale.ts';
import { signIn } from './sign-in.ts';
import { FLOOR } from './test-catalog.ts';
import { TestShop } from './test-shop.ts';

const folder = mkdtempSync(join(tmpdir(), 'parterre-stored-'));
const shop = await TestShop.open({ folder });
await shop.apply(afterSaleCatalog());
const buyer = await shop.visitor();
await signIn(shop, buyer);
const hash = await buyer.order([0, 1, [FLOOR, 2]]);
await addOffer(buyer, hash, 'programme');
await addPromo(buyer, hash, 'HALF');
const { ord_num, main } = await payFor(buyer, hash);
await refundAsStaff(shop, ord_num, [main[1].id]);
await buyer.order([5]);
await buyer.hold(7);
await shop.db.deleteFrom('outbox').where('kind', '=', 'mail').execute();
await shop.close();

const db = new Sqlite(sqliteFileIn(folder));
const column = (query: string) => db.prepare(query).pluck().all() as string[];
const tables = column(
  `select name from sqlite_master where type = 'table' and name != 'sqlite_sequence'`,
);
const statements = [
  ...column(`select sql from sqlite_master where sql is not null and name != 'sqlite_sequence'`),
  ...tables.flatMap((table) => {
    const values = column(`select 'quote("' || name || '")' from pragma_table_info('${table}')`);
    return column(
      `select 'insert into ${table} values (' || ${values.join(` || ', ' || `)} || ')' from ${table}`,
    );
  }),
];
const [version] = column('select max(name) from migrations');
writeFileSync(
  join(import.meta.dirname, `../fixtures/databases/${version}.sql`),
  `${statements.join(';\n')};\n`,
);
db.close();
rmSync(folder, { recursive: true });
