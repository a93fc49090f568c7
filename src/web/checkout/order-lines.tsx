import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type CartLine, lineKey } from '../cart/cart.ts';
import { lineName } from '../cart/line-name.ts';
import { IconButton } from '../ui/button.tsx';
import { useFormats } from '../ui/use-formats.ts';
import styles from './order-lines.module.css';

interface Props {
  readonly lines: readonly CartLine[];
  readonly onRemove?: (line: CartLine) => void;
}

export function OrderLines({ lines, onRemove }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <ul className={styles.lines}>
      {lines.map((line) => (
        <li key={lineKey(line)}>
          <span>
            {lineName(line)}
            {line.standing && <small> ×&nbsp;{line.quantity}</small>}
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
      ))}
    </ul>
  );
}
