import { cartListCall, cartUpdateCall } from '../../contract/cart.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { listCart } from './list-cart.ts';
import { updateCart } from './update-cart.ts';

export function cartRoutes(route: Route, shop: Shop): void {
  route(cartListCall, ({ lang }, { visitor }) => listCart(shop, visitor, lang));

  route(cartUpdateCall, async ({ lang, tickets }, { visitor }) => {
    const changes = tickets.map(({ calendar_id, seat_id, quantity }) => ({
      showingId: calendar_id,
      seatId: seat_id,
      quantity,
    }));
    await updateCart(shop, visitor, changes);
    return listCart(shop, visitor, lang);
  });
}
