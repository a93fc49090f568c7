import { useEffect, useState } from 'react';
import type { Scheme } from '../../../../scheme-engine/model/index.ts';
import type { AnswerOf } from '../../../contract/call.ts';
import { mapCall } from '../../../contract/scheme.ts';
import type { TakenSeats } from '../../../contract/taken-seats.ts';
import { type Price, toPrice } from '../../api/price.ts';
import { type Reading, useAnswer } from '../../api/use-answer.ts';
import { watchStock } from '../../cart/cart-actions.ts';
import type { CartLine } from '../../cart/cart.ts';
import { useLanguage } from '../../i18n/language.ts';

const REFRESH_MS = 20_000;

/** A scheme whose two large parts are still addresses. */
export type SchemeSource = Omit<Scheme, 'seat_numbers'> & { readonly seat_numbers: string };

/** What a showing has for sale. */
export interface Stock {
  readonly source: SchemeSource;
  readonly hall: string;
  /** By price zone. A zone without a price is not on sale. */
  readonly prices: ReadonlyMap<number, Price>;
  readonly taken: TakenSeats;
  /** By the seat id of each standing area. */
  readonly standingLeft: ReadonlyMap<number, number>;
}

function toStock(answer: AnswerOf<typeof mapCall>): Stock {
  const { svg, seat_numbers, sectors, seat_stand } = answer;
  const bits = atob(answer.taken);
  return {
    source: {
      svg,
      seat_numbers,
      sectors,
      seat_stand: seat_stand.map(({ quant: _left, ...area }) => area),
    },
    hall: answer.hall,
    prices: new Map(answer.price_list.map((price) => [price.cat, toPrice(price)])),
    taken: Uint8Array.from(bits, (byte) => byte.charCodeAt(0)),
    standingLeft: new Map(seat_stand.map((area) => [area.seat_id, area.quant])),
  };
}

export interface StockReading extends Reading<Stock> {
  /** The buyer's holds that have ended, but which the stock still counts as taken. */
  readonly released: readonly CartLine[];
}

export function useStock(hash: string, showingId: number): StockReading {
  const reading = useAnswer(
    mapCall,
    { hash, calendar_id: showingId, lang: useLanguage() },
    toStock,
    { refreshInterval: REFRESH_MS, focusThrottleInterval: 1000 },
  );
  const { refresh } = reading;
  const [released, setReleased] = useState<readonly CartLine[]>([]);

  useEffect(
    () =>
      watchStock((lines) => {
        setReleased((all) => [...all, ...lines]);
        void refresh().then(() => setReleased((all) => all.filter((one) => !lines.includes(one))));
      }),
    [refresh],
  );
  return { ...reading, released };
}
