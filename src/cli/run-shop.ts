import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunningShop } from '../server/running-shop.ts';
import { withoutBlanks } from '../server/settings.ts';
import type { StartOptions } from '../server/start-shop.ts';
import { codeOf, CommandError } from './command-error.ts';
import { readSettings, type Settings } from './settings.ts';
import { withDatabase } from './with-database.ts';

/** This file runs from src/cli as source and from dist/src/cli once built. */
const WEB_FOLDER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../dist/web' : '../../web', import.meta.url),
);

/** Runs a shop until the process is asked to stop, and lets it finish what it is doing. */
export async function runShop(
  start: (options: Omit<StartOptions, 'logTo'>) => Promise<RunningShop>,
  announce?: (running: RunningShop) => Promise<void>,
): Promise<void> {
  const settings = readSettings(process.env);
  const isBuilt = existsSync(join(WEB_FOLDER, 'index.html'));
  if (!isBuilt) console.warn('The pages are not built, so only the API is served: npm run build');

  await withDatabase(settings, async (db) => {
    const stopAsked = nextStopSignal();
    const running = await start({
      db,
      clock: Date.now,
      host: settings.host,
      port: settings.port,
      env: withoutBlanks(process.env),
      webFolder: isBuilt ? WEB_FOLDER : undefined,
    }).catch((error: unknown) => {
      throw explainListenError(error, settings);
    });
    await announce?.(running);
    await stopAsked;
    await running.stop();
    running.shop.log.info('Stopped');
  });
}

function explainListenError(error: unknown, { host, port }: Settings): unknown {
  if (codeOf(error) === 'EADDRINUSE') {
    return new CommandError(`Port ${port} is in use. Set PORT to another, or to 0 for any.`);
  }
  const call = error instanceof Error && 'syscall' in error ? error.syscall : undefined;
  return call === 'listen' || call === 'getaddrinfo'
    ? new CommandError(`Cannot listen on HOST ${host}, PORT ${port}`, error)
    : error;
}

/** The handlers stay, because npm passes on a Ctrl-C that the terminal has already delivered. */
function nextStopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
