import { useRef, useState } from 'react';
import { tellOfFailure } from './notices.ts';

/** Runs one request at a time and tells of its failure, under `heading` if given. The work must be safe to repeat. */
export function useSending(
  heading?: string,
): [busy: boolean, send: (work: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);

  function send(work: () => Promise<unknown>): void {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    void work()
      .catch((error: unknown) => tellOfFailure(error, () => send(work), heading))
      .finally(() => {
        underWay.current = false;
        setBusy(false);
      });
  }
  return [busy, send];
}
