import {
  bestSeatsCall,
  cartExtendCall,
  cartListCall,
  cartUpdateCall,
} from '../../contract/cart.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { extendHolds } from './extend-holds.ts';
import { holdBestSeats } from './hold-best-seats.ts';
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

  route(bestSeatsCall, async (request, caller) => {
    const { count, sector, skip, replace } = request;
    const blocks = await holdBestSeats(shop, caller, {
      showingId: request.calendar_id,
      maxPrice: request.max_price,
      wheelchair: request.wheelchair === 1,
      count,
      sector,
      skip,
      replace,
    });
    return { ...(await listCart(shop, caller.visitor, request.lang)), blocks };
  });

  route(cartExtendCall, async ({ lang }, caller) => {
    await extendHolds(shop, caller);
    return listCart(shop, caller.visitor, lang);
  });
}
