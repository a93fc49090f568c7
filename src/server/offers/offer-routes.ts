import { SUCCESS } from '../../contract/errors.ts';
import { addOffersCall, removeOfferCall } from '../../contract/offers.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { changeOrder } from '../orders/change-order.ts';
import { addExtras, removeExtra } from './change-extras.ts';

export function offerRoutes(route: Route, shop: Shop): void {
  route(addOffersCall, async ({ hash, data }) => {
    const wanted = data.map((line) => ({
      ticketId: line.parent_id,
      offerKey: line.price_id,
      priceSeen: line.cost,
    }));
    await changeOrder(shop, hash, (locked) => addExtras(locked, wanted));
    return { errorCode: SUCCESS } as const;
  });

  route(removeOfferCall, async ({ hash, id }) => {
    await changeOrder(shop, hash, (locked) => removeExtra(locked, id));
    return { errorCode: SUCCESS } as const;
  });
}
