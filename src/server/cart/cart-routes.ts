import { cartExtendCall, cartListCall, cartUpdateCall } from '../../contract/cart.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { extendHolds } from './extend-holds.ts';
import { lineFromWire } from './line-from-wire.ts';
import { listCart } from './list-cart.ts';
import { updateCart } from './update-cart.ts';

export function cartRoutes(route: Route, shop: Shop): void {
  route(cartListCall, ({ lang }, { visitor }) => listCart(shop, visitor, lang));

  route(cartUpdateCall, async ({ lang, tickets }, caller) => {
    const lines = tickets.map((ticket) => lineFromWire(ticket.calendar_id, ticket));
    await updateCart(shop, caller, lines);
    return listCart(shop, caller.visitor, lang);
  });

  route(cartExtendCall, async ({ lang }, caller) => {
    await extendHolds(shop, caller);
    return listCart(shop, caller.visitor, lang);
  });
}
