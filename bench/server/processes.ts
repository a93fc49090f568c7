import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresUrl, startPostgres } from '../../scripts/postgres.ts';
import type { DatabaseLocation } from '../../src/server/database/open-database.ts';
import type { Environment } from '../../src/server/settings.ts';

export interface ServerJob {
  readonly location: DatabaseLocation;
  readonly env?: Environment;
}

export interface ServerProcess {
  readonly origin: string;
  readonly child: ChildProcess;
  stop(): Promise<void>;
}

/** Runs a server in a process of its own, on a free loopback port. It ends when this one does. */
export async function startServer(kind: 'shop' | 'bare', job: ServerJob): Promise<ServerProcess> {
  const child = fork(new URL(`${kind}-server.ts`, import.meta.url), [JSON.stringify(job)], {
    execArgv: ['--import', 'tsx'],
  });
  const exited = once(child, 'exit');
  const failed = exited.then(() => Promise.reject(new Error(`The ${kind} server ended.`)));
  const [origin] = await Promise.race([once(child, 'message'), failed]);
  return {
    origin,
    child,
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export const DATABASES = ['SQLite', 'PostgreSQL'] as const;

/** Lends an empty database that syncs every commit to disk. */
export async function withEmptyDatabase<Result>(
  kind: (typeof DATABASES)[number],
  work: (location: DatabaseLocation, crash: () => void) => Promise<Result>,
): Promise<Result> {
  if (kind === 'SQLite') {
    const folder = await mkdtemp(join(tmpdir(), 'parterre-bench-'));
    return work({ folder }, () => {}).finally(() => rm(folder, { recursive: true }));
  }
  const postgres = startPostgres({ durable: true });
  if (!postgres) throw new Error('This part needs PostgreSQL: apt install postgresql');
  return work({ url: postgresUrl(postgres.folder) }, () => postgres.crash()).finally(() =>
    postgres.stop(),
  );
}
