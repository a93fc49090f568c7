import type { ReactNode } from 'react';
import styles from './icon.module.css';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z';

const PATHS = {
  alert: 'M12 4 2.8 19.5h18.4L12 4Zm0 6v4.5m0 2.5v.01',
  back: 'M19 12H5m6-6-6 6 6 6',
  calendar: 'M4 6h16v14H4V6Zm0 4.5h16M8 3.5V7m8-3.5V7',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: `${RING}m0 4.5V12l3 2`,
  close: 'm6.5 6.5 11 11m0-11-11 11',
  down: 'm6 9.5 6 6 6-6',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M4.5 19.5h15',
  fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  forward: 'M5 12h14m-6-6 6 6-6 6',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z`,
  info: `${RING}m0 8v5.5m0-8.75v.01`,
  minus: 'M5 12h14',
  pin: 'M12 21c4.5-4.2 7-7.7 7-11a7 7 0 0 0-14 0c0 3.3 2.5 6.8 7 11Zm0-13.3a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6Z',
  plus: 'M5 12h14m-7-7v14',
  print: 'M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7v-7Z',
  ticket: 'M3 6h18v3.5a2.5 2.5 0 0 0 0 5V18H3v-3.5a2.5 2.5 0 0 0 0-5V6Zm12 0v2m0 3v2m0 3v2',
} as const;

export type IconName = keyof typeof PATHS;

/** A feature's own icon comes as a `path` in a box of 24 by 24, and so stays out of the shell. */
export function Icon(icon: { name: IconName } | { path: string }): ReactNode {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={'path' in icon ? icon.path : PATHS[icon.name]} />
    </svg>
  );
}
