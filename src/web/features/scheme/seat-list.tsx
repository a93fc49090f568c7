import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Hall, labelsOf, type SeatId } from '../../../../scheme-engine/model/index.ts';
import { marksOf } from '../../../../scheme-engine/view/index.ts';
import { changeCart } from '../../cart/cart-actions.ts';
import { placeName } from '../../i18n/phrases.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Booking } from './booking.ts';
import { changeWithinLimit, fareOfType, faresOf, lineFor } from './choose.ts';
import { Glyph } from './glyph.tsx';
import { NumberSelect } from './number-select.tsx';
import { isFree, type Offer, placesOfArea, summaryOf } from './offer.ts';
import { PlaceCard } from './place-card.tsx';
import { markNames, summaryLines } from './place-phrases.ts';
import styles from './seat-list.module.css';
import { SectorPhoto } from './sector-photo.tsx';

/** A plan may put thousands of seats in one row. */
const SEATS_A_PAGE = 100;

type Range = readonly [start: SeatId, end: SeatId];

interface Props {
  readonly booking: Booking;
  readonly offer: Offer;
  /** The part of the offer that passes the filter. */
  readonly matching: Offer;
  readonly inert: boolean;
}

interface Entry {
  readonly value: number;
  readonly name: string;
  readonly places: Range;
}

/** The hall without a map: a sector, a row, and the seats of that row alone. */
export function SeatList({ booking, offer, matching, inert }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { hall } = offer;
  const { ticketTypes } = booking.event;
  const [typeId, setTypeId] = useState(ticketTypes.at(0)?.id);
  const [chosen, choose] = useState<{ area?: number; row?: number }>({});

  /** The entries with something to offer. The chosen one stays when its last seat goes. */
  function listed(entries: readonly Entry[], kept: number | undefined): Entry[] {
    return entries.flatMap((entry) => {
      const summary = summaryOf(matching, entry.places);
      const name = [entry.name, ...summaryLines(t, formats, summary)].filter(Boolean).join(' · ');
      return summary.left > 0 || entry.value === kept ? { ...entry, name } : [];
    });
  }
  const areas = listed(areasOf(hall), chosen.area);
  const area = areas.find(({ value }) => value === chosen.area) ?? areas.at(0);
  const isSeated = area !== undefined && area.value < hall.sectors.length;
  const rows = isSeated ? listed(rowsOf(hall, area.value), chosen.row) : [];
  const row = rows.find(({ value }) => value === chosen.row) ?? rows.at(0);
  const options = (entries: readonly Entry[]): ReactNode =>
    entries.map(({ value, name }) => (
      <option key={value} value={value}>
        {name}
      </option>
    ));
  // Once the buyer works in a row, it must not give way to another.
  const stay = (): void => choose({ area: area?.value, row: row?.value });

  return (
    <section className={styles.list} aria-label={t('scheme.list')} inert={inert}>
      {area && (
        <div className={styles.choices}>
          <NumberSelect
            label={t('place.sector')}
            value={area.value}
            onChoose={(value) => choose({ area: value })}
          >
            {options(areas)}
          </NumberSelect>
          {row && (
            <NumberSelect
              label={t('place.row')}
              value={row.value}
              onChoose={(value) => choose({ area: area.value, row: value })}
            >
              {options(rows)}
            </NumberSelect>
          )}
          {row && ticketTypes.length > 1 && (
            <NumberSelect label={t('scheme.ticket-type')} value={typeId} onChoose={setTypeId}>
              {ticketTypes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </NumberSelect>
          )}
        </div>
      )}
      {row && (
        <RowSeats
          key={row.value}
          booking={booking}
          offer={offer}
          matching={matching}
          places={row.places}
          typeId={typeId}
          onUse={stay}
        />
      )}
      {area && !isSeated && (
        <div className={styles.standing}>
          <PlaceCard
            key={area.value}
            booking={booking}
            offer={offer}
            id={area.places[0]}
            onDone={stay}
          />
        </div>
      )}
      {(!area || (isSeated && !row)) && <p>{t('scheme.no-match')}</p>}
      {isSeated && <SectorPhoto offer={offer} sector={area.value} />}
    </section>
  );
}

function areasOf(hall: Hall): Entry[] {
  return [...hall.sectors, ...hall.standing].map(({ name, floor }, value) => ({
    value,
    name: floor && !name.includes(floor) ? `${name} (${floor})` : name,
    places: placesOfArea(hall, value),
  }));
}

function rowsOf({ sectors, rows }: Hall, sector: number): Entry[] {
  const { firstRow, rowCount } = sectors[sector];
  return Array.from({ length: rowCount }, (_, i) => firstRow + i).map((value) => ({
    value,
    name: rows.label[value],
    places: [rows.firstSeat[value], rows.firstSeat[value + 1]],
  }));
}

interface RowProps extends Omit<Props, 'inert'> {
  readonly places: Range;
  readonly typeId: number | undefined;
  readonly onUse: () => void;
}

/** Taken seats keep their place, so gaps can be told and nothing moves under a finger. */
function RowSeats({
  booking,
  offer,
  matching,
  places: [start, end],
  typeId,
  onUse,
}: RowProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const [shown, setShown] = useState(SEATS_A_PAGE);
  const { hall } = offer;
  const lineOf = (id: SeatId) => booking.lines.find((line) => line.seatId === id);
  const seats = Array.from({ length: end - start }, (_, i) => start + i).filter(
    (id) => matching === offer || isFree(matching, id) || lineOf(id),
  );

  function seatButton(id: SeatId): ReactNode {
    const line = lineOf(id);
    const fare = isFree(offer, id) ? fareOfType(faresOf(booking, offer, id), typeId) : undefined;
    const price = (line ?? fare)?.price;
    const state = price ? money(price.total) : t('scheme.taken');
    const place = labelsOf(hall, id);
    const toggle = (): void => {
      onUse();
      if (line) changeCart([{ ...line, quantity: 0 }]);
      else if (fare) changeWithinLimit(booking, lineFor(booking, offer, id, fare), 1);
    };
    return (
      <button
        type="button"
        aria-pressed={line !== undefined}
        aria-disabled={!price}
        onClick={toggle}
      >
        <span className="visually-hidden">{placeName(t, { ...place, seat: '' })}, </span>
        <b>{t('place.seat-named', { seat: place.seat })}</b>{' '}
        <span className={styles.marks} title={markNames(t, hall, id).join(', ')}>
          {marksOf(hall, id).map((mark) => (
            <Glyph key={mark} name={mark} />
          ))}
          <span className="visually-hidden">{markNames(t, hall, id).join(', ')}</span>
        </span>{' '}
        <span className={styles.state}>
          {line ? <Icon name="check" /> : price && <Swatch colour={price.colour} />} {state}
        </span>
      </button>
    );
  }

  return (
    <>
      <ul className={styles.seats}>
        {seats.slice(0, shown).map((id) => (
          <li key={id}>{seatButton(id)}</li>
        ))}
      </ul>
      {seats.length > shown && (
        <Button look="plain" onClick={() => setShown(shown + SEATS_A_PAGE)}>
          {t('scheme.more-seats')}
        </Button>
      )}
    </>
  );
}
