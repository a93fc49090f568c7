import { type MouseEvent, type ReactNode, type Ref, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { loneSeatFix } from '../../../../scheme-engine/seating/index.ts';
import { holdLines } from '../../cart/cart-actions.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { tellOfFailure } from '../../ui/notices.ts';
import type { Booking } from './booking.ts';
import styles from './cart-lines.module.css';
import { fareOfType, faresOf, lineFor } from './choose.ts';
import { useOffer } from './offer-context.tsx';
import { isFree } from './offer.ts';
import { seatsName } from './place-phrases.ts';

interface Props {
  readonly booking: Booking;
  readonly fixButton: Ref<HTMLButtonElement>;
}

/** Shown exactly when the server would refuse the order, with the nearest choice that it takes. */
export function LoneSeatNotice({ booking, fixButton }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const offer = useOffer();
  const seated = booking.lines.filter(
    (line) => !line.standing && line.hall === offer?.stock.hallVersion,
  );
  const fix =
    offer &&
    loneSeatFix(
      offer.hall,
      (seat) => isFree(offer, seat),
      seated.map((line) => line.seatId),
      offer.tiers,
    );
  if (!fix) return null;

  const change = fix.release.flatMap((seat, i) => {
    const old = seated.find((line) => line.seatId === seat)!;
    const fare = fareOfType(faresOf(booking, offer, fix.take[i]), old.ticketType.id);
    return [{ ...old, quantity: 0 }, lineFor(booking, offer, fix.take[i], fare)];
  });
  const staying = seated.map((line) => line.seatId).filter((seat) => !fix.release.includes(seat));

  // All or nothing: if a new seat has just gone, the old ones are kept.
  const move = (): void =>
    void holdLines(change).catch((error: unknown) => tellOfFailure(error, move));
  function onClick({ currentTarget }: MouseEvent<HTMLButtonElement>): void {
    // This button is about to go, and the focus must not go with it.
    currentTarget.closest('aside')?.querySelector<HTMLElement>('[type=submit]')?.focus();
    move();
  }

  return (
    <Callout tone="caution">
      <p id={id}>{t('scheme.lone-seat', { place: seatsName(t, offer.hall, fix.stranded) })}</p>
      <div className={styles.fix}>
        <Button ref={fixButton} look="plain" aria-describedby={id} onClick={onClick}>
          {t('scheme.lone-seat-fix', {
            place: seatsName(t, offer.hall, [...staying, ...fix.take]),
          })}
        </Button>
      </div>
    </Callout>
  );
}
