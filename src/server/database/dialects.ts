import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresDialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';

const LOCK_TIMEOUT_MS = 15_000;
const MAX_PREPARED_STATEMENTS = 500;

export function sqliteDialect(file: string): Dialect {
  const connection = new Sqlite(file, { timeout: LOCK_TIMEOUT_MS });
  connection.pragma('journal_mode = WAL');
  connection.pragma('synchronous = FULL');
  connection.pragma('foreign_keys = ON');
  const config = { database: reusingStatements(connection) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new ImmediateDriver(config),
    createAdapter: () => new AtomicMigrationsAdapter(),
  });
}

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  // Instants, money and counts are all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    lock_timeout: LOCK_TIMEOUT_MS,
    connectionTimeoutMillis: 2 * LOCK_TIMEOUT_MS,
    // A server that hangs inside a transaction must not keep a showing locked for the others.
    idle_in_transaction_session_timeout: 2 * LOCK_TIMEOUT_MS,
  });
  // A lost connection fails its next query and is replaced. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool, cursor: Cursor });
}

/** A deferred transaction fails at once when another process writes; this kind waits its turn. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** SQLite can roll a schema change back, though Kysely assumes that it cannot. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function reusingStatements(connection: Sqlite.Database): SqliteDatabase {
  const prepared = new Map<string, Sqlite.Statement>();
  return {
    close: () => connection.close(),
    prepare(sql) {
      if (prepared.size >= MAX_PREPARED_STATEMENTS) prepared.clear();
      const statement = prepared.get(sql) ?? connection.prepare(sql);
      prepared.set(sql, statement);
      return statement;
    },
  };
}
