import { t } from 'i18next';
import { getDefaultStore } from 'jotai';
import { EXTENDABLE_SECONDS } from '../../contract/cart.ts';
import { type Notice, noticesAtom, tell } from '../ui/notices.ts';
import { type CartLine, firstExpiry } from './cart.ts';

/** The server counts whole seconds, so each of its answers moves a deadline a little. */
const JITTER_MS = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;
let warning: Notice | undefined;

/** Offers more time, once, before the first hold ends. Takes the offer back when it is stale. */
export function warnOfEndingHolds(held: readonly CartLine[], extend: () => void): void {
  const extendable = held.filter(({ extensions }) => extensions);
  const dueInMs = firstExpiry(extendable) - EXTENDABLE_SECONDS * 1000 - Date.now();
  clearTimeout(timer);
  if (warning && dueInMs > JITTER_MS) {
    getDefaultStore().set(noticesAtom, (notices) => notices.filter((each) => each !== warning));
    warning = undefined;
  }
  if (warning || extendable.length === 0) return;
  timer = setTimeout(() => {
    const action = { label: t('cart.extend'), run: extend };
    warning = { kind: 'warning', text: t('cart.ending'), action };
    tell(warning);
  }, dueInMs);
}
