import type { ReactNode } from 'react';
import { usePageTitle } from '../../ui/page-title.ts';
import { SeatRows } from '../../ui/seat-rows.tsx';
import styles from './account.module.css';

/** One step on the way into an account. */
export function Gate({ title, children }: { title: string; children: ReactNode }): ReactNode {
  usePageTitle(title);
  return (
    <div className={styles.gate}>
      <SeatRows />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
