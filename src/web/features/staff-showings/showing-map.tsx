import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { selectWithin } from '../../../../scheme-engine/edit/index.ts';
import { labelsOf, type Point, type SeatId } from '../../../../scheme-engine/model/index.ts';
import {
  type SeatColours,
  SeatMap,
  type SeatMapHandle,
  TAKEN,
  withHighlight,
} from '../../../../scheme-engine/view/index.ts';
import { MAX_TICKETS } from '../../../contract/cart.ts';
import { placeName } from '../../i18n/phrases.ts';
import { Checkbox } from '../../ui/field.tsx';
import { useMapTheme } from '../../ui/map-theme.ts';
import { MapZoom } from '../../ui/map-zoom.tsx';
import { Swatch } from '../../ui/swatch.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './showing-map.module.css';
import { type ChoiceProps, PLACE_STATES, stateOf, type WatchedShowing } from './watched-showing.ts';

/** Free, held, sold and blocked, told apart by the colour-blind too. */
const STATE_COLOURS = ['#1fa187', '#f0b323', '#b5324f', '#5560d8'];

export function ShowingMap({ watched, chosen, choose }: ChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const theme = useMapTheme();
  const map = useRef<SeatMapHandle>(null);
  const [hasLasso, setLasso] = useState(false);
  const [showsPrices, setShowsPrices] = useState(false);
  const { hall, stock } = watched;

  const isFew = chosen.length <= MAX_TICKETS;
  const colours = useMemo(() => {
    const plain = showsPrices
      ? byPrice(watched)
      : { paints: watched.states, palette: STATE_COLOURS };
    return isFew ? plain : withHighlight(plain, chosen, theme.selected);
  }, [watched, showsPrices, isFew, chosen, theme]);
  const legend = showsPrices
    ? new Map([...stock.prices.values()].map(({ total, colour }) => [money(total), colour]))
    : PLACE_STATES.map((state, i) => [
        t(`staff.place.${state}`),
        STATE_COLOURS[i - 1] ?? theme.taken,
      ]);

  function toggle(id: SeatId | null): void {
    if (id === null || id >= hall.seats.count) return;
    choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  }

  function describe(id: SeatId): string {
    const state = stateOf(watched, id);
    return `${placeName(t, labelsOf(hall, id))}: ${t(`staff.place.${state}`)}`;
  }

  const addInside = (outline: readonly Point[]): void =>
    choose(
      [...new Set([...chosen, ...selectWithin(hall, outline)])].filter(
        (id) => id < hall.seats.count,
      ),
    );

  return (
    <div className={styles.panel}>
      <div className={styles.tools}>
        <Checkbox
          label={t('staff.map.lasso')}
          checked={hasLasso}
          onChange={({ target }) => setLasso(target.checked)}
        />
        <Checkbox
          label={t('staff.map.prices')}
          checked={showsPrices}
          onChange={({ target }) => setShowsPrices(target.checked)}
        />
      </div>
      <div className={styles.frame}>
        <SeatMap
          ref={map}
          className={styles.map}
          hall={hall}
          colours={colours}
          theme={theme}
          label={t('scheme.map')}
          stageLabel={t('scheme.stage')}
          selected={isFew ? chosen : undefined}
          keyboard={{ help: t('scheme.keys'), describe }}
          onPick={toggle}
          onLasso={hasLasso ? addInside : undefined}
        />
        <MapZoom map={map} />
      </div>
      <ul className={styles.tools}>
        {[...legend].map(([name, colour]) => (
          <li key={name}>
            <Swatch colour={colour} /> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** As a buyer sees the hall. */
function byPrice(watched: WatchedShowing): SeatColours {
  const { tiers, stock } = watched;
  const priced = [...stock.prices.keys()];
  const paintOf = new Map(priced.map((tier, i) => [tier, i + 1]));
  return {
    paints: tiers.map((tier, id) => (stateOf(watched, id) === 'free' ? paintOf.get(tier)! : TAKEN)),
    palette: priced.map((tier) => stock.prices.get(tier)!.colour),
  };
}
