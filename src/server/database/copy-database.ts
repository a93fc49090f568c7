import { type Kysely, SqliteAdapter, sql } from 'kysely';
import { SettingError } from '../settings.ts';
import { openDatabase } from './open-database.ts';
import type { Database } from './tables.ts';
import { CHUNK_ROWS, transact } from './transaction.ts';

type AnyDatabase = Kysely<any>;

export const isSqlite = (db: AnyDatabase): boolean =>
  db.getExecutor().adapter instanceof SqliteAdapter;

/** Copies a shop, as it is at one moment, into an empty database of either kind: all or nothing. */
export async function copyDatabase(from: Database, to: Database): Promise<number> {
  const tables = await tablesInOrder();
  const snapshot = from.transaction().setIsolationLevel('repeatable read');
  return snapshot.execute((source: AnyDatabase) =>
    transact(to, async (target: AnyDatabase) => {
      await clearNewDatabase(target, tables);
      let rows = 0;
      for (const { name, numbered } of tables) {
        rows += await copyTable(source, target, name);
        if (numbered) await setLastId(target, name, await lastId(source, name));
      }
      return rows;
    }),
  );
}

interface Table {
  readonly name: string;
  readonly numbered: number;
  /** How many rows the migrations put in it. */
  readonly seeded: number;
}

/** The migrations create a table after those it refers to, and SQLite remembers that order. */
async function tablesInOrder(): Promise<Table[]> {
  const model = await openDatabase({ file: ':memory:' });
  const { rows } = await sql<Table>`
    select name, sql like '%autoincrement%' as numbered from sqlite_master
    where type = 'table' and name not like 'sqlite%' and name not like 'migrations%'
    order by rowid`.execute(model);
  const tables: Table[] = [];
  for (const row of rows) tables.push({ ...row, seeded: await countRows(model, row.name) });
  await model.destroy();
  return tables;
}

async function clearNewDatabase(db: AnyDatabase, tables: readonly Table[]): Promise<void> {
  const { details } = await db.selectFrom('shop').select('details').executeTakeFirstOrThrow();
  for (const { name, seeded } of tables) {
    if (details !== null || (await countRows(db, name)) > seeded) {
      throw new SettingError('The database to copy into is not empty.');
    }
    await db.deleteFrom(name).execute();
  }
}

async function countRows(db: AnyDatabase, table: string): Promise<number> {
  const counting = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await counting.executeTakeFirstOrThrow()).count;
}

async function copyTable(source: AnyDatabase, target: AnyDatabase, table: string): Promise<number> {
  let count = 0;
  const chunk: object[] = [];
  const flush = (): Promise<unknown> => target.insertInto(table).values(chunk.splice(0)).execute();
  for await (const row of source.selectFrom(table).selectAll().stream(CHUNK_ROWS)) {
    count++;
    if (chunk.push(row) === CHUNK_ROWS) await flush();
  }
  if (chunk.length > 0) await flush();
  return count;
}

/** Not the greatest id there is: ids of deleted rows must not be given again either. */
async function lastId(db: AnyDatabase, table: string): Promise<number> {
  const query = isSqlite(db)
    ? sql<{ id: number }>`select seq as id from sqlite_sequence where name = ${table}`
    : sql<{ id: number }>`select nextval(pg_get_serial_sequence(${table}, 'id')) - 1 as id`;
  return (await query.execute(db)).rows[0]?.id ?? 0;
}

async function setLastId(db: AnyDatabase, table: string, id: number): Promise<void> {
  if (isSqlite(db)) {
    await db.deleteFrom('sqlite_sequence').where('name', '=', table).execute();
    await db
      .insertInto('sqlite_sequence')
      .values({ name: table, seq: BigInt(id) })
      .execute();
  } else {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id + 1}, false)`.execute(db);
  }
}
