import { useEffect, useEffectEvent } from 'react';

/** A wireless scanner can stall in mid-code, so it is told from a person by its mean pace. */
const LONGEST_PAUSE_MS = 1000;
const SLOWEST_PACE_MS = 150;
const SCANNED = /^(?=.*\d).{10,}$/;

/**
 * A hand scanner is a keyboard that types a code and Enter. It is heard wherever the focus is, and
 * by the keys' places, so that a Russian or Kazakh layout does not turn the code into other letters.
 */
export function useHandScanner(onCode: (code: string) => void): void {
  const take = useEffectEvent(onCode);
  useEffect(() => {
    let typed = '';
    let [firstAt, lastAt] = [0, 0];
    function onKey(event: KeyboardEvent): void {
      if (event.timeStamp - lastAt > LONGEST_PAUSE_MS) typed = '';
      lastAt = event.timeStamp;
      if (typed === '') firstAt = lastAt;
      if (event.key !== 'Enter' && event.key !== 'Tab') {
        if (!event.repeat) typed += /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code)?.[1] ?? '';
        return;
      }
      if (SCANNED.test(typed) && lastAt - firstAt < typed.length * SLOWEST_PACE_MS) {
        // Enter would also press whatever button has the focus.
        event.preventDefault();
        take(typed);
      }
      typed = '';
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
