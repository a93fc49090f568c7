import { resolve } from 'node:path';
import type { DatabaseLocation } from '../server/database/open-database.ts';
import { CommandError } from './command-error.ts';

export interface Settings {
  readonly host: string;
  readonly port: number;
  readonly database: DatabaseLocation;
}

/** A variable that is set but empty counts as not set. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const port = env.PORT?.trim() || '3000';
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new CommandError(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  const url = env.DATABASE_URL?.trim();
  return {
    host: env.HOST?.trim() || '127.0.0.1',
    port: Number(port),
    database: url
      ? { url: postgresUrlIn('DATABASE_URL', url) }
      : { folder: resolve(env.PARTERRE_DATA || 'data') },
  };
}

/** The value is not repeated in the error, as it may hold a password. */
export function postgresUrlIn(name: string, url: string): string {
  if (/^postgres(ql)?:\/\//.test(url)) return url;
  throw new CommandError(`${name} must begin with postgres://.`);
}
