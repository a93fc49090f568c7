import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const CLI = join(import.meta.dirname, '../../../dist/src/cli/main.js');

export interface DemoShop {
  origin: string;
  stop(): Promise<void>;
}

/** Runs the built `parterre demo` on a free port, with a database of its own. */
export async function startDemoShop(...args: string[]): Promise<DemoShop> {
  const data = await mkdtemp(join(tmpdir(), 'parterre-browser-'));
  const { DATABASE_URL: _database, HOST: _host, ...env } = process.env;
  const child = spawn(process.execPath, [CLI, 'demo', ...args], {
    env: { ...env, PORT: '0', PARTERRE_DATA: data },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');

  async function stop() {
    child.kill();
    await exited;
    await rm(data, { recursive: true });
  }

  for await (const line of createInterface(child.stdout)) {
    const origin = /http:\/\/[^\s/]+/.exec(line)?.[0];
    if (origin) return { origin, stop };
  }
  await stop();
  throw new Error('The demo shop did not start. Is it built? Run `npm run build`.');
}
