import { type ReactNode, type RefObject, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { floorsOf, type Hall } from '../../../../scheme-engine/model/index.ts';
import type { SeatMapHandle } from '../../../../scheme-engine/view/index.ts';
import { FailureDetails, Loading, Placeholder } from '../../ui/placeholder.tsx';
import type { Booking } from './booking.ts';
import { Glyph } from './glyph.tsx';
import { HallMap } from './hall-map.tsx';
import styles from './hall-view.module.css';
import { useOfferReading } from './offer-context.tsx';
import type { Offer } from './offer.ts';
import { PriceLegend } from './price-legend.tsx';
import { narrowed, NO_FILTER } from './seat-filter.ts';
import { useLater } from './use-later.ts';

interface Props {
  readonly booking: Booking;
  readonly map: RefObject<SeatMapHandle | null>;
  readonly asList: boolean;
  readonly setAsList: (asList: boolean) => void;
}

export function HallView(props: Props): ReactNode {
  const { t } = useTranslation();
  const { offer, offSale, failure } = useOfferReading();
  if (offSale) return <Placeholder title={t('scheme.not-available-session')} />;
  if (failure) {
    return (
      <Placeholder title={t('scheme.not-loaded')}>
        <FailureDetails {...failure} />
      </Placeholder>
    );
  }
  return offer ? <SeatPicker {...props} offer={offer} /> : <Loading text={t('scheme.loading')} />;
}

function SeatPicker({
  booking,
  map,
  asList,
  setAsList,
  offer,
}: Props & { offer: Offer }): ReactNode {
  const { t } = useTranslation();
  const { outdated, connected } = useOfferReading();
  const { parts } = useLater();
  const { hall, stock } = offer;
  // Another showing has other prices, and a filter for one that it lacks could not be turned off.
  const [filtering, setFiltering] = useState({ revision: stock.revision, filter: NO_FILTER });
  const { filter } = filtering;
  if (filtering.revision !== stock.revision) {
    const totals = [...stock.prices.values()].map((price) => price.total);
    const prices = filter.prices.filter((total) => totals.includes(total));
    setFiltering({ revision: stock.revision, filter: { ...filter, prices } });
  }
  const matching = useMemo(() => narrowed(offer, filter), [offer, filter]);

  return (
    <>
      <div className={styles.frame} data-outdated={outdated}>
        {parts && (
          <div className={styles.tools}>
            {hall.seats.count > 0 && (
              <parts.BestSeats
                key={booking.showing?.id}
                booking={booking}
                offer={offer}
                filter={filter}
                map={map}
              />
            )}
            {!asList && <Floors hall={hall} map={map} />}
            <button type="button" className={styles.switch} onClick={() => setAsList(!asList)}>
              <Glyph name={asList ? 'map' : 'list'} />{' '}
              <span>{t(asList ? 'scheme.as-map' : 'scheme.as-list')}</span>
            </button>
          </div>
        )}
        <HallMap
          booking={booking}
          offer={offer}
          matching={matching}
          outdated={outdated}
          covered={asList}
          map={map}
        />
        {asList && parts && (
          <parts.SeatList
            key={stock.hallVersion}
            booking={booking}
            offer={offer}
            matching={matching}
            inert={outdated}
          />
        )}
        <output className={styles.stale}>{!connected && t('scheme.stale')}</output>
      </div>
      <PriceLegend
        offer={offer}
        filter={filter}
        onFilter={(chosen) => setFiltering({ ...filtering, filter: chosen })}
      />
    </>
  );
}

/** Floors lie side by side on the map, so choosing one is a flight. */
function Floors({ hall, map }: { hall: Hall; map: Props['map'] }): ReactNode {
  const { t } = useTranslation();
  const floors = floorsOf(hall);
  if (floors.length < 2) return null;
  return (
    <select
      className={styles.floors}
      aria-label={t('scheme.floor')}
      onChange={({ target }) => {
        const floor = floors.find(({ name }) => name === target.value);
        if (floor) map.current?.showBox(floor.box);
        else map.current?.showHall();
      }}
    >
      <option value="">{t('scheme.whole-hall')}</option>
      {floors.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
