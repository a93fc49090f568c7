import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Hall,
  labelsOf,
  type SeatId,
  standingAreaOf,
  zoneOf,
} from '../../../../scheme-engine/model/index.ts';
import type { Showing } from '../../api/showing.ts';
import { changeCart } from '../../cart/cart-actions.ts';
import { rowAndSeat } from '../../i18n/phrases.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { tellOfLimit } from '../../ui/notices.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Booking } from './booking.ts';
import styles from './place-card.module.css';
import { PLACE_TITLE_ID } from './place-popover.tsx';
import type { Stock } from './stock.ts';

interface Props {
  readonly booking: Booking;
  readonly showing: Showing;
  readonly hall: Hall;
  readonly stock: Stock;
  readonly id: SeatId;
  readonly isFree: boolean;
  readonly close: () => void;
}

export function PlaceCard({ booking, showing, hall, stock, id, isFree, close }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const place = labelsOf(hall, id);
  const price = stock.prices.get(zoneOf(hall, id));
  const standing = standingAreaOf(hall, id) !== undefined;
  const left = stock.standingLeft.get(id) ?? 0;
  const inCart = booking.lines.find((line) => line.seatId === id)?.quantity ?? 0;
  const [quantity, setQuantity] = useState(Math.max(inCart, 1));

  const fits = (wanted: number): boolean => wanted <= inCart || wanted - inCart <= booking.room;

  function hold(wanted: number): void {
    close();
    if (!fits(wanted)) return tellOfLimit();
    if (!price) return;
    const { event } = booking;
    changeCart([
      {
        event: { ...event, seated: true },
        showing,
        hall: stock.hall,
        ticketType: { id: 0, name: '' },
        seatId: id,
        place,
        standing,
        price,
        quantity: wanted,
        expiresAt: Infinity,
      },
    ]);
  }

  return (
    <div className={styles.card}>
      <div id={PLACE_TITLE_ID} className={styles.title}>
        <small>{standing ? t('place.standing') : place.sector}</small>{' '}
        <h2>{standing ? place.sector : rowAndSeat(t, place)}</h2>
      </div>
      {!price || !(isFree || inCart > 0) ? (
        <p className={styles.taken}>{t('scheme.place-unavailable')}</p>
      ) : (
        <>
          <p className={styles.price}>
            <span>
              <Swatch colour={price.colour} /> {price.category}
            </span>
            <b>{formats.money(price.total)}</b>
            {price.fee > 0 && (
              <small>{t('scheme.fee-included', { fee: formats.money(price.fee) })}</small>
            )}
          </p>
          {standing && (
            <fieldset className={styles.quantity} aria-label={t('scheme.quantity')}>
              <small>
                {t('scheme.places-left', { count: left, number: formats.number(left) })}
              </small>
              <IconButton
                icon="minus"
                label={t('scheme.fewer')}
                disabled={quantity <= 1}
                onClick={() => setQuantity(quantity - 1)}
              />
              <output>{quantity}</output>
              <IconButton
                icon="plus"
                label={t('scheme.more')}
                disabled={quantity >= left + inCart}
                onClick={() => (fits(quantity + 1) ? setQuantity(quantity + 1) : tellOfLimit())}
              />
            </fieldset>
          )}
          {quantity === inCart ? (
            <Button look="plain" onClick={() => hold(0)}>
              {t('scheme.remove')}
            </Button>
          ) : (
            <Button onClick={() => hold(quantity)}>
              {t(inCart === 0 ? 'scheme.add' : 'scheme.update')}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
