import { type ReactNode, useRef } from 'react';
import type { SeatId } from '../../../../scheme-engine/model/index.ts';
import { Checkout } from '../../checkout/checkout.tsx';
import { HeldElsewhere } from '../../checkout/held-elsewhere.tsx';
import type { Booking } from './booking.ts';
import { CartLines } from './cart-lines.tsx';
import { LoneSeatNotice } from './lone-seat-notice.tsx';

interface Props {
  /** With at least one line. */
  readonly booking: Booking;
  readonly showPlace: (id: SeatId) => void;
}

export function CartContent({ booking, showPlace }: Props): ReactNode {
  const loneSeatFix = useRef<HTMLButtonElement>(null);
  /** Takes the buyer to the fix, if one is on offer. */
  function pointAtFix(): boolean {
    loneSeatFix.current?.focus();
    return loneSeatFix.current !== null;
  }
  return (
    <Checkout
      events={[booking.event]}
      lines={booking.lines}
      layout="panel"
      beforeSubmit={() => !pointAtFix()}
      onRefusal={({ reason }) => reason === 'lone-seat' && pointAtFix()}
    >
      <CartLines booking={booking} showPlace={showPlace} />
      {booking.event.forbidsLoneSeats && (
        <LoneSeatNotice booking={booking} fixButton={loneSeatFix} />
      )}
      <HeldElsewhere showingId={booking.showing?.id} />
    </Checkout>
  );
}
