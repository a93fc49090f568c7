import { useAtomValue } from 'jotai';
import { createContext, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { priceTiers } from '../../../contract/price-tiers.ts';
import { isRefusal } from '../../api/call-error.ts';
import { useLiveStock } from '../../api/stock.ts';
import { useHall } from '../../api/use-hall.ts';
import { refreshCart, watchStock } from '../../cart/cart-actions.ts';
import { cartAtom, type CartLine } from '../../cart/cart.ts';
import type { FailureProps } from '../../ui/placeholder.tsx';
import type { Booking } from './booking.ts';
import type { ShowingOnSale } from './event.ts';
import { type Offer, offerOf } from './offer.ts';
import { loadLater } from './use-later.ts';

/** How long the server may take to publish the end of one of the buyer's own holds. */
const RELEASE_MS = 2000;

export interface OfferReading {
  /** While another showing loads, this stays the offer of the one before. */
  readonly offer: Offer | undefined;
  readonly outdated: boolean;
  readonly leftElsewhere: ReadonlyMap<number, number>;
  readonly connected: boolean;
  readonly offSale: boolean;
  readonly failure: FailureProps | undefined;
}

const OfferContext = createContext<OfferReading | null>(null);

export const useOfferReading = (): OfferReading => use(OfferContext)!;

/** The offer of the chosen showing, once it is there. */
export function useOffer(): Offer | undefined {
  const { offer, outdated } = useOfferReading();
  return outdated ? undefined : offer;
}

export function useTicketsLeft(showing: ShowingOnSale | undefined): number | undefined {
  return useOffer()?.availability.ticketsLeft ?? showing?.ticketsLeft;
}

/** Changes come many times a second. As a context, they render only what shows availability. */
export function OfferProvider({
  booking,
  children,
}: {
  booking: Booking;
  children: ReactNode;
}): ReactNode {
  const { event, showing, lines } = booking;
  const live = useLiveStock(event.hash, event.seated ? showing?.id : undefined);
  const { value: stock, availability, outdated, leftElsewhere, connected } = live;
  const { value: hall, error: hallError, refresh: reloadHall } = useHall(stock?.source);
  const { held } = useAtomValue(cartAtom);
  const released = useJustReleased(live.refresh);

  const tiers = useMemo(() => hall && stock && priceTiers(hall, stock.priceRanges), [hall, stock]);
  const offer = useMemo(() => {
    if (!hall || !stock || !availability || !tiers) return undefined;
    const seatsOf = (some: readonly CartLine[]): number[] =>
      some
        .filter(
          (line) => !outdated && line.showing.id === showing?.id && line.hall === stock.hallVersion,
        )
        .map((line) => line.seatId);
    // A hold that is not among the lines is being given back.
    const own = { chosen: seatsOf(lines), released: seatsOf([...held, ...released]) };
    return offerOf({ hall, stock, availability, tiers }, own);
  }, [hall, stock, availability, tiers, lines, held, released, outdated, showing?.id]);

  // Orders lapse while the buyer is on other screens, and a new revision may move or reprice holds.
  useEffect(refreshCart, [stock?.revision]);

  const isWaiting = event.seated && showing !== undefined && !offer && !live.error && !hallError;
  useEffect(() => (isWaiting ? undefined : loadLater()), [isWaiting]);

  const error: unknown = outdated ? live.error : !hall && hallError;
  const reading = {
    offer,
    outdated,
    leftElsewhere,
    connected,
    offSale: isRefusal(live.error, 'not-on-sale', 'not-found'),
    failure: error ? { error, retry: outdated ? live.refresh : reloadHall } : undefined,
  };
  return <OfferContext value={reading}>{children}</OfferContext>;
}

function useJustReleased(reloadStock: () => unknown): readonly CartLine[] {
  const [released, setReleased] = useState<readonly CartLine[]>([]);
  useEffect(
    () =>
      watchStock((lines) => {
        // The cart met a change that the stream may not have brought.
        if (lines.length === 0) return void reloadStock();
        setReleased((all) => [...all, ...lines]);
        setTimeout(
          () => setReleased((all) => all.filter((one) => !lines.includes(one))),
          RELEASE_MS,
        );
      }),
    [reloadStock],
  );
  return released;
}
