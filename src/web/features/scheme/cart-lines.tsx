import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeCart } from '../../cart/cart-actions.ts';
import { type CartLine, lineKey } from '../../cart/cart.ts';
import { placeName, rowAndSeat } from '../../i18n/phrases.ts';
import { IconButton } from '../../ui/button.tsx';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './cart-lines.module.css';

export function CartLines({ lines }: { lines: readonly CartLine[] }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <ul className={styles.lines}>
      {lines.map((line) => {
        const { place, price, quantity, standing } = line;
        return (
          <li key={lineKey(line)}>
            <Swatch colour={price.colour} />
            <div>
              <b>{standing ? place.sector : rowAndSeat(t, place)}</b>
              <small>
                {[standing ? `${quantity} × ${money(price.total)}` : place.sector, price.category]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </div>
            <span>{money(price.total * quantity)}</span>
            <IconButton
              icon="close"
              label={t('cart.remove', { place: placeName(t, place) })}
              onClick={() => changeCart([{ ...line, quantity: 0 }])}
            />
          </li>
        );
      })}
    </ul>
  );
}
