import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { ButtonLink } from '../../ui/button.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { Placeholder } from '../../ui/placeholder.tsx';
import styles from './declined-screen.module.css';

const REASONS = ['funds', 'details', 'code', 'blocked', 'youth'] as const;

export default function DeclinedScreen(): ReactNode {
  const { t } = useTranslation();
  const { hash } = useParams<{ hash: string }>();
  usePageTitle(t('pay.declined.title'));
  return (
    <Placeholder heading="h1" title={t('pay.declined.title')}>
      <section className={styles.reasons}>
        <b>{t('pay.declined.why')}</b>
        <ul>
          {REASONS.map((reason) => (
            <li key={reason}>{t(`pay.declined.${reason}`)}</li>
          ))}
        </ul>
      </section>
      <p>{t('pay.declined.next')}</p>
      <ButtonLink to={`/order/${encodeURIComponent(hash)}`}>{t('pay.declined.back')}</ButtonLink>
    </Placeholder>
  );
}
