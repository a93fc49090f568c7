import type { Infer } from 'superstruct';
import type { AnswerOf } from '../../../contract/call.ts';
import {
  noSchemeCall,
  type PriceRow,
  ROW_CARDS,
  SINGLE_TIME_MINIMUM,
} from '../../../contract/no-scheme.ts';
import { type TicketLimits, wholeTimeTickets } from '../../../contract/ticket-limits.ts';
import { type Price, toPrice } from '../../api/price.ts';
import type { Showing } from '../../api/showing.ts';
import { type Reading, useAnswer } from '../../api/use-answer.ts';
import type { CartLine } from '../../cart/cart.ts';
import { type CardKind, type EventDetails, toEventDetails } from '../../checkout/event.ts';
import { useLanguage } from '../../i18n/language.ts';

const REFRESH_MS = 30_000;

export interface CategoryEvent extends EventDetails {
  /** How many rows of the price table show before "more". */
  readonly visibleRows: number;
  readonly showings: readonly Slot[];
}

/** A showing with what it has for sale. */
export interface Slot extends Showing {
  readonly hall: string;
  readonly placesLeft: number;
  readonly leftByQuota: readonly number[];
  readonly rows: readonly Row[];
}

/** One ticket type in one quota. The price's category is the quota's name. */
export interface Row {
  readonly key: string;
  readonly quota: number;
  readonly ticketType: CartLine['ticketType'];
  readonly description: string;
  readonly price: Price;
  /** The one card that buys it, if not every card does. */
  readonly card: CardKind | undefined;
  readonly limits: Required<TicketLimits>;
  /** Its minimum is every place of the time. */
  readonly takesWholeTime: boolean;
  readonly admits: number;
}

export const rowKey = (quota: number, type: number): string => `${quota}/${type}`;

const CARDS = {
  [ROW_CARDS.any]: undefined,
  [ROW_CARDS.youth]: 'youth-card',
  [ROW_CARDS.bank]: 'bank-card',
} as const;

function toRow(wire: Infer<typeof PriceRow>): Row {
  const takesWholeTime = wire.minlimit === SINGLE_TIME_MINIMUM;
  const min = takesWholeTime ? wholeTimeTickets(wire.quantity, wire.passagequant) : wire.minlimit;
  return {
    key: rowKey(wire.zonelevel_id, wire.clientcategory_id),
    quota: wire.zonelevel_id,
    ticketType: { id: wire.clientcategory_id, name: wire.category },
    description: wire.category_descript,
    price: toPrice({ ...wire, category: wire.zonelevel }),
    card: CARDS[wire.useproculture],
    limits: { min, max: wire.maxlimit, required: wire.needprice },
    takesWholeTime,
    admits: wire.passagequant,
  };
}

function toEvent(answer: AnswerOf<typeof noSchemeCall>): CategoryEvent {
  const tables: Row[][] = [];
  for (const row of [...answer.price, ...answer.ticketPrice]) {
    (tables[row.pricetype_id] ??= []).push(toRow(row));
  }
  return {
    ...toEventDetails({ ...answer, action_str: answer.actionStr }),
    visibleRows: answer.action.rowcount ?? Infinity,
    showings: answer.calendar.flatMap(({ day, _time }) =>
      _time.map((item) => ({
        id: item.calendar_id,
        day,
        time: item.time,
        hall: item.hall,
        placesLeft: item.quantity,
        leftByQuota: item.left,
        rows: tables[item.pricetype_id] ?? [],
      })),
    ),
  };
}

export function useCategoryEvent(hash: string): Reading<CategoryEvent> {
  const request = { hash, lang: useLanguage() };
  return useAnswer(noSchemeCall, request, toEvent, { refreshInterval: REFRESH_MS });
}
