import { atom, getDefaultStore, useAtomValue } from 'jotai';
import { NetworkFailure } from '../../api/call-error.ts';

export interface Later {
  readonly parts?: typeof import('./later.ts');
  readonly error?: NetworkFailure;
}

const laterAtom = atom<Later>({});

/** Long enough for the frame with the seats to reach the screen. */
const AFTER_PAINT_MS = 50;

/** Call this once the seats are painted, or will not be: until then the network is theirs. */
export function loadLater(): void {
  const store = getDefaultStore();
  if (store.get(laterAtom).parts) return;
  setTimeout(() => {
    import('./later.ts').then(
      (parts) => store.set(laterAtom, { parts }),
      (cause: unknown) =>
        store.set(laterAtom, {
          error: new NetworkFailure('The cart could not be loaded', { cause }),
        }),
    );
  }, AFTER_PAINT_MS);
}

export const useLater = (): Later => useAtomValue(laterAtom);
