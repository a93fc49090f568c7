import { useAtom } from 'jotai';
import { useSearchParams } from 'wouter';
import { MAX_TICKETS } from '../../contract/cart.ts';
import { YOUTH_CARD_TICKET_LIMIT } from '../../contract/create-order.ts';
import { type Subscription, useAccount } from '../api/account.ts';
import type { CardKind, EventDetails } from './event.ts';
import { sessionAtom } from './session-atom.ts';

export type PaymentKind = CardKind | 'subscription';

/** How the buyer means to pay for an event. */
export interface Payment {
  readonly kind: PaymentKind;
  readonly choose: (kind: PaymentKind) => void;
  /** The most tickets in one order that is paid this way. */
  readonly ticketLimit: number;
  /** The signed-in customer's subscription that covers the event, whether chosen or not. */
  readonly subscription: Subscription | undefined;
}

const chosenAtom = sessionAtom<Record<number, PaymentKind>>('parterre.payment-kinds', {});

export function usePayment(event: EventDetails): Payment {
  const [chosen, setChosen] = useAtom(chosenAtom);
  const [query] = useSearchParams();
  const subscription = useAccount()?.subscriptions.find(
    ({ events, visitsLeft }) => visitsLeft > 0 && events.some(({ hash }) => hash === event.hash),
  );
  const offered: readonly PaymentKind[] = subscription
    ? [...event.cards, 'subscription']
    : event.cards;
  const wanted = chosen[event.id] ?? (query.get('sub') === '1' && 'subscription');
  const kind = offered.find((each) => each === wanted) ?? offered[0];
  const limits = {
    'bank-card': MAX_TICKETS,
    'youth-card': YOUTH_CARD_TICKET_LIMIT,
    subscription: subscription?.visitsLeft ?? 0,
  };
  return {
    kind,
    choose: (next) => setChosen({ ...chosen, [event.id]: next }),
    ticketLimit: Math.min(event.ticketLimit, limits[kind]),
    subscription,
  };
}
