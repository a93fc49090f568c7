import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRefusal } from '../api/call-error.ts';
import { usePageTitle } from '../ui/page-title.ts';
import {
  ErrorPage,
  FailureDetails,
  Loading,
  NotFoundPage,
  Placeholder,
} from '../ui/placeholder.tsx';
import styles from './page.module.css';
import type { StaffReading } from './staff-calls.ts';

interface PageProps {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly width?: 'narrow' | 'wide';
  readonly children: ReactNode;
}

export function Page({ title, lead, actions, width, children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={styles.page} data-width={width}>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.soft}>{lead}</p>}
        </div>
        {actions && <div className={styles.row}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.card}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Stands for a part of a page until its answer has come. */
export function Awaiting({ reading }: { reading: StaffReading<unknown> }): ReactNode {
  const { t } = useTranslation();
  if (!reading.error) return <Loading />;
  return (
    <Placeholder title={t('modal.error')}>
      <FailureDetails error={reading.error} retry={reading.refresh} />
    </Placeholder>
  );
}

/** The same for a whole page. */
export function AwaitingPage({ reading }: { reading: StaffReading<unknown> }): ReactNode {
  const { error, refresh } = reading;
  if (isRefusal(error, 'not-found', 'order-not-found', 'bad-request')) return <NotFoundPage />;
  return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;
}
