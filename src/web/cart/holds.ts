import type { SeatId } from '../../../scheme-engine/model/index.ts';
import { type AnswerOf, toFlag } from '../../contract/call.ts';
import {
  bestSeatsCall,
  cartExtendCall,
  cartListCall,
  cartUpdateCall,
} from '../../contract/cart.ts';
import type { Money } from '../../contract/money.ts';
import { call } from '../api/call.ts';
import { toPrice } from '../api/price.ts';
import { toShowing } from '../api/showing.ts';
import { knownToken } from '../api/token.ts';
import { currentLanguage } from '../i18n/language.ts';
import type { CartChange, CartLine, Holds } from './cart.ts';

export interface BestSeatsWish {
  readonly showingId: number;
  readonly count: number;
  /** For one ticket, with its fee. */
  readonly maxPrice?: Money;
  readonly sector?: number;
  readonly wheelchair: boolean;
  /** Seats offered before, and seats of the cart to give up for the new ones. */
  readonly skip: readonly SeatId[];
  readonly replace: readonly SeatId[];
}

interface WireTicket {
  seat_id: SeatId;
  clientcategory_id: number;
  hall: string;
  quantity: number;
}

export const ticketToWire = ({ seatId, ticketType, hall, quantity }: CartLine): WireTicket => ({
  seat_id: seatId,
  clientcategory_id: ticketType.id,
  hall,
  quantity,
});

export async function listHolds(): Promise<Holds> {
  // A visitor who never got a token holds nothing.
  if (!knownToken()) return { held: [], orders: [] };
  return toHolds(await call(cartListCall, { lang: currentLanguage() }));
}

export async function updateHolds(change: CartChange): Promise<Holds> {
  const tickets = change.map((line) => ({ calendar_id: line.showing.id, ...ticketToWire(line) }));
  return toHolds(await call(cartUpdateCall, { lang: currentLanguage(), tickets }));
}

export async function extendEndingHolds(): Promise<Holds> {
  return toHolds(await call(cartExtendCall, { lang: currentLanguage() }));
}

export async function holdBest(wish: BestSeatsWish): Promise<Holds & { blocks: SeatId[][] }> {
  const answer = await call(bestSeatsCall, {
    lang: currentLanguage(),
    calendar_id: wish.showingId,
    count: wish.count,
    max_price: wish.maxPrice,
    sector: wish.sector,
    wheelchair: toFlag(wish.wheelchair),
    skip: [...wish.skip],
    replace: [...wish.replace],
  });
  return { ...toHolds(answer), blocks: answer.blocks };
}

function toHolds({ data, orders }: AnswerOf<typeof cartListCall>): Holds {
  const now = Date.now();
  const held = data
    .filter((hold) => hold.reservetime > 0)
    .map((hold) => ({
      event: {
        id: hold.action_id,
        hash: hold.hash_id,
        title: hold.action,
        seated: hold.useseatsvg === 1,
      },
      showing: toShowing(hold),
      hall: hold.hall,
      seatId: hold.seat_id,
      ticketType: { id: hold.clientcategory_id, name: hold.clientcategory },
      place: { sector: hold.sector, row: hold.row, seat: hold.seat },
      standing: hold.standing,
      price: toPrice(hold),
      fares: hold.types.map(({ clientcategory_id: id, name, price }) => ({
        type: { id, name },
        price: toPrice({ ...hold, price }),
      })),
      quantity: hold.quantity,
      expiresAt: now + hold.reservetime * 1000,
      extensions: hold.extensions,
    }));
  return { held, orders: orders.map(({ ord_num, hash }) => ({ number: ord_num, hash })) };
}
