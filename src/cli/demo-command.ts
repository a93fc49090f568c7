import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openDatabase } from '../server/database/open-database.ts';
import { startDemo } from '../server/demo/start-demo.ts';
import { withoutBlanks } from '../server/settings.ts';
import { codeOf, CommandError } from './command-error.ts';
import { readHallFile } from './read-hall-file.ts';
import { readSettings, type Settings } from './settings.ts';

/** This file runs from src/cli as source and from dist/src/cli once built. */
const WEB_FOLDER = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../dist/web' : '../../web', import.meta.url),
);

export async function runDemo({ hall: file }: { hall?: string }): Promise<void> {
  const settings = readSettings(process.env);
  const imported = file === undefined ? undefined : await readHallFile(file);
  for (const { message } of imported?.problems ?? []) console.warn(`${file}: ${message}`);

  const isBuilt = existsSync(join(WEB_FOLDER, 'index.html'));
  if (!isBuilt) console.warn('The pages are not built, so only the API is served: npm run build');

  const db = await openDatabase(settings.database).catch((error: unknown) => {
    const place = 'url' in settings.database ? 'DATABASE_URL' : settings.database.folder;
    throw new CommandError(`Cannot open the database at ${place}`, error);
  });
  try {
    const demo = await startDemo({
      db,
      clock: Date.now,
      host: settings.host,
      port: settings.port,
      logTo: process.stderr,
      env: withoutBlanks(process.env),
      webFolder: isBuilt ? WEB_FOLDER : undefined,
      ownHall: imported?.hall,
    }).catch((error: unknown) => {
      throw explainListenError(error, settings);
    });
    const stopAsked = nextStopSignal();
    console.log(`The Parterre demo is at ${demo.origin}`);
    if (imported) console.log(`Your hall is on sale at ${demo.origin}/scheme/hall`);
    await stopAsked;
    await demo.stop();
  } finally {
    await db.destroy();
  }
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
