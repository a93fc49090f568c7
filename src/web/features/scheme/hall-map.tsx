import { type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { labelsOf, type SeatId } from '../../../../scheme-engine/model/index.ts';
import { SeatMap, type SeatMapHandle } from '../../../../scheme-engine/view/index.ts';
import { placeName } from '../../i18n/phrases.ts';
import { useMapTheme } from '../../ui/map-theme.ts';
import { MapZoom } from '../../ui/map-zoom.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Booking } from './booking.ts';
import styles from './hall-view.module.css';
import type { MinimapHandle } from './minimap.tsx';
import type { Offer } from './offer.ts';
import { PlaceCard } from './place-card.tsx';
import { areaSummaries, describePlace } from './place-phrases.ts';
import { PLACE_TITLE_ID, placePopover, PlacePopover } from './place-popover.tsx';
import { beaconsOf, coloursOf } from './seat-filter.ts';
import { useLater } from './use-later.ts';
import { putViewInAddress, viewInAddress } from './view-address.ts';

interface Props {
  readonly booking: Booking;
  readonly offer: Offer;
  /** The part of the offer that passes the filter. */
  readonly matching: Offer;
  /** The offer is still that of the showing before. */
  readonly outdated: boolean;
  /** Something else lies over it. */
  readonly covered: boolean;
  readonly map: RefObject<SeatMapHandle | null>;
}

interface Pick {
  readonly id: SeatId;
  readonly byKeyboard: boolean;
  /** A pick belongs to the showing and the way of paying under which it was made. */
  readonly context: string;
}

export function HallMap({ booking, offer, matching, outdated, covered, map }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const theme = useMapTheme();
  const { parts } = useLater();
  const popover = useRef<HTMLDialogElement>(null);
  const minimap = useRef<MinimapHandle>(null);
  const [initialView] = useState(viewInAddress);
  const [news, setNews] = useState('');
  const { hall } = offer;
  const { hallVersion } = offer.stock;
  const showingId = booking.showing?.id;

  const context = `${showingId} ${hallVersion} ${booking.paymentKind} ${covered}`;
  const [pick, setPick] = useState<Pick | null>(null);
  if (pick && (outdated || pick.context !== context)) setPick(null);
  const active = pick?.context === context ? pick.id : null;

  const colours = useMemo(() => coloursOf(offer, matching, theme.taken), [offer, matching, theme]);
  const beacons = useMemo(() => (matching === offer ? [] : beaconsOf(matching)), [offer, matching]);
  const selected = useMemo(
    () =>
      outdated
        ? []
        : booking.lines.filter((line) => line.hall === hallVersion).map((line) => line.seatId),
    [booking.lines, outdated, hallVersion],
  );
  const summaries = useMemo(() => areaSummaries(t, formats, matching), [t, formats, matching]);

  const saveView = (): void => putViewInAddress(map.current?.getView() ?? null);
  // A change of date writes a new address.
  useEffect(saveView, [map, showingId]);
  useEffect(() => {
    const showView = (): void => map.current?.setView(viewInAddress());
    addEventListener('hashchange', showView);
    return () => removeEventListener('hashchange', showView);
  }, [map]);

  function followPlace(): void {
    if (popover.current && active !== null)
      placePopover(popover.current, map.current?.locate(active) ?? null);
  }

  function backToMap(): void {
    setPick(null);
    map.current?.focus();
  }

  return (
    <div className={styles.mapView} inert={covered}>
      <SeatMap
        ref={map}
        className={styles.map}
        hall={hall}
        colours={colours}
        theme={theme}
        label={t('scheme.map')}
        stageLabel={t('scheme.stage')}
        summaryOf={summaries}
        selected={selected}
        beacons={beacons}
        active={active}
        initialView={initialView}
        keyboard={{
          help: t('scheme.keys'),
          describe: (id) => describePlace(t, formats, offer, id, selected.includes(id)),
        }}
        onPick={(id, { byKeyboard }) => setPick(id === null ? null : { id, byKeyboard, context })}
        onMove={() => {
          followPlace();
          minimap.current?.follow();
        }}
        onRest={saveView}
      />
      {pick && active !== null && (
        <PlacePopover
          key={active}
          ref={popover}
          byKeyboard={pick.byKeyboard}
          place={followPlace}
          onClose={backToMap}
          onLeave={() => setPick(null)}
        >
          <PlaceCard
            booking={booking}
            offer={offer}
            id={active}
            titleId={PLACE_TITLE_ID}
            onDone={(added) => {
              setNews(
                added ? t('scheme.added', { place: placeName(t, labelsOf(hall, active)) }) : '',
              );
              backToMap();
            }}
          />
        </PlacePopover>
      )}
      <output className="visually-hidden">{news}</output>
      {parts && <parts.Minimap ref={minimap} hall={hall} map={map} selected={selected} />}
      <MapZoom map={map} />
    </div>
  );
}
