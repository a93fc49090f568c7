import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { changeCart } from '../cart/cart-actions.ts';
import { type CartLine, type Fare, lineKey } from '../cart/cart.ts';
import { placeName } from '../i18n/phrases.ts';
import { useFormats } from '../ui/use-formats.ts';
import styles from './type-select.module.css';

interface Props {
  readonly line: CartLine;
  readonly fares: readonly Fare[];
  /** The cart's lines for the same showing. */
  readonly lines: readonly CartLine[];
}

/** Changes the ticket type of a line in the cart. */
export function TypeSelect({ line, fares, lines }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();

  function changeTo({ type, price }: Fare): void {
    const changed = { ...line, ticketType: type, price };
    if (!line.standing) return changeCart([changed]);
    // Standing tickets join those that are of the new type already.
    const joined = lines.find((other) => lineKey(other) === lineKey(changed))?.quantity ?? 0;
    changeCart([
      { ...line, quantity: 0 },
      { ...changed, quantity: line.quantity + joined },
    ]);
  }

  return (
    <select
      className={styles.select}
      aria-label={t('cart.ticket-type-of', { place: placeName(t, line.place) })}
      value={line.ticketType.id}
      onChange={({ target }) => changeTo(fares[target.selectedIndex])}
    >
      {fares.map(({ type, price }) => (
        <option key={type.id} value={type.id}>
          {type.name} · {money(price.total)}
        </option>
      ))}
    </select>
  );
}
