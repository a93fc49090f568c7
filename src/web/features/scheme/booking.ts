import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { type CartLine, cartLinesAtom, totalsOf } from '../../cart/cart.ts';
import { type PaymentKind, usePayment } from '../../checkout/payment.ts';
import type { SeatedEvent, ShowingOnSale } from './event.ts';

/** The order that the buyer is putting together on this screen. */
export interface Booking {
  readonly event: SeatedEvent;
  readonly showing: ShowingOnSale | undefined;
  readonly paymentKind: PaymentKind;
  /** The cart's lines for this showing. */
  readonly lines: readonly CartLine[];
  /** How many more tickets the order may take. Below 0, it has too many. */
  readonly room: number;
}

export function useBooking(event: SeatedEvent, showing: ShowingOnSale | undefined): Booking {
  const { kind: paymentKind, ticketLimit } = usePayment(event);
  const cart = useAtomValue(cartLinesAtom);
  const showingId = showing?.id;
  const lines = useMemo(
    () => cart.filter((line) => line.showing.id === showingId),
    [cart, showingId],
  );
  return { event, showing, paymentKind, lines, room: ticketLimit - totalsOf(lines).tickets };
}
