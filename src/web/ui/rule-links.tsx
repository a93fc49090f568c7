import type { ReactNode } from 'react';
import { useSetup } from '../api/setup.ts';
import { inLanguage } from '../i18n/address.ts';
import styles from './rule-links.module.css';

export function RuleLinks({ target }: { target?: '_blank' }): ReactNode {
  const { rules } = useSetup();
  if (rules.length === 0) return null;
  return (
    <p className={styles.links}>
      {rules.map(({ title, address }) => (
        <a key={address} href={inLanguage(address)} target={target}>
          {title}
        </a>
      ))}
    </p>
  );
}
