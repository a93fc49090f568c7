import { atom } from 'jotai';
import type { PlaceLabels, SeatId } from '../../../scheme-engine/model/index.ts';
import type { Money } from '../../contract/money.ts';
import type { Price } from '../api/price.ts';
import type { Showing } from '../api/showing.ts';

export interface CartEvent {
  readonly id: number;
  readonly hash: string;
  readonly title: string;
  /** Sold on a hall's map rather than from a table. */
  readonly seated: boolean;
}

export interface TicketType {
  readonly id: number;
  /** Empty when the event has one type. */
  readonly name: string;
  /** Who it is for. */
  readonly note?: string;
}

/** A ticket type that a place is sold as. */
export interface Fare {
  readonly type: TicketType;
  readonly price: Price;
}

/** Tickets of one type for one place. Only a standing area or a quota has a quantity above 1. */
export interface CartLine {
  readonly event: CartEvent;
  readonly showing: Showing;
  /** The version of the hall that `seatId` is from. */
  readonly hall: string;
  readonly seatId: SeatId;
  readonly ticketType: TicketType;
  readonly place: PlaceLabels;
  readonly standing: boolean;
  readonly price: Price;
  readonly quantity: number;
  /** By this device's clock. Infinity until the server has confirmed the hold. */
  readonly expiresAt: number;
  /** How many more times the hold can be extended, once the server has confirmed it. */
  readonly extensions?: number;
  /** What the place is sold as, once the server has confirmed the hold. */
  readonly fares?: readonly Fare[];
}

/** Lines with their new quantities. 0 removes a line, and a seat's line replaces its ticket type. */
export type CartChange = readonly CartLine[];

/** What the server last said the visitor holds. */
export interface Holds {
  readonly held: readonly CartLine[];
  /** Unpaid orders. Their seats have left the cart. */
  readonly orders: readonly { readonly number: number; readonly hash: string }[];
}

export interface Cart extends Holds {
  /** Changes that are shown already and still wait for the server, oldest first. */
  readonly pending: readonly CartChange[];
}

export const cartAtom = atom<Cart>({ held: [], orders: [], pending: [] });

/** The cart as the buyer sees it. */
export const cartLinesAtom = atom((get) => linesOf(get(cartAtom)));

/** Whether the cart's sheet is up, on a screen too narrow to keep it beside the map. */
export const cartOpenAtom = atom(false);

export const placeKey = (line: CartLine): string => `${line.showing.id}/${line.seatId}`;

export const lineKey = (line: CartLine): string =>
  line.standing ? `${placeKey(line)}/${line.ticketType.id}` : placeKey(line);

export function linesOf({ held, pending }: Omit<Cart, 'orders'>): CartLine[] {
  const lines = new Map(held.map((line) => [lineKey(line), line]));
  for (const change of pending.flat()) {
    const key = lineKey(change);
    const { expiresAt, extensions } = lines.get(key) ?? change;
    if (change.quantity === 0) lines.delete(key);
    else lines.set(key, { ...change, expiresAt, extensions });
  }
  return [...lines.values()];
}

/** The server replaces all that is held of a place, so a change takes along the place's other types. */
export function wholePlaces(held: readonly CartLine[], change: CartChange): CartChange {
  const places = new Set(change.map(placeKey));
  const lines = [...held.filter((line) => places.has(placeKey(line))), ...change];
  return [...new Map(lines.map((line) => [lineKey(line), line])).values()];
}

export interface Totals {
  readonly tickets: number;
  readonly total: Money;
  /** The part of the total that is service fees. */
  readonly fee: Money;
}

export function totalsOf(lines: readonly CartLine[]): Totals {
  const sum = (each: (line: CartLine) => number): number =>
    lines.reduce((soFar, line) => soFar + each(line) * line.quantity, 0);
  return {
    tickets: sum(() => 1),
    total: sum((line) => line.price.total),
    fee: sum((line) => line.price.fee),
  };
}

export const firstExpiry = (lines: readonly CartLine[]): number =>
  Math.min(...lines.map((line) => line.expiresAt));

export interface ShowingLines extends Pick<CartLine, 'event' | 'showing'> {
  readonly lines: readonly CartLine[];
}

export function linesByShowing(lines: readonly CartLine[]): ShowingLines[] {
  const oneOfEach = new Map(lines.map((line) => [line.showing.id, line]));
  return [...oneOfEach.values()].map(({ event, showing }) => ({
    event,
    showing,
    lines: lines.filter((line) => line.showing.id === showing.id),
  }));
}
