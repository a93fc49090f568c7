import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Money } from '../../contract/money.ts';
import styles from './sum.module.css';
import { useFormats } from './use-formats.ts';

/** A total, and the part of it that is the service fee. */
export function Sum({ label, total, fee }: { label: string; total: Money; fee: Money }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <dl className={styles.sum}>
      <dt>{label}</dt>
      <dd>{money(total)}</dd>
      {fee > 0 && (
        <>
          <dt>{t('cart.fee')}</dt>
          <dd>{money(fee)}</dd>
        </>
      )}
    </dl>
  );
}
