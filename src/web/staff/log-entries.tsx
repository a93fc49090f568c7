import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { LogEntry } from '../../contract/staff/access.ts';
import { useFormats } from '../ui/use-formats.ts';
import styles from './page.module.css';

/** The items of a list. */
export function LogEntries({ entries }: { entries: readonly LogEntry[] }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return entries.map(({ id, at, member, action, orderId, showingId, amount, note }) => (
    <li key={id} className={styles.item}>
      <span className={styles.main}>
        <span>
          <b>{t(`staff.action.${action}`)}</b>
          {[note, amount ? money(amount) : ''].filter(Boolean).map((part) => ` · ${part}`)}
        </span>
        <small>
          {at} · {member ?? t('staff.log.command-line')}
        </small>
      </span>
      {orderId ? (
        <Link to={`/staff/orders/${orderId}`}>{t('staff.order.number', { number: orderId })}</Link>
      ) : (
        showingId && <Link to={`/staff/showings/${showingId}`}>{t('staff.log.showing')}</Link>
      )}
    </li>
  ));
}
