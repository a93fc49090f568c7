import { type ReactNode, type RefObject, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatId } from '../../../../scheme-engine/model/index.ts';
import type { SeatMapHandle } from '../../../../scheme-engine/view/index.ts';
import { isRefusal } from '../../api/call-error.ts';
import { holdBestSeats } from '../../cart/cart-actions.ts';
import { IconButton } from '../../ui/button.tsx';
import { tellOfFailure, tellOfLimit } from '../../ui/notices.ts';
import { BestSeatsForm, type Wish } from './best-seats-form.tsx';
import styles from './best-seats.module.css';
import type { Booking } from './booking.ts';
import { Glyph } from './glyph.tsx';
import type { Offer } from './offer.ts';
import { seatsName } from './place-phrases.ts';
import type { SeatFilter } from './seat-filter.ts';

/** The most seats that a request may name as offered before. */
const MAX_SKIPPED = 1000;

interface Props {
  readonly booking: Booking;
  readonly offer: Offer;
  readonly filter: SeatFilter;
  readonly map: RefObject<SeatMapHandle | null>;
}

interface Found {
  readonly wish: Wish;
  readonly blocks: readonly (readonly SeatId[])[];
  /** These seats and all that were offered before them. */
  readonly offered: readonly SeatId[];
  readonly isLast?: boolean;
}

/** The server finds and holds the best seats for a wish. The map flies there, and offers the next. */
export function BestSeats({ booking, offer, filter, map }: Props): ReactNode {
  const { t } = useTranslation();
  const panelId = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const [busy, setBusy] = useState(false);
  const [noneFits, setNoneFits] = useState(false);
  const [found, setFound] = useState<Found>();
  // A new search gives back what the last one found, unless the buyer has moved on from that.
  const inCart = booking.lines.map((line) => line.seatId);
  const foundSeats = found?.blocks.flat() ?? [];
  const replace = foundSeats.includes(inCart.at(-1)!)
    ? foundSeats.filter((id) => inCart.includes(id))
    : [];
  const room = booking.room + replace.length;

  async function find(wish: Wish, skip: readonly SeatId[]): Promise<void> {
    if (busy || !booking.showing) return;
    if (wish.count > room) return tellOfLimit();
    setBusy(true);
    setNoneFits(false);
    try {
      const blocks = await holdBestSeats({ ...wish, showingId: booking.showing.id, skip, replace });
      setFound({ wish, blocks, offered: [...skip, ...blocks.flat()].slice(-MAX_SKIPPED) });
      map.current?.showPlaces(blocks.flat());
      if (open) close();
    } catch (error) {
      if (!isRefusal(error, 'no-seats')) tellOfFailure(error, () => void find(wish, skip));
      else if (skip.length === 0) setNoneFits(true);
      else setFound((last) => last && { ...last, isLast: true });
    } finally {
      setBusy(false);
    }
  }

  function close(): void {
    setOpen(false);
    setNoneFits(false);
    opener.current?.focus();
  }

  return (
    <>
      <button
        ref={opener}
        type="button"
        className={styles.opener}
        aria-expanded={open}
        aria-controls={panelId}
        onClick={() => (open ? close() : setOpen(true))}
      >
        <Glyph name="best" /> {t('scheme.best')}
      </button>
      <div id={panelId} className={styles.panel} hidden={!open}>
        {open && (
          <BestSeatsForm
            offer={offer}
            filter={filter}
            last={found?.wish}
            room={room}
            busy={busy}
            noneFits={noneFits}
            onFind={(wish) => void find(wish, [])}
            onClose={close}
          />
        )}
      </div>
      <div className={styles.found} data-shown={!open && replace.length > 0}>
        <output>
          {found && replace.length > 0 && (
            <>
              <small>
                {t(
                  found.isLast
                    ? 'scheme.best-no-more'
                    : found.blocks.length > 1
                      ? 'scheme.best-split'
                      : 'scheme.best-held',
                )}
              </small>{' '}
              <b>{seatsName(t, offer.hall, replace)}</b>
            </>
          )}
        </output>
        {found && !open && replace.length > 0 && (
          <>
            <button
              type="button"
              className={styles.next}
              aria-disabled={busy}
              onClick={() => void find(found.wish, found.offered)}
            >
              {t('scheme.best-next')}
            </button>
            <IconButton
              icon="close"
              label={t('modal.close')}
              onClick={() => {
                setFound(undefined);
                close();
              }}
            />
          </>
        )}
      </div>
    </>
  );
}
