import { useMemo, useSyncExternalStore } from 'react';
import type { MapTheme } from '../../../scheme-engine/view/index.ts';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

function subscribe(onChange: () => void): () => void {
  darkScheme.addEventListener('change', onChange);
  return () => darkScheme.removeEventListener('change', onChange);
}

/** The design tokens, for a canvas that cannot read CSS. */
export function useMapTheme(): MapTheme {
  const dark = useSyncExternalStore(subscribe, () => darkScheme.matches);
  return useMemo(() => {
    const style = getComputedStyle(document.documentElement);
    const token = (name: string): string => style.getPropertyValue(name).trim();
    return {
      dark,
      background: token('--map-ground'),
      taken: token('--map-taken'),
      selected: token('--map-selected'),
      text: token('--ink'),
      mutedText: token('--ink-soft'),
      fontFamily: token('--font-text'),
    };
  }, [dark]);
}
