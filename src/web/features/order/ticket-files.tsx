import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type FileKind, filePath, type FileScope } from '../../../contract/order.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Icon } from '../../ui/icon.tsx';
import styles from './ticket-files.module.css';

export function TicketFiles({ scope, hash }: { scope: FileScope; hash: string }): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const addressOf = (kind: FileKind): string => `${filePath(scope, hash, kind)}?lang=${lang}`;
  return (
    <div className={styles.files}>
      <a href={addressOf('pdf')} download>
        <Icon name="download" />
        {t('order.pdf')}
      </a>
      <a href={addressOf('ics')} download>
        <Icon name="calendar" />
        {t('order.calendar')}
      </a>
      <button type="button" onClick={() => print()}>
        <Icon name="print" />
        {t('order.print')}
      </button>
    </div>
  );
}
