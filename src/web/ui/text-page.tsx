import type { ReactNode } from 'react';
import { usePageTitle } from './page-title.ts';
import styles from './text-page.module.css';

/** A page of one column under its title. */
export function TextPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  usePageTitle(title);
  return (
    <div className={styles.page}>
      <h1>{title}</h1>
      {children}
    </div>
  );
}
