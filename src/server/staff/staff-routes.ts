import { publishHallCall } from '../../contract/staff/office.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { accessRoutes, signInRoutes } from './access/access-routes.ts';
import { staffRouter } from './access/staff-route.ts';
import { customerRoutes } from './customer-routes.ts';
import { doorRoutes } from './door/door-routes.ts';
import { exportRoutes } from './export/export-routes.ts';
import { flaggedRoutes } from './orders/flagged-routes.ts';
import { staffOrderRoutes } from './orders/order-routes.ts';
import { publishUnderName } from './published-halls.ts';
import { showingRoutes } from './showings/showing-routes.ts';

const MAX_HALL_BYTES = 32_000_000;

export function staffRoutes(openRoute: Route, shop: Shop): void {
  signInRoutes(openRoute, shop);

  const route = staffRouter(openRoute, shop);
  accessRoutes(route, shop);
  showingRoutes(route, shop);
  staffOrderRoutes(route, shop);
  flaggedRoutes(route, shop);
  customerRoutes(route, shop);
  exportRoutes(route, openRoute, shop);
  doorRoutes(route, shop);
  route(
    publishHallCall,
    async ({ name, file }, actor) => ({
      version: await publishUnderName(shop.db, actor, name, file),
    }),
    { bodyLimit: MAX_HALL_BYTES },
  );
}
