import { useAtomValue } from 'jotai';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hall, SeatId } from '../../../../scheme-engine/model/index.ts';
import { SeatMap, type SeatMapHandle, TAKEN } from '../../../../scheme-engine/view/index.ts';
import { isRefusal } from '../../api/call-error.ts';
import type { Showing } from '../../api/showing.ts';
import { cartAtom } from '../../cart/cart.ts';
import { useMapTheme } from '../../ui/map-theme.ts';
import { MapZoom } from '../../ui/map-zoom.tsx';
import { FailureDetails, Loading, Placeholder } from '../../ui/placeholder.tsx';
import type { Booking } from './booking.ts';
import styles from './hall-view.module.css';
import { PlaceCard } from './place-card.tsx';
import { placePopover, PlacePopover } from './place-popover.tsx';
import { PriceLegend } from './price-legend.tsx';
import { colourSeats } from './seat-colours.ts';
import { type Stock, type StockReading, useStock } from './stock.ts';
import { useHall } from './use-hall.ts';

interface Props {
  readonly booking: Booking;
  readonly showing: Showing;
}

export function HallView(props: Props): ReactNode {
  const { t } = useTranslation();
  const reading = useStock(props.booking.event.hash, props.showing.id);
  const { value: stock, error, outdated } = reading;
  const { value: hall, error: hallError, refresh: reloadHall } = useHall(stock?.source);

  if (isRefusal(error, 'not-on-sale', 'not-found')) {
    return <Placeholder title={t('scheme.not-available-session')} />;
  }
  const failure: unknown = outdated ? error : !hall && hallError;
  if (failure) {
    return (
      <Placeholder title={t('scheme.not-loaded')}>
        <FailureDetails error={failure} retry={outdated ? reading.refresh : reloadHall} />
      </Placeholder>
    );
  }
  if (!stock || !hall) return <Loading text={t('scheme.loading')} />;
  return <HallMap {...props} hall={hall} stock={stock} reading={reading} />;
}

interface MapProps extends Props {
  readonly hall: Hall;
  readonly stock: Stock;
  readonly reading: StockReading;
}

function HallMap({ booking, showing, hall, stock, reading }: MapProps): ReactNode {
  const { t } = useTranslation();
  const theme = useMapTheme();
  const map = useRef<SeatMapHandle>(null);
  const popover = useRef<HTMLDialogElement>(null);
  const { held } = useAtomValue(cartAtom);
  const { released, outdated } = reading;

  // A pick belongs to the showing and the way of paying under which it was made.
  const context = `${showing.id} ${booking.paymentKind}`;
  const [pick, setPick] = useState<{ id: SeatId | null; context: string }>({ id: null, context });
  if (pick.context !== context) setPick({ id: null, context });
  const active = outdated || pick.context !== context ? null : pick.id;
  const setActive = (id: SeatId | null): void => setPick({ id, context });

  const colours = useMemo(() => {
    const own = outdated ? [] : [...held, ...released].filter((l) => l.showing.id === showing.id);
    return colourSeats(
      hall,
      stock,
      own.map((line) => line.seatId),
    );
  }, [hall, stock, held, released, outdated, showing.id]);
  const selected = useMemo(
    () => (outdated ? [] : booking.lines.map((line) => line.seatId)),
    [booking.lines, outdated],
  );

  function followPlace(): void {
    if (popover.current && active !== null) {
      placePopover(popover.current, map.current?.locate(active) ?? null);
    }
  }

  return (
    <>
      <div className={styles.frame} data-outdated={outdated}>
        <SeatMap
          ref={map}
          className={styles.map}
          hall={hall}
          colours={colours}
          theme={theme}
          label={t('scheme.map')}
          stageLabel={t('scheme.stage')}
          selected={selected}
          active={active}
          onPick={setActive}
          onMove={followPlace}
        />
        {active !== null && (
          <PlacePopover
            key={active}
            ref={popover}
            place={followPlace}
            close={() => setActive(null)}
          >
            <PlaceCard
              booking={booking}
              showing={showing}
              hall={hall}
              stock={stock}
              id={active}
              isFree={colours.paints[active] !== TAKEN}
              close={() => setActive(null)}
            />
          </PlacePopover>
        )}
        {reading.error !== undefined && (
          <output className={styles.stale}>{t('scheme.stale')}</output>
        )}
        <MapZoom map={map} />
      </div>
      <PriceLegend prices={[...stock.prices.values()]} />
    </>
  );
}
