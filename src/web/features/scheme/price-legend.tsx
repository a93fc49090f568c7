import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SEAT_MARKS } from '../../../../scheme-engine/model/index.ts';
import type { Money } from '../../../contract/money.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { Glyph } from './glyph.tsx';
import { type Offer, ticketsByTier } from './offer.ts';
import styles from './price-legend.module.css';
import { marksInHall, type SeatFilter } from './seat-filter.ts';

interface Props {
  readonly offer: Offer;
  readonly filter: SeatFilter;
  readonly onFilter: (filter: SeatFilter) => void;
}

/** Explains the colours and marks. Each entry is also a filter. */
export function PriceLegend({ offer, filter, onFilter }: Props): ReactNode {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const marks = marksInHall(offer.hall);
  const togglePrice = (total: Money): void => {
    const others = filter.prices.filter((price) => price !== total);
    onFilter({
      ...filter,
      prices: others.length < filter.prices.length ? others : [...others, total],
    });
  };
  return (
    <section className={styles.legend} aria-label={t('scheme.prices')}>
      <ul>
        {entriesOf(offer).map(({ total, colours, left }) => (
          <li key={total}>
            <button
              type="button"
              aria-pressed={filter.prices.includes(total)}
              onClick={() => togglePrice(total)}
            >
              {[...colours].map((colour) => (
                <Swatch key={colour} colour={colour} />
              ))}
              <b>{money(total)}</b> <small aria-hidden="true">{number(left)}</small>
              <span className="visually-hidden">{t('scheme.left', { number: number(left) })}</span>
            </button>
          </li>
        ))}
        {(marks & SEAT_MARKS.wheelchair) !== 0 && (
          <li>
            <button
              type="button"
              aria-pressed={filter.accessible}
              onClick={() => onFilter({ ...filter, accessible: !filter.accessible })}
            >
              <Glyph name="wheelchair" /> {t('scheme.accessible')}
            </button>
          </li>
        )}
        {(marks & SEAT_MARKS.restricted) !== 0 && (
          <li>
            <button
              type="button"
              aria-pressed={filter.clearView}
              onClick={() => onFilter({ ...filter, clearView: !filter.clearView })}
            >
              <Glyph name="restricted" /> {t('scheme.clear-view')}
            </button>
          </li>
        )}
        <li className={styles.aside}>
          <span className={styles.taken} /> {t('scheme.taken')}
        </li>
        {[...offer.stock.prices.values()].some((price) => price.fee > 0) && (
          <li className={styles.aside}>{t('scheme.fees-included')}</li>
        )}
      </ul>
    </section>
  );
}

interface Entry {
  readonly total: Money;
  readonly colours: Set<string>;
  left: number;
}

/** Tiers that cost the same are one entry. */
function entriesOf(offer: Offer): Entry[] {
  const tickets = ticketsByTier(offer);
  const entries = new Map<Money, Entry>();
  for (const [tier, { total, colour }] of offer.stock.prices) {
    const entry = entries.get(total) ?? { total, colours: new Set(), left: 0 };
    entry.colours.add(colour);
    entry.left += tickets[tier];
    entries.set(total, entry);
  }
  return [...entries.values()].sort((a, b) => a.total - b.total);
}
