import { labelsOf, type SeatId } from '../../../scheme-engine/model/index.ts';
import { feeFor, type Money, sumOf } from '../../contract/money.ts';
import type { PricedHall } from '../catalog/priced-hall.ts';
import { peopleOn, type Selection } from '../inventory/selection.ts';
import type { Text } from '../language/text.ts';

/** Copied into a ticket with their translations, so that no later change can alter it. */
export interface TicketLabels {
  /** This, the row and the seat are empty for a ticket from a quota. */
  readonly sector: Text;
  readonly row: string;
  readonly seat: string;
  /** The seat's `SEAT_MARKS`. */
  readonly marks: number;
  readonly category: Text;
  /** Empty when the event has one ticket type. */
  readonly type: Text;
}

export interface PricedTicket {
  readonly showingId: number;
  readonly seatId: SeatId;
  readonly type: number;
  readonly admits: number;
  readonly labels: TicketLabels;
  readonly price: Money;
  readonly fee: Money;
}

/** Each ticket has its own fee, so that any part of an order adds up. */
export function priceTickets(selection: Selection): PricedTicket[] {
  return selection.places.flatMap(({ seatId, types }) =>
    types.map((type) => priceTicket(selection, seatId, type)),
  );
}

export function priceTicket(
  { showing, hall, nameOf, priceOf }: PricedHall,
  seatId: SeatId,
  type: number,
): PricedTicket {
  const { byType, fee, category } = priceOf(seatId)!;
  const { sector, row, seat } = labelsOf(hall, seatId);
  const price = byType[type]!;
  return {
    showingId: showing.id,
    seatId,
    type,
    admits: peopleOn(showing.event, type),
    labels: {
      sector: showing.seated ? nameOf(sector) : '',
      row,
      seat,
      marks: hall.seats.marks[seatId] ?? 0,
      category,
      type: showing.event.ticketTypes?.[type].name ?? '',
    },
    price,
    fee: feeFor(price, fee),
  };
}

export const totalOf = (tickets: readonly Pick<PricedTicket, 'price' | 'fee'>[]): Money =>
  sumOf(tickets.map(({ price, fee }) => price + fee));
