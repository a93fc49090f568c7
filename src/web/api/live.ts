import { type Counts, LIVE_PATH } from '../../contract/live.ts';
import { type Availability, withChange } from './availability.ts';

const RETRY_MS = { first: 500, longest: 8000 };
/** A connection can die without a word, so a silent one is replaced. */
const SILENCE_MS = 60_000;

export interface Followed {
  readonly showingId: number;
  readonly revision: string;
  readonly availability: Availability;
}

export interface LiveListener {
  readonly onChange: (availability: Availability) => void;
  readonly onCounts?: (counts: Counts) => void;
  /** Changes cannot bring this snapshot up to date: load a new one, and follow that. */
  readonly onOutdated: () => void;
  readonly onConnection: (connected: boolean) => void;
}

/**
 * Keeps a snapshot up to date until the returned function is called. Only a visible tab streams,
 * since six open streams would leave HTTP/1.1 no connection for checkout.
 */
export function followShowing(followed: Followed, listener: LiveListener): () => void {
  let { availability } = followed;
  let stream: EventSource | undefined;
  let timer: number | undefined;
  let failures = 0;

  function close(): void {
    stream?.close();
    clearTimeout(timer);
  }

  function openIn(ms: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(open, ms);
  }

  /** At a random moment, so that a restarted server does not meet every viewer at once. */
  function retry(ms: number): void {
    close();
    openIn(Math.min(RETRY_MS.longest, ms) * (0.5 + Math.random()));
  }

  function giveUpSnapshot(): void {
    retry(RETRY_MS.longest);
    listener.onOutdated();
  }

  function lose(): void {
    // Unlike a cut connection, a refusal closes the stream: the showing may be off sale.
    if (stream?.readyState === EventSource.CLOSED) giveUpSnapshot();
    else retry(RETRY_MS.first * 2 ** failures++);
    listener.onConnection(false);
  }

  function receive({ data }: MessageEvent<string>): void {
    const changed = withChange(availability, JSON.parse(data));
    if (!changed) return giveUpSnapshot();
    openIn(SILENCE_MS);
    if (changed !== availability) listener.onChange((availability = changed));
  }

  function open(): void {
    close();
    if (document.hidden) return;
    const query = new URLSearchParams({
      calendar_id: String(followed.showingId),
      version: String(availability.version),
      revision: followed.revision,
    });
    stream = new EventSource(`${LIVE_PATH}?${query.toString()}`);
    stream.addEventListener('open', () => {
      failures = 0;
      listener.onConnection(true);
    });
    stream.addEventListener('change', receive);
    stream.addEventListener('counts', ({ data }) => listener.onCounts?.(JSON.parse(data)));
    stream.addEventListener('reload', giveUpSnapshot);
    stream.addEventListener('error', lose);
    openIn(SILENCE_MS);
  }

  const following = new AbortController();
  const { signal } = following;
  document.addEventListener('visibilitychange', open, { signal });
  window.addEventListener('online', open, { signal });
  window.addEventListener('offline', lose, { signal });
  open();
  return () => {
    following.abort();
    close();
  };
}
