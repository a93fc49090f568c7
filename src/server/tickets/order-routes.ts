import type { FastifyInstance } from 'fastify';
import { orderViewCall } from '../../contract/order.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { viewOrder } from './view-order.ts';

export function orderRoutes(_app: FastifyInstance, route: Route, shop: Shop): void {
  route(orderViewCall, ({ hash, lang }) => viewOrder(shop, hash, lang));
}
