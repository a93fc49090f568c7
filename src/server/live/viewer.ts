import type { ServerResponse } from 'node:http';
import type { Change, Counts, LiveEvent } from '../../contract/live.ts';

/** A viewer this far behind is dropped. It catches up when it connects again. */
export const MAX_UNSENT_BYTES = 256 * 1024;

export interface Viewer {
  readonly stream: ServerResponse;
  /** What its map was loaded with. */
  readonly version: number;
  readonly revision: string;
}

/** Made once for all who get it. */
const message = (event: LiveEvent, lines: string): Buffer =>
  Buffer.from(`event: ${event}\n${lines}\n\n`);

export const changeMessage = (change: Change): Buffer =>
  message('change', `id: ${change.version}\ndata: ${JSON.stringify(change)}`);

export const countsMessage = (counts: Counts): Buffer =>
  message('counts', `data: ${JSON.stringify(counts)}`);

const RELOAD = message('reload', 'data: {}');

/** A comment, which keeps proxies from closing a quiet stream. */
export const HEARTBEAT = Buffer.from(':\n\n');

export function send({ stream }: Viewer, bytes: Buffer): void {
  if (stream.writableLength > MAX_UNSENT_BYTES) stream.destroy();
  else if (!stream.writableEnded) stream.write(bytes);
}

export function askToReload({ stream }: Viewer): void {
  if (!stream.writableEnded) stream.end(RELOAD);
}
