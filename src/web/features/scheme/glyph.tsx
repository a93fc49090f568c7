import type { ReactNode } from 'react';
import { MARK_GLYPHS } from '../../../../scheme-engine/view/index.ts';
import { Icon } from '../../ui/icon.tsx';

const PATHS = {
  ...MARK_GLYPHS,
  best: 'm11 4 2 6 6 2-6 2-2 6-2-6-6-2 6-2 2-6Zm8-1v4m-2-2h4',
  list: 'M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.01M4.5 12v.01M4.5 17.5v.01',
  map: 'm3.5 6.5 5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2v-13ZM9 4.5v13m6-11v13',
  photo: 'M3.5 8H8l1.5-2.5h5L16 8h4.5v11h-17V8Zm8.5 2a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4Z',
} as const;

/** The icons of the map: its marks as it draws them, and its tools. */
export function Glyph({ name }: { name: keyof typeof PATHS }): ReactNode {
  return <Icon path={PATHS[name]} />;
}
