import { tidyBuyer } from '../../contract/buyer.ts';
import { SUCCESS } from '../../contract/errors.ts';
import { createSchemeOrderCall, orderViewCall } from '../../contract/order.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { createOrder } from './create-order.ts';
import { viewOrder } from './view-order.ts';

export function orderRoutes(route: Route, shop: Shop): void {
  route(createSchemeOrderCall, async (request, { visitor }) => {
    const ticked = request.checkboxList.filter(({ checked }) => checked).map(({ id }) => id);
    const hash = await createOrder(shop, {
      visitor,
      language: request.lang,
      eventId: request.action_id,
      showingId: request.calendarId,
      places: request.tickets.map(({ seat_id, quantity }) => ({ seatId: seat_id, quantity })),
      buyer: tidyBuyer(request),
      consents: ticked.sort((a, b) => a - b),
      card: request.usepushkarta === 1 ? 'youth' : 'bank',
      totalSeen: request.demsumma,
    });
    return { errorCode: SUCCESS, errorText: '', hash } as const;
  });

  route(orderViewCall, ({ hash, lang }) => viewOrder(shop, hash, lang));
}
