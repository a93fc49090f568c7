import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type CartLine, lineKey } from '../cart/cart.ts';
import { lineName } from '../cart/line-name.ts';
import { placeName } from '../i18n/phrases.ts';
import { IconButton } from '../ui/button.tsx';
import { useFormats } from '../ui/use-formats.ts';
import styles from './order-lines.module.css';

interface Props {
  readonly lines: readonly CartLine[];
  readonly onRemove?: (line: CartLine) => void;
  /** A control for a line's ticket type, shown in place of the type's name. */
  readonly typeControl?: (line: CartLine) => ReactNode;
}

export function OrderLines({ lines, onRemove, typeControl }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <ul className={styles.lines}>
      {lines.map((line) => {
        const control = typeControl?.(line);
        return (
          <li key={lineKey(line)}>
            <span>
              {control ? placeName(t, line.place) : lineName(line)}
              {line.standing && <small> ×&nbsp;{line.quantity}</small>}
              {control}
            </span>
            <b>{money(line.price.total * line.quantity)}</b>
            {onRemove && (
              <IconButton
                icon="close"
                label={t('cart.remove', { place: lineName(line) })}
                onClick={() => onRemove(line)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
