import {
  findOrdersCall,
  latestOrdersCall,
  orderFileCall,
  refundCall,
  resendCall,
} from '../../../contract/staff/orders.ts';
import type { Shop } from '../../shop.ts';
import type { StaffRoute } from '../access/staff-route.ts';
import { findOrders } from '../search/find-orders.ts';
import { correctAndResend } from './correct-address.ts';
import { latestOrderIds, orderFileOf, summariesOf } from './order-file.ts';
import { refundOrder } from './refund-order.ts';

export function staffOrderRoutes(route: StaffRoute, shop: Shop): void {
  route(latestOrdersCall, async ({ lang }) =>
    summariesOf(shop, await latestOrderIds(shop.db), lang),
  );
  route(findOrdersCall, async ({ query, lang }) =>
    summariesOf(shop, await findOrders(shop, query), lang),
  );
  route(orderFileCall, ({ orderId, lang }) => orderFileOf(shop, orderId, lang));
  route(resendCall, (request, actor) => correctAndResend(shop, actor, request));
  route(refundCall, (request, actor) => refundOrder(shop, actor, request));
}
