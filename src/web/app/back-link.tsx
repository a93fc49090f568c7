import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useRoute, useSearch } from 'wouter';
import { PAGES } from '../../contract/pages.ts';
import { useSetup } from '../api/setup.ts';
import { Icon } from '../ui/icon.tsx';
import styles from './shell.module.css';

/** Leads to the menu of the poster that the buyer left, or from a refund to its order. */
export function BackLink(): ReactNode {
  const { t } = useTranslation();
  const { showsBackLink, backLinkText } = useSetup();
  const [isPoster] = useRoute(PAGES.poster);
  const [, refund] = useRoute(PAGES.return);
  const search = useSearch();
  const [posterSearch, setPosterSearch] = useState('');
  if (isPoster && search !== posterSearch) setPosterSearch(search);

  if (refund) return <Back to={`/order/${refund.hash}`}>{t('shell.back-to-order')}</Back>;
  if (isPoster || !showsBackLink) return null;
  return (
    <Back to={`/${posterSearch && `?${posterSearch}`}`}>{backLinkText ?? t('shell.back')}</Back>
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
