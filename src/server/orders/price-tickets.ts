import { labelsOf, type SeatId } from '../../../scheme-engine/model/index.ts';
import { feeFor, type Money } from '../../contract/money.ts';
import type { Showing } from '../catalog/catalog.ts';
import type { PublishedHall } from '../halls/hall-library.ts';
import { priceOf } from '../inventory/check-places.ts';
import type { Places } from '../inventory/stock.ts';
import type { Text } from '../language/text.ts';

/** Copied into a ticket with their translations, so that no later change can alter it. */
export interface TicketLabels {
  readonly sector: Text;
  readonly row: string;
  readonly seat: string;
  readonly category: Text;
}

export interface PricedTicket {
  readonly seatId: SeatId;
  readonly labels: TicketLabels;
  readonly price: Money;
  readonly fee: Money;
}

/** One ticket for each person, with its own fee, so that any part of an order adds up. */
export function priceTickets(
  showing: Showing,
  { hall, nameOf }: PublishedHall,
  places: Places,
): PricedTicket[] {
  return places.flatMap(({ seatId, quantity }) => {
    const { price, fee, category } = priceOf(showing, hall, seatId)!;
    const { sector, row, seat } = labelsOf(hall, seatId);
    const labels = { sector: nameOf(sector), row, seat, category };
    const ticket = { seatId, labels, price, fee: feeFor(price, fee) };
    return Array.from({ length: quantity }, () => ticket);
  });
}

export const totalOf = (tickets: readonly Pick<PricedTicket, 'price' | 'fee'>[]): Money =>
  tickets.reduce((total, { price, fee }) => total + price + fee, 0);
