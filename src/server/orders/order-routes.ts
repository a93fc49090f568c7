import { isEmail } from '../../contract/buyer-email.ts';
import { SUCCESS } from '../../contract/errors.ts';
import {
  findOrderCall,
  orderNumberCall,
  orderViewCall,
  ticketViewCall,
} from '../../contract/order.ts';
import type { Route } from '../http/route.ts';
import { orderByHash } from './order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { askForLostLinks } from './lost-links.ts';
import { viewOrder, viewTicket } from './view-order.ts';

export function orderRoutes(route: Route, shop: Shop): void {
  route(orderViewCall, ({ hash, lang }, { visitor }) => viewOrder(shop, hash, lang, visitor));
  route(orderNumberCall, async ({ hash }) => ({ num: (await orderByHash(shop.db, hash)).id }));
  route(ticketViewCall, ({ hash, lang }) => viewTicket(shop, hash, lang));
  route(
    findOrderCall,
    async ({ email }) => {
      if (!isEmail(email)) throw new Refusal('bad-request', { field: 'email' });
      await askForLostLinks(shop, email);
      return { errorCode: SUCCESS } as const;
    },
    { rateLimit: 10 },
  );
}
