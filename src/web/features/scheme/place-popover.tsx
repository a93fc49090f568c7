import { type ReactNode, type RefObject, useEffect, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Spot } from '../../../../scheme-engine/view/index.ts';
import { IconButton } from '../../ui/button.tsx';
import styles from './place-popover.module.css';

/** Pixels kept clear of the seat, and of the window's edges. */
const GAP = 12;
const MARGIN = 8;
/** A standing area may be larger than the window. */
const MAX_RADIUS = 40;

export const PLACE_TITLE_ID = 'place-title';

/** Above the spot if that keeps it over the map, else below. Runs on every frame of a gesture. */
export function placePopover(popover: HTMLElement, spot: Spot | null): void {
  // Not `visibility`, which would take the focus away while the map flies to a seat.
  popover.dataset.away = String(!spot);
  if (!spot) return;
  const { offsetWidth: width, offsetHeight: height } = popover;
  const reach = Math.min(spot.radius, MAX_RADIUS) + GAP;
  const mapTop = popover.parentElement!.getBoundingClientRect().top;
  const above = spot.y - reach - height;
  const below = spot.y + reach;
  const isBelow = above < mapTop && below + height < innerHeight;
  const x = Math.max(MARGIN, Math.min(spot.x - width / 2, innerWidth - width - MARGIN));
  const y = isBelow ? below : Math.max(MARGIN, above);
  popover.dataset.side = isBelow ? 'below' : 'above';
  popover.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  popover.style.setProperty('--spot-x', `${Math.round(spot.x - x)}px`);
}

interface Props {
  readonly ref: RefObject<HTMLDialogElement | null>;
  readonly byKeyboard: boolean;
  readonly place: () => void;
  /** By Escape or the cross, after which the focus belongs on the map. */
  readonly onClose: () => void;
  /** By a press on something else. */
  readonly onLeave: () => void;
  readonly children: ReactNode;
}

/** A manual popover: an automatic one would close whenever the map is dragged. */
export function PlacePopover({
  ref,
  byKeyboard,
  place,
  onClose,
  onLeave,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();

  useLayoutEffect(() => {
    const popover = ref.current!;
    // After Enter on a seat, a second Enter adds it. After a tap, a stray key must add nothing.
    const main = byKeyboard ? popover.querySelector<HTMLElement>('[data-main]') : null;
    (main ?? popover).toggleAttribute('autofocus', true);
    popover.togglePopover(true);
  }, [ref, byKeyboard]);
  useLayoutEffect(place);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && !document.querySelector(':modal') && onClose(),
      { signal },
    );
    addEventListener('scroll', place, { signal });
    addEventListener(
      'pointerdown',
      ({ target }) => !ref.current?.parentElement?.contains(target as Node) && onLeave(),
      { signal },
    );
    return () => listening.abort();
  }, [ref, place, onClose, onLeave]);

  return (
    <dialog ref={ref} popover="manual" className={styles.popover} aria-labelledby={PLACE_TITLE_ID}>
      {children}
      <span className={styles.close}>
        <IconButton icon="close" label={t('modal.close')} onClick={onClose} />
      </span>
    </dialog>
  );
}
