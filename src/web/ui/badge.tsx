import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './badge.module.css';
import tones from './tones.module.css';

export type Tone = 'neutral' | 'success' | 'caution' | 'danger';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`${styles.badge} ${tones[tone]}`}>{children}</span>;
}

export function AgeBadge({ age }: { age: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className={styles.age}>
      <span aria-hidden="true">{age}+</span>
      <span className="visually-hidden">{t('event.age', { age })}</span>
    </span>
  );
}
