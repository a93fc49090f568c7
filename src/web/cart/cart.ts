import { atom } from 'jotai';
import type { PlaceLabels, SeatId } from '../../../scheme-engine/model/index.ts';
import type { Money } from '../../contract/money.ts';
import type { Price } from '../api/price.ts';
import type { Showing } from '../api/showing.ts';

/** One place at one showing. Only a standing area has a quantity above 1. */
export interface CartLine {
  readonly event: { readonly hash: string; readonly title: string };
  readonly showing: Showing;
  readonly seatId: SeatId;
  readonly place: PlaceLabels;
  readonly standing: boolean;
  readonly price: Price;
  readonly quantity: number;
  /** By this device's clock. Infinity until the server has confirmed the hold. */
  readonly expiresAt: number;
}

/** Lines with their new quantities. 0 removes a line. */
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

export const lineKey = (line: CartLine): string => `${line.showing.id}/${line.seatId}`;

export function linesOf({ held, pending }: Omit<Cart, 'orders'>): CartLine[] {
  const lines = new Map(held.map((line) => [lineKey(line), line]));
  for (const change of pending.flat()) {
    const key = lineKey(change);
    if (change.quantity === 0) lines.delete(key);
    else lines.set(key, { ...(lines.get(key) ?? change), quantity: change.quantity });
  }
  return [...lines.values()];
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
