import type { AnswerOf } from '../../contract/call.ts';
import { cartListCall, cartUpdateCall } from '../../contract/cart.ts';
import { call } from '../api/call.ts';
import { toPrice } from '../api/price.ts';
import { toShowing } from '../api/showing.ts';
import { knownToken } from '../api/token.ts';
import { currentLanguage } from '../i18n/language.ts';
import type { CartChange, Holds } from './cart.ts';

export async function listHolds(): Promise<Holds> {
  // A visitor who never got a token holds nothing.
  if (!knownToken()) return { held: [], orders: [] };
  return toHolds(await call(cartListCall, { lang: currentLanguage() }));
}

export async function updateHolds(change: CartChange): Promise<Holds> {
  const tickets = change.map(({ showing, seatId, quantity }) => ({
    calendar_id: showing.id,
    seat_id: seatId,
    quantity,
  }));
  return toHolds(await call(cartUpdateCall, { lang: currentLanguage(), tickets }));
}

function toHolds({ data, orders }: AnswerOf<typeof cartListCall>): Holds {
  const now = Date.now();
  const held = data
    .filter((hold) => hold.reservetime > 0)
    .map((hold) => ({
      event: { hash: hold.hash_id, title: hold.action },
      showing: toShowing(hold),
      seatId: hold.seat_id,
      place: { sector: hold.sector, row: hold.row, seat: hold.seat },
      standing: hold.standing,
      price: toPrice(hold),
      quantity: hold.quantity,
      expiresAt: now + hold.reservetime * 1000,
    }));
  return { held, orders: orders.map(({ ord_num, hash }) => ({ number: ord_num, hash })) };
}
