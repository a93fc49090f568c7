import type { FastifyInstance } from 'fastify';
import { tokenCall } from '../contract/setup.ts';
import { cartRoutes } from './cart/cart-routes.ts';
import { catalogRoutes } from './catalog/catalog-routes.ts';
import { catalogReader } from './catalog/read-catalog.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/tables.ts';
import { openHallLibrary } from './halls/hall-library.ts';
import { hallRoutes } from './halls/hall-routes.ts';
import { createApp, type LogStream } from './http/create-app.ts';
import { router, tokenIn } from './http/route.ts';
import { orderRoutes } from './orders/order-routes.ts';
import { pageRoutes } from './pages/page-routes.ts';
import { paymentRoutes } from './payments/payment-routes.ts';
import type { PaymentProvider } from './payments/provider.ts';
import { Refusal } from './refusal.ts';
import type { Shop } from './shop.ts';
import { openTokens } from './visitors/tokens.ts';

export interface ServerOptions {
  readonly db: Database;
  readonly clock: Clock;
  readonly providers: readonly PaymentProvider[];
  readonly logTo: LogStream;
  /** The built browser app. Without it, the server answers calls only. */
  readonly webFolder?: string;
}

export interface Server {
  readonly app: FastifyInstance;
  readonly shop: Shop;
}

/** Puts the server together. The caller makes it listen, and starts the sweeper. */
export async function createServer(options: ServerOptions): Promise<Server> {
  const { db, clock, providers, webFolder } = options;
  const app = await createApp(options.logTo);
  const shop: Shop = {
    db,
    clock,
    providers,
    log: app.log,
    catalog: catalogReader(db),
    halls: openHallLibrary(db),
  };
  const tokens = await openTokens(db, clock);
  const route = router(app, tokens);

  route(tokenCall, async (_, { http }) => ({ token: tokens.renew(tokenIn(http)) }));
  catalogRoutes(route, shop);
  hallRoutes(app, shop);
  cartRoutes(route, shop);
  orderRoutes(route, shop);
  paymentRoutes(app, route, shop);
  if (webFolder) await pageRoutes(app, shop, webFolder);
  app.setNotFoundHandler(() => {
    throw new Refusal('not-found');
  });

  return { app, shop };
}
