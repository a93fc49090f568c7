import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

export interface Postgres {
  /** Where its socket is. */
  readonly folder: string;
  /** Stops it as a crash would, and waits until it has recovered. */
  crash(): void;
  stop(): void;
}

export const postgresUrl = (folder: string, database = 'postgres'): string =>
  `postgres://parterre@${encodeURIComponent(folder)}:5432/${database}`;

/** A throwaway PostgreSQL on a socket in its own folder. Undefined where none is installed. */
export function startPostgres({ durable }: { durable: boolean }): Postgres | undefined {
  const programs = findPostgres();
  if (!programs) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'parterre-pg-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      cwd: folder,
      ...user,
    });

  run('initdb', '--username=parterre', '--auth=trust', '--encoding=UTF8', '--no-locale', '-N');
  const options = `-c listen_addresses='' -c fsync=${durable} -c max_connections=300 -k '${folder}'`;
  const start = (): unknown =>
    run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', options);
  const halt = (): unknown => run('pg_ctl', 'stop', '--mode=immediate');
  start();
  return {
    folder,
    crash() {
      halt();
      start();
    },
    stop() {
      halt();
      rmSync(folder, { recursive: true });
    },
  };
}

export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_FOLDER, version, 'bin'));
  const path = process.env.PATH?.split(delimiter) ?? [];
  return [...debian, ...path].find((folder) => existsSync(join(folder, 'initdb')));
}

const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
