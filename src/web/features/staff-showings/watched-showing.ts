import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type Hall, placeCount } from '../../../../scheme-engine/model/index.ts';
import type { AnswerOf } from '../../../contract/call.ts';
import { priceTiers } from '../../../contract/price-tiers.ts';
import { watchShowingCall } from '../../../contract/staff/showings.ts';
import { isTaken } from '../../../contract/taken-seats.ts';
import { followShowing } from '../../api/live.ts';
import { type Stock, toStock } from '../../api/stock.ts';
import { useHall } from '../../api/use-hall.ts';
import { type StaffReading, useStaffAnswer } from '../../staff/staff-calls.ts';

type Answer = AnswerOf<typeof watchShowingCall>;

/** A place's index in this list is its paint on the map, where 0 is drawn as unavailable. */
export const PLACE_STATES = ['unpriced', 'free', 'held', 'sold', 'blocked'] as const;
export type PlaceState = (typeof PLACE_STATES)[number];
const [UNPRICED, FREE, HELD, SOLD, BLOCKED] = PLACE_STATES.keys();

export interface WatchedShowing extends Omit<Answer, 'map' | 'held' | 'blocked'> {
  readonly hall: Hall;
  readonly stock: Stock;
  readonly tiers: Uint8Array;
  /** Indexes into `PLACE_STATES`. */
  readonly states: Uint8Array;
}

/** The figures cost the server a pass over the hall, so changes are gathered for this long. */
const gatherMs = (seats: number): number => Math.max(400, seats / 15);

/** Refunds and letters report no change of seats while they wait. */
const refreshInterval = (latest?: Answer): number =>
  latest?.progress && latest.progress.done < latest.progress.total ? 1000 : 15_000;

/** Follows the showing's live stream, and reads the figures anew whenever it tells of a change. */
export function useWatchedShowing(
  showingId: number,
): StaffReading<WatchedShowing> & { connected: boolean } {
  const reading = useStaffAnswer(
    watchShowingCall,
    { showingId },
    { refreshInterval, keepPreviousData: true },
  );
  const answer = reading.value;
  const stock = useMemo(() => answer && toStock(answer.map), [answer]);
  const hallReading = useHall(stock?.source);
  const hall = hallReading.value;
  const [connected, setConnected] = useState(true);
  const refresh = useEffectEvent(reading.refresh);

  useEffect(() => {
    if (!stock || !hall) return undefined;
    let timer: number | undefined;
    const refreshSoon = (): void => {
      timer ??= window.setTimeout(
        () => void refresh().finally(() => (timer = undefined)),
        gatherMs(hall.seats.count),
      );
    };
    const stop = followShowing(
      { showingId, revision: stock.revision, availability: stock.availability },
      { onChange: refreshSoon, onOutdated: refreshSoon, onConnection: setConnected },
    );
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [showingId, stock, hall]);

  const value = useMemo(() => {
    if (!answer || !stock || !hall) return undefined;
    const tiers = priceTiers(hall, stock.priceRanges);
    return { ...answer, hall, stock, tiers, states: statesOf(answer, hall, stock, tiers) };
  }, [answer, stock, hall]);
  const error = reading.error ?? hallReading.error;
  return {
    value,
    error,
    refresh: () => Promise.all([reading.refresh(), hallReading.refresh()]),
    connected: connected && !error,
  };
}

function statesOf(
  { held, blocked }: Answer,
  hall: Hall,
  stock: Stock,
  tiers: Uint8Array,
): Uint8Array {
  const { taken, standingLeft } = stock.availability;
  const states = new Uint8Array(placeCount(hall));
  for (let id = 0; id < states.length; id++) {
    const isGone = id < hall.seats.count ? isTaken(taken, id) : !standingLeft.get(id);
    states[id] = isGone ? SOLD : stock.prices.has(tiers[id]) ? FREE : UNPRICED;
  }
  for (const [start, end] of held) states.fill(HELD, start, end);
  for (const [start, end] of blocked) states.fill(BLOCKED, start, end);
  return states;
}

export const stateOf = ({ states }: WatchedShowing, id: number): PlaceState =>
  PLACE_STATES[states[id]];

/** The seats that the manager has picked on the map. */
export interface ChoiceProps {
  readonly watched: WatchedShowing;
  readonly chosen: readonly number[];
  readonly choose: (seats: readonly number[]) => void;
}
