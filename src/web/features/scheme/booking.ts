import { useAtom, useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { MAX_TICKETS } from '../../../contract/cart.ts';
import { YOUTH_CARD_TICKET_LIMIT } from '../../../contract/create-order.ts';
import { type CartLine, cartLinesAtom, totalsOf } from '../../cart/cart.ts';
import type { PaymentKind, SeatedEvent, ShowingOnSale } from './event.ts';
import { sessionAtom } from './session-atom.ts';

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

const paymentKindsAtom = sessionAtom<Record<number, PaymentKind>>('parterre.payment-kinds', {});

export function usePaymentKind(event: SeatedEvent): [PaymentKind, (kind: PaymentKind) => void] {
  const [chosen, setChosen] = useAtom(paymentKindsAtom);
  return [
    event.paymentKinds.find((kind) => kind === chosen[event.id]) ?? event.paymentKinds[0],
    (kind) => setChosen({ ...chosen, [event.id]: kind }),
  ];
}

export function useBooking(event: SeatedEvent, showing: ShowingOnSale | undefined): Booking {
  const [paymentKind] = usePaymentKind(event);
  const cart = useAtomValue(cartLinesAtom);
  const showingId = showing?.id;
  const lines = useMemo(
    () => cart.filter((line) => line.showing.id === showingId),
    [cart, showingId],
  );
  const limit =
    paymentKind === 'youth-card'
      ? YOUTH_CARD_TICKET_LIMIT
      : Math.min(event.ticketLimit, MAX_TICKETS);
  return { event, showing, paymentKind, lines, room: limit - totalsOf(lines).tickets };
}
