import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { labelsOf, type SeatId, sectorOf } from '../../../../scheme-engine/model/index.ts';
import { marksOf } from '../../../../scheme-engine/view/index.ts';
import type { Fare } from '../../cart/cart.ts';
import { rowAndSeat } from '../../i18n/phrases.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { tellOfLimit } from '../../ui/notices.ts';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Booking } from './booking.ts';
import { changeWithinLimit, fareOfType, faresOf, lineFor } from './choose.ts';
import { Glyph } from './glyph.tsx';
import { isFree, type Offer } from './offer.ts';
import styles from './place-card.module.css';
import { SectorPhoto } from './sector-photo.tsx';

interface Props {
  readonly booking: Booking;
  readonly offer: Offer;
  readonly id: SeatId;
  readonly titleId?: string;
  /** The buyer has asked for a change to the cart. */
  readonly onDone?: (added: boolean) => void;
}

export function PlaceCard(props: Props): ReactNode {
  const { t } = useTranslation();
  const { booking, offer, id, titleId } = props;
  const { hall } = offer;
  const place = labelsOf(hall, id);
  const standing = id >= hall.seats.count;
  const fares = faresOf(booking, offer, id);
  const canHave =
    fares.length > 0 && (isFree(offer, id) || booking.lines.some((line) => line.seatId === id));
  return (
    <div className={styles.card}>
      <div id={titleId} className={styles.title}>
        <small>{standing ? t('place.standing') : place.sector}</small>{' '}
        <h2>{standing ? place.sector : rowAndSeat(t, place)}</h2>
        {marksOf(hall, id).map((mark) => (
          <p key={mark}>
            <Glyph name={mark} /> {t(`place.${mark}`)}
          </p>
        ))}
      </div>
      {canHave ? (
        <Purchase {...props} fares={fares} />
      ) : (
        <p className={styles.taken}>{t('scheme.place-unavailable')}</p>
      )}
      {!standing && <SectorPhoto offer={offer} sector={hall.sectors.indexOf(sectorOf(hall, id))} />}
    </div>
  );
}

function Purchase({
  booking,
  offer,
  id,
  fares,
  onDone,
}: Props & { fares: readonly Fare[] }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const standing = id >= offer.hall.seats.count;
  const lines = booking.lines.filter((line) => line.seatId === id);
  const [typeId, setTypeId] = useState(lines.at(0)?.ticketType.id);
  const fare = fareOfType(fares, typeId);
  const ofType = lines.find((line) => line.ticketType.id === fare.type.id)?.quantity ?? 0;
  // A seat is one ticket whatever its type. A standing area has a quantity for each type.
  const inCart = standing ? ofType : lines.length;
  const [typed, setTyped] = useState<number>();
  const quantity = typed ?? Math.max(ofType, 1);
  const left = offer.availability.standingLeft.get(id) ?? 0;

  function hold(wanted: number): void {
    const changed = changeWithinLimit(
      booking,
      lineFor(booking, offer, id, fare, wanted),
      wanted - inCart,
    );
    setTyped(undefined);
    onDone?.(changed && wanted > 0);
  }

  const isAsInCart = quantity === ofType;
  return (
    <>
      <Fares
        fares={fares}
        chosen={fare}
        onChoose={(type) => {
          setTypeId(type);
          setTyped(undefined);
        }}
      />
      {standing && (
        <fieldset className={styles.quantity} aria-label={t('scheme.quantity')}>
          <small>{t('scheme.places-left', { count: left, number: formats.number(left) })}</small>
          <IconButton
            icon="minus"
            label={t('scheme.fewer')}
            disabled={quantity <= 1}
            onClick={() => setTyped(quantity - 1)}
          />
          <output>{quantity}</output>
          <IconButton
            icon="plus"
            label={t('scheme.more')}
            disabled={quantity >= left + inCart}
            onClick={() =>
              quantity - inCart < Math.max(0, booking.room) ? setTyped(quantity + 1) : tellOfLimit()
            }
          />
        </fieldset>
      )}
      <Button
        data-main
        look={isAsInCart ? 'plain' : 'primary'}
        onClick={() => hold(isAsInCart ? 0 : quantity)}
      >
        {t(isAsInCart ? 'scheme.remove' : inCart === 0 ? 'scheme.add' : 'scheme.update')}
      </Button>
    </>
  );
}

interface FaresProps {
  readonly fares: readonly Fare[];
  readonly chosen: Fare;
  readonly onChoose: (typeId: number) => void;
}

function Fares({ fares, chosen, onChoose }: FaresProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const group = useId();
  const { colour, category, total, fee } = chosen.price;
  return (
    <div className={styles.price}>
      <span>
        <Swatch colour={colour} /> {category}
      </span>
      {fares.length === 1 ? (
        <b>{money(total)}</b>
      ) : (
        <fieldset aria-label={t('scheme.ticket-type')}>
          {fares.map((fare) => (
            <label key={fare.type.id}>
              <input
                type="radio"
                name={group}
                checked={fare === chosen}
                onChange={() => onChoose(fare.type.id)}
              />
              <span>{fare.type.name}</span> <b>{money(fare.price.total)}</b>
            </label>
          ))}
        </fieldset>
      )}
      {chosen.type.note && <small className={styles.note}>{chosen.type.note}</small>}
      {fee > 0 && <small>{t('scheme.fee-included', { fee: money(fee) })}</small>}
    </div>
  );
}
