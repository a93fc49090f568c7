import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { MINUTE_MS } from './clock.ts';
import { Refusal } from './refusal.ts';

const MOST_WAITING = 200;
const PATIENCE_MS = 2 * MINUTE_MS;

/**
 * Runs a module's function, which no buyer should wait behind, in one thread of low priority. The
 * thread starts when needed and gives its memory back when idle. `module` has no extension.
 */
export function inBackgroundThread<Work extends (job: never) => unknown>(
  module: URL,
  name: string,
): (job: Parameters<Work>[0]) => Promise<Awaited<ReturnType<Work>>> {
  let thread: Piscina | undefined;
  return async (job) => {
    thread ??= openThread(module, name);
    if (thread.queueSize >= MOST_WAITING) throw new Refusal('too-many-requests');
    return thread.run(job, { signal: AbortSignal.timeout(PATIENCE_MS) });
  };
}

function openThread(module: URL, name: string): Piscina {
  const extension = extname(import.meta.url);
  const pool = new Piscina({
    filename: module.href + extension,
    name,
    execArgv: extension === '.ts' ? ['--import', typeScriptLoader()] : [],
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5 * MINUTE_MS,
    niceIncrement: 10,
  });
  // A thread that cannot start must not take the shop with it. Its jobs time out and are reported.
  pool.on('error', (error: Error) => process.emitWarning(error));
  return pool;
}

/** A thread does not inherit the loader that runs the sources, so it gets its own. */
const typeScriptLoader = (): string =>
  `data:text/javascript,import { register } from '${import.meta.resolve('tsx/esm/api')}'; register();`;
