import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatId } from '../../../../scheme-engine/model/index.ts';
import { changeCart } from '../../cart/cart-actions.ts';
import { lineKey } from '../../cart/cart.ts';
import { lineName } from '../../cart/line-name.ts';
import { TypeSelect } from '../../checkout/type-select.tsx';
import { placeName, rowAndSeat } from '../../i18n/phrases.ts';
import { IconButton } from '../../ui/button.tsx';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Booking } from './booking.ts';
import styles from './cart-lines.module.css';
import { faresOf } from './choose.ts';
import { useOffer } from './offer-context.tsx';
import { markNames } from './place-phrases.ts';

interface Props {
  readonly booking: Booking;
  readonly showPlace: (id: SeatId) => void;
}

export function CartLines({ booking, showPlace }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const offer = useOffer();
  return (
    <ul className={styles.lines}>
      {booking.lines.map((line) => {
        const { place, price, quantity, standing, seatId } = line;
        const isOnMap = offer?.stock.hallVersion === line.hall;
        const fares = isOnMap ? faresOf(booking, offer, seatId) : [];
        const details = [
          standing ? `${quantity} × ${money(price.total)}` : place.sector,
          price.category,
          ...(isOnMap ? markNames(t, offer.hall, seatId) : []),
          fares.length > 1 ? '' : line.ticketType.name,
        ];
        return (
          <li key={lineKey(line)}>
            <Swatch colour={price.colour} />
            <button
              type="button"
              className={styles.place}
              title={t('scheme.show-place', { place: placeName(t, place) })}
              onClick={() => isOnMap && showPlace(seatId)}
            >
              <b>{standing ? place.sector : rowAndSeat(t, place)}</b>{' '}
              <small>{details.filter(Boolean).join(' · ')}</small>
            </button>
            <span className={styles.cost}>{money(price.total * quantity)}</span>
            <span className={styles.remove}>
              <IconButton
                icon="close"
                label={t('cart.remove', { place: standing ? lineName(line) : placeName(t, place) })}
                onClick={() => changeCart([{ ...line, quantity: 0 }])}
              />
            </span>
            {fares.length > 1 && <TypeSelect line={line} fares={fares} lines={booking.lines} />}
          </li>
        );
      })}
    </ul>
  );
}
