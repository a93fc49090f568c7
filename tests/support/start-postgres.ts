import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder of the server's socket; null if it is not installed, absent for SQLite. */
    postgresFolder?: string | null;
  }
}

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** Starts a throwaway PostgreSQL that listens on a socket in its own folder and on no port. */
export default function startPostgres(project: TestProject) {
  const programs = findPrograms();
  if (!programs && process.env.CI) throw new Error('CI needs PostgreSQL: apt install postgresql');
  if (!programs) {
    project.provide('postgresFolder', null);
    return undefined;
  }

  const folder = mkdtempSync(join(tmpdir(), 'parterre-pg-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ['-D', data, ...args], { cwd: folder, ...user });

  run('initdb', '--username=parterre', '--auth=trust', '--encoding=UTF8', '--no-locale', '-N');
  const options = `-c listen_addresses='' -c fsync=off -c max_connections=300 -k '${folder}'`;
  run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', options);
  project.provide('postgresFolder', folder);

  return () => {
    run('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true });
  };
}

function findPrograms() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_FOLDER, version, 'bin'));
  const path = process.env.PATH?.split(delimiter) ?? [];
  return [...debian, ...path].find((folder) => existsSync(join(folder, 'initdb')));
}

const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
