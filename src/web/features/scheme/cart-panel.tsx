import { useAtom, useAtomValue } from 'jotai';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatId } from '../../../../scheme-engine/model/index.ts';
import { cartAtom, cartLinesAtom, cartOpenAtom, firstExpiry, totalsOf } from '../../cart/cart.ts';
import { HeldElsewhere } from '../../checkout/held-elsewhere.tsx';
import { ticketCount } from '../../i18n/phrases.ts';
import { Countdown } from '../../ui/countdown.tsx';
import { Icon } from '../../ui/icon.tsx';
import { FailureDetails, Loading, Placeholder } from '../../ui/placeholder.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Booking } from './booking.ts';
import styles from './cart-panel.module.css';
import { useTicketsLeft } from './offer-context.tsx';
import { useLater } from './use-later.ts';

const SWIPE_PIXELS = 24;

interface Props {
  readonly booking: Booking;
  readonly showPlace: (id: SeatId) => void;
}

/** A column beside the map or, on a narrow screen, a sheet that rises from a bar under it. */
export function CartPanel({ booking, showPlace }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const id = useId();
  const [open, setOpen] = useAtom(cartOpenAtom);
  const unpaid = useAtomValue(cartAtom).orders.at(-1);
  const emptyTitle = useEmptyTitle();
  const swipeStart = useRef(0);
  const { tickets, total } = totalsOf(booking.lines);
  const timeLeft = <Countdown deadline={firstExpiry(booking.lines)} label={t('cart.held')} />;

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && !document.querySelector(':modal')) setOpen(false);
    };
    // The sheet covers the page, and so would hide a focus that has moved on to it.
    const onFocus = ({ target }: FocusEvent): void => {
      if (!(target as Element).matches('main, aside *, :modal, :modal *')) setOpen(false);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', onKey, { signal });
    addEventListener('focusin', onFocus, { signal });
    return () => listening.abort();
  }, [setOpen]);

  return (
    <aside className={styles.panel} data-open={open} aria-label={t('cart.title')}>
      <div className={styles.scrim} onClick={() => setOpen(false)} aria-hidden="true" />
      <div className={styles.sheet}>
        <button
          type="button"
          className={styles.bar}
          aria-expanded={open}
          aria-controls={id}
          onClick={() => setOpen(!open)}
          onTouchStart={({ touches }) => (swipeStart.current = touches[0].clientY)}
          onTouchEnd={({ changedTouches }) => {
            const rise = swipeStart.current - changedTouches[0].clientY;
            if (Math.abs(rise) > SWIPE_PIXELS) setOpen(rise > 0);
          }}
        >
          {open ? (
            <span className="visually-hidden">{t('modal.close')}</span>
          ) : tickets === 0 ? (
            <span>
              <b>{unpaid ? t('cart.unpaid', { number: unpaid.number }) : emptyTitle}</b>{' '}
              <Available booking={booking} />
            </span>
          ) : (
            <>
              <span>
                <b>
                  {ticketCount(t, formats, tickets)} · {formats.money(total)}
                </b>{' '}
                {timeLeft}
              </span>{' '}
              <span className={styles.proceed}>{t('cart.continue')}</span>
            </>
          )}
          {(open || tickets === 0) && <Icon name="down" />}
        </button>
        <div id={id} className={styles.content}>
          <div className={styles.heading}>
            <h2>{t('cart.title')}</h2>
            <Available booking={booking} />
            {timeLeft}
          </div>
          <Content
            booking={booking}
            showPlace={(place) => {
              setOpen(false);
              showPlace(place);
            }}
          />
        </div>
      </div>
    </aside>
  );
}

/** With nothing chosen here, the cart may still hold tickets for other showings. */
function useEmptyTitle(): string {
  const { t } = useTranslation();
  return t(useAtomValue(cartLinesAtom).length > 0 ? 'cart.none-here' : 'cart.empty');
}

function Available({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  const left = useTicketsLeft(booking.showing) ?? Infinity;
  return <small>{t('cart.available', { count: Math.max(0, Math.min(booking.room, left)) })}</small>;
}

function Content(props: Props): ReactNode {
  const { t } = useTranslation();
  const { parts, error } = useLater();
  const emptyTitle = useEmptyTitle();
  const { lines, showing } = props.booking;
  if (parts && lines.length > 0) return <parts.CartContent {...props} />;
  if (!error && lines.length > 0) return <Loading />;
  return (
    <div className={styles.empty}>
      <HeldElsewhere showingId={showing?.id} />
      <Placeholder heading="h3" title={error ? t('modal.error') : emptyTitle}>
        {error ? (
          <FailureDetails error={error} retry={() => location.reload()} />
        ) : (
          <p>{t('cart.empty-hint')}</p>
        )}
      </Placeholder>
    </div>
  );
}
