import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const BUILT_CLI = join(import.meta.dirname, '../../dist/src/cli/main.js');

/** Starts the built `parterre` in a folder, with no settings but those given. */
export function startCommand(cwd: string, args: string[], env = {}, cli = BUILT_CLI) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, env: { PORT: '0', ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  /** The first address that it prints. */
  const origin = () =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(output) ?? [];
        if (address) resolve(address);
      };
      look();
      child.stdout.on('data', look);
      void ended.then(() => reject(new Error(output)));
    });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended);
  return { ended, origin, stop };
}

export const runCommand = (...args: Parameters<typeof startCommand>) => startCommand(...args).ended;
