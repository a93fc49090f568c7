import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { MINUTE_MS } from '../../clock.ts';
import { Refusal } from '../../refusal.ts';
// Naming the thread's module here also puts it in the build.
import type { drawTickets } from './draw-tickets.ts';
import type { PrintJob } from './sheet.ts';

const MOST_WAITING = 200;
const PATIENCE_MS = 2 * MINUTE_MS;

type Thread = Piscina<PrintJob, Awaited<ReturnType<typeof drawTickets>>>;

let thread: Thread | undefined;

/**
 * Drawing takes tens of milliseconds, which no buyer should wait behind. So it is done by one thread
 * of low priority, which starts when needed and gives the fonts' memory back when idle.
 */
export async function printInThread(job: PrintJob): Promise<Buffer> {
  thread ??= openThread();
  if (thread.queueSize >= MOST_WAITING) throw new Refusal('too-many-requests');
  return Buffer.from(await thread.run(job, { signal: AbortSignal.timeout(PATIENCE_MS) }));
}

function openThread(): Thread {
  const extension = extname(import.meta.url);
  const pool: Thread = new Piscina({
    filename: new URL(`draw-tickets${extension}`, import.meta.url).href,
    name: 'drawTickets',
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
