import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SEAT_MARKS } from '../../../../scheme-engine/model/index.ts';
import { MAX_BEST_SEATS } from '../../../contract/cart.ts';
import type { Money } from '../../../contract/money.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/field.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './best-seats.module.css';
import { NumberSelect } from './number-select.tsx';
import type { Offer } from './offer.ts';
import { marksInHall, type SeatFilter } from './seat-filter.ts';

export interface Wish {
  readonly count: number;
  readonly maxPrice?: Money;
  readonly sector?: number;
  readonly wheelchair: boolean;
}

interface Props {
  readonly offer: Offer;
  /** What the buyer has said in the legend is where the form starts. */
  readonly filter: SeatFilter;
  readonly last: Wish | undefined;
  readonly room: number;
  readonly busy: boolean;
  readonly noneFits: boolean;
  readonly onFind: (wish: Wish) => void;
  readonly onClose: () => void;
}

export function BestSeatsForm({
  offer,
  filter,
  last,
  room,
  busy,
  noneFits,
  onFind,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { hall, stock } = offer;
  const [wish, setWish] = useState<Wish>(
    last ?? {
      count: 2,
      maxPrice: filter.prices.length > 0 ? Math.max(...filter.prices) : undefined,
      wheelchair: filter.accessible,
    },
  );
  const most = Math.max(1, Math.min(room, MAX_BEST_SEATS));
  const count = Math.min(wish.count, most);
  const totals = [...new Set([...stock.prices.values()].map((price) => price.total))].sort(
    (a, b) => a - b,
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape from any field
    <form
      aria-label={t('scheme.best')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      onSubmit={(submission) => {
        submission.preventDefault();
        onFind({ ...wish, count });
      }}
    >
      <NumberSelect
        label={t('scheme.best-count')}
        value={count}
        onChoose={(chosen = 1) => setWish({ ...wish, count: chosen })}
      >
        {Array.from({ length: most }, (_, i) => (
          <option key={i}>{i + 1}</option>
        ))}
      </NumberSelect>
      <NumberSelect
        label={t('scheme.best-price')}
        value={wish.maxPrice}
        onChoose={(maxPrice) => setWish({ ...wish, maxPrice })}
      >
        <option value="">{t('scheme.best-any-price')}</option>
        {totals.map((total) => (
          <option key={total} value={total}>
            {money(total)}
          </option>
        ))}
      </NumberSelect>
      <div className={styles.wide}>
        {hall.sectors.length > 1 && (
          <NumberSelect
            label={t('place.sector')}
            value={wish.sector}
            onChoose={(sector) => setWish({ ...wish, sector })}
          >
            <option value="">{t('scheme.whole-hall')}</option>
            {hall.sectors.map(({ name }, i) => (
              <option key={i} value={i}>
                {name || i + 1}
              </option>
            ))}
          </NumberSelect>
        )}
        {(marksInHall(hall) & SEAT_MARKS.wheelchair) !== 0 && (
          <Checkbox
            label={t('scheme.best-wheelchair')}
            checked={wish.wheelchair}
            onChange={({ target }) => setWish({ ...wish, wheelchair: target.checked })}
          />
        )}
        {noneFits && <p role="alert">{t('scheme.no-match')}</p>}
        <Button type="submit" busy={busy}>
          {t('scheme.best-find')}
        </Button>
      </div>
    </form>
  );
}
