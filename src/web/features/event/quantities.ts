import { brokenLimit, type TicketLimits } from '../../../contract/ticket-limits.ts';
import type { Row } from './category-event.ts';

/** How many tickets the buyer has chosen, by the key of each row. */
export type Quantities = Readonly<Partial<Record<string, number>>>;

/** What one showing offers a buyer who pays in one way. */
export interface Offer {
  readonly rows: readonly Row[];
  readonly leftByQuota: readonly number[];
  readonly ticketLimit: number;
}

export type Excess = 'order' | 'category' | 'quota';

export function countOf(
  rows: readonly Row[],
  quantities: Quantities,
  perTicket: (row: Row) => number = () => 1,
): number {
  return rows.reduce((sum, row) => sum + (quantities[row.key] ?? 0) * perTicket(row), 0);
}

/** A type's limits count its tickets in every quota. */
const ofType = ({ rows }: Offer, quantities: Quantities, { ticketType }: Row): number =>
  countOf(rows, quantities, (row) => Number(row.ticketType.id === ticketType.id));

/** The upper limit that a choice goes over, if any. */
export function excessOf(offer: Offer, quantities: Quantities): Excess | undefined {
  const { rows, leftByQuota, ticketLimit } = offer;
  if (countOf(rows, quantities) > ticketLimit) return 'order';
  if (rows.some((row) => ofType(offer, quantities, row) > row.limits.max)) return 'category';
  const peopleIn = (quota: number): number =>
    countOf(rows, quantities, (row) => (row.quota === quota ? row.admits : 0));
  return leftByQuota.some((left, quota) => peopleIn(quota) > left) ? 'quota' : undefined;
}

/** One more or one fewer, but over the gap between none and a type's minimum in one step. */
export function stepped(offer: Offer, quantities: Quantities, row: Row, step: 1 | -1): Quantities {
  const own = quantities[row.key] ?? 0;
  const short = row.limits.min - (ofType(offer, quantities, row) + step);
  const next = short <= 0 ? own + step : step === 1 ? own + step + short : 0;
  return { ...quantities, [row.key]: Math.max(0, next) };
}

/** Each ticket type whose limits the choice breaks, by one of its rows. */
export function brokenLimits(offer: Offer, quantities: Quantities): [Row, keyof TicketLimits][] {
  const oneOfEach = new Map(offer.rows.map((row) => [row.ticketType.id, row]));
  return [...oneOfEach.values()].flatMap((row) => {
    const limit = brokenLimit(row.limits, ofType(offer, quantities, row));
    return limit ? [[row, limit]] : [];
  });
}
