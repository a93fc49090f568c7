import type { ReactNode } from 'react';
import styles from './swatch.module.css';

/** A seat in its price colour. */
export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className={styles.swatch} style={{ backgroundColor: colour }} />;
}
