import { tidyBuyer } from '../../contract/buyer.ts';
import { createSchemeOrderCall } from '../../contract/create-order.ts';
import { SUCCESS } from '../../contract/errors.ts';
import { lineFromWire } from '../cart/line-from-wire.ts';
import type { Route } from '../http/route.ts';
import { createOrder } from '../orders/create-order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';

export function bookingRoutes(route: Route, shop: Shop): void {
  route(createSchemeOrderCall, async (request, { visitor, address }) => {
    const showing = (await shop.catalog()).showings.get(request.calendarId);
    if (showing?.event.id !== request.action_id) throw new Refusal('not-found');
    const ticked = request.checkboxList.filter(({ checked }) => checked).map(({ id }) => id);
    const hash = await createOrder(shop, {
      visitor,
      address,
      language: request.lang,
      lines: request.tickets.map((ticket) => lineFromWire(showing.id, ticket)),
      buyer: tidyBuyer(request),
      consents: ticked.sort((a, b) => a - b),
      card: request.usepushkarta === 1 ? 'youth' : 'bank',
      subscriptionId: request.crmClient?.subscritId ?? undefined,
      totalSeen: request.demsumma,
    });
    return { errorCode: SUCCESS, errorText: '', hash } as const;
  });
}
