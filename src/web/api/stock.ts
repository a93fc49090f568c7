import { useEffect, useState } from 'react';
import type { Scheme } from '../../../scheme-engine/model/index.ts';
import type { AnswerOf } from '../../contract/call.ts';
import type { PriceRange } from '../../contract/price-tiers.ts';
import { mapCall } from '../../contract/scheme.ts';
import { useLanguage } from '../i18n/language.ts';
import type { Availability } from './availability.ts';
import { followShowing } from './live.ts';
import { type Price, toPrice } from './price.ts';
import { type Reading, useAnswer } from './use-answer.ts';

/** A scheme whose two large parts are still addresses. */
export type SchemeSource = Omit<Scheme, 'seat_numbers'> & {
  readonly seat_numbers: string;
  readonly floorNames: Readonly<Record<string, string>>;
};

/** The price of a tier's first ticket type, and that of each type by its id. */
export interface TierPrice extends Price {
  readonly byType: ReadonlyMap<number, Price>;
}

/** A snapshot of what a showing has for sale. */
export interface Stock {
  readonly source: SchemeSource;
  readonly hallVersion: string;
  /** By sector: the address of a picture of the view from there. */
  readonly photos: readonly (string | null)[];
  /** By tier. A tier without a price is not on sale. */
  readonly prices: ReadonlyMap<number, TierPrice>;
  readonly priceRanges: readonly PriceRange[];
  readonly revision: string;
  readonly availability: Availability;
}

type MapAnswer = AnswerOf<typeof mapCall>;

function toTierPrice(tier: MapAnswer['price_list'][number]): TierPrice {
  const byType = new Map(
    tier.types.map(({ clientcategory_id, price }) => [
      clientcategory_id,
      toPrice({ ...tier, price }),
    ]),
  );
  return { ...toPrice(tier), byType };
}

function sourceOf({
  svg,
  seat_numbers,
  sectors,
  seat_stand,
  floor_names,
}: MapAnswer): SchemeSource {
  return {
    svg,
    seat_numbers,
    floorNames: floor_names,
    sectors: sectors.map(({ photo: _photo, ...sector }) => sector),
    seat_stand: seat_stand.map(({ quant: _left, ...area }) => area),
  };
}

export function toStock(answer: MapAnswer): Stock {
  const { sectors, seat_stand } = answer;
  return {
    source: sourceOf(answer),
    hallVersion: answer.hall,
    photos: sectors.map((sector) => sector.photo),
    prices: new Map(answer.price_list.map((tier) => [tier.cat, toTierPrice(tier)])),
    priceRanges: answer.price_ranges,
    revision: answer.revision,
    availability: {
      version: answer.version,
      taken: Uint8Array.from(atob(answer.taken), (byte) => byte.charCodeAt(0)),
      standingLeft: new Map(seat_stand.map((area) => [area.seat_id, area.quant])),
    },
  };
}

export interface LiveStock extends Reading<Stock> {
  /** The snapshot's availability with every change since. */
  readonly availability: Availability | undefined;
  /** Tickets left in the event's other showings, by id, once the stream has told of them. */
  readonly leftElsewhere: ReadonlyMap<number, number>;
  /** False while changes may be going unseen. */
  readonly connected: boolean;
}

export function useLiveStock(hash: string, showingId: number | undefined): LiveStock {
  const lang = useLanguage();
  const request = showingId === undefined ? null : { hash, calendar_id: showingId, lang };
  const reading = useAnswer(mapCall, request, toStock, { revalidateOnFocus: false });
  const { value: stock, outdated, refresh } = reading;
  const [latest, setLatest] = useState<{ stock: Stock; availability: Availability }>();
  const [leftElsewhere, setLeftElsewhere] = useState<ReadonlyMap<number, number>>(new Map());
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    if (!stock || outdated || showingId === undefined) return undefined;
    const stop = followShowing(
      { showingId, revision: stock.revision, availability: stock.availability },
      {
        onChange: (availability) => setLatest({ stock, availability }),
        onCounts: (counts) => setLeftElsewhere((known) => new Map([...known, ...counts])),
        onOutdated: () => void refresh(),
        onConnection: setConnected,
      },
    );
    return () => {
      stop();
      setLeftElsewhere(new Map());
    };
  }, [stock, outdated, showingId, refresh]);

  const { availability } = (latest?.stock === stock ? latest : stock) ?? {};
  return { ...reading, availability, leftElsewhere, connected };
}
