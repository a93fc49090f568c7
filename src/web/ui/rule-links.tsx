import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetup } from '../api/setup.ts';
import { inLanguage } from '../i18n/address.ts';
import styles from './rule-links.module.css';

export function RuleLinks({ target }: { target?: '_blank' }): ReactNode {
  const { t } = useTranslation();
  const { rules } = useSetup();
  if (rules.length === 0) return null;
  return (
    <nav className={styles.links} aria-label={t('shell.rules')}>
      {rules.map(({ title, address }) => (
        <a key={address} href={inLanguage(address)} target={target}>
          {title}
        </a>
      ))}
    </nav>
  );
}
