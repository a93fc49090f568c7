import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { Link, useRoute } from 'wouter';
import { PAGES } from '../../contract/pages.ts';
import { call } from '../api/call.ts';
import { useLanguage } from '../i18n/language.ts';
import { useBackToPoster } from '../ui/back-to-poster.ts';
import { Icon } from '../ui/icon.tsx';
import styles from './shell.module.css';

/** Leads to the poster, or from a refund to its order. */
export function BackLink(): ReactNode {
  const back = useBackToPoster();
  const [isPoster] = useRoute(PAGES.poster);
  const [, refund] = useRoute(PAGES.return);
  if (refund) return <BackToOrder hash={refund.hash} />;
  return back && !isPoster && <Back to={back.address}>{back.text}</Back>;
}

function BackToOrder({ hash }: { hash: string }): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const { data } = useSWR(
    ['order number', hash],
    async () => {
      // Only this link needs the order's calls, and every page pays for what the shell imports.
      const { orderNumberCall } = await import('../../contract/order.ts');
      return call(orderNumberCall, { hash, lang });
    },
    { shouldRetryOnError: false, revalidateOnFocus: false },
  );
  return (
    data && <Back to={`/order/${hash}`}>{t('shell.back-to-order', { number: data.num })}</Back>
  );
}

function Back({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.back}>
      <Icon name="back" />
      {children}
    </Link>
  );
}
