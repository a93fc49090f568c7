import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Price } from '../../api/price.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './price-legend.module.css';

export function PriceLegend({ prices }: { prices: readonly Price[] }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  // Zones that look and cost the same are one entry.
  const entries = new Map(
    prices.toSorted((a, b) => a.total - b.total).map((one) => [`${one.colour} ${one.total}`, one]),
  );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, by keyboard too
    <section className={styles.legend} aria-label={t('scheme.prices')} tabIndex={0}>
      <ul>
        {[...entries].map(([key, price]) => (
          <li key={key} title={price.category}>
            <Swatch colour={price.colour} />
            <b>{money(price.total)}</b>
          </li>
        ))}
        <li className={styles.aside}>
          <Swatch colour="var(--map-taken)" />
          {t('scheme.taken')}
        </li>
        {prices.some((price) => price.fee > 0) && (
          <li className={styles.fees}>{t('scheme.fees-included')}</li>
        )}
      </ul>
    </section>
  );
}
