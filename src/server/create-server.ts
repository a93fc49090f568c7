import type { FastifyInstance } from 'fastify';
import { tokenCall } from '../contract/setup.ts';
import { bookingRoutes } from './booking/booking-routes.ts';
import { readCaptchaSettings } from './booking/captcha.ts';
import { cartRoutes } from './cart/cart-routes.ts';
import { catalogReader } from './catalog/read-catalog.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/tables.ts';
import { discountRoutes } from './discounts/discount-routes.ts';
import { openHallLibrary } from './halls/hall-library.ts';
import { hallRoutes } from './halls/hall-routes.ts';
import { type AppOptions, createApp, type LogStream } from './http/create-app.ts';
import { proxiesIn } from './http/network.ts';
import { ownOrigin } from './http/own-origin.ts';
import { router, tokenIn } from './http/route.ts';
import { imageRoutes } from './images/image-routes.ts';
import { liveRoutes } from './live/live-routes.ts';
import { openMailer } from './mail/mailer.ts';
import { offerRoutes } from './offers/offer-routes.ts';
import { orderRoutes } from './orders/order-routes.ts';
import { pageRoutes } from './pages/page-routes.ts';
import { paymentRoutes } from './payments/payment-routes.ts';
import type { PaymentProvider } from './payments/provider.ts';
import { Refusal } from './refusal.ts';
import { returnRoutes } from './returns/return-routes.ts';
import { schemeRoutes } from './scheme/scheme-routes.ts';
import { type Environment, listIn, originIn } from './settings.ts';
import type { Shop } from './shop.ts';
import { staffRoutes } from './staff/staff-routes.ts';
import { storefrontRoutes } from './storefront/storefront-routes.ts';
import { fileRoutes } from './tickets/file-routes.ts';
import { openTokens } from './visitors/tokens.ts';

export interface ServerOptions {
  readonly db: Database;
  readonly clock: Clock;
  readonly providers: readonly PaymentProvider[];
  readonly logTo: LogStream;
  readonly logLevel?: AppOptions['logLevel'];
  readonly env: Environment;
  /** The built browser app. Without it, the server answers calls only. */
  readonly webFolder?: string;
}

export interface Server {
  readonly app: FastifyInstance;
  readonly shop: Shop;
}

/** Puts the server together. The caller makes it listen, and starts the sweeper. */
export async function createServer(options: ServerOptions): Promise<Server> {
  const { db, clock, providers, env, webFolder } = options;
  const publicUrl = env.PUBLIC_URL && originIn('PUBLIC_URL', env.PUBLIC_URL);
  const frameAncestors = listIn(env.FRAME_ORIGINS).map((site) => originIn('FRAME_ORIGINS', site));
  const captcha = readCaptchaSettings(env);
  const app = await createApp({
    logTo: options.logTo,
    logLevel: options.logLevel ?? 'warn',
    trustedProxies: proxiesIn(env),
    pageSources: [{ frameAncestors }, ...[captcha, ...providers].map((s) => s.pageSources ?? {})],
  });
  const shop: Shop = {
    db,
    clock,
    providers,
    captcha,
    mailer: openMailer(env),
    origin: () => publicUrl ?? ownOrigin(app),
    isDemo: providers.some(({ isSandbox }) => isSandbox),
    log: app.log,
    catalog: catalogReader(db),
    halls: openHallLibrary(db),
  };
  const tokens = await openTokens(db, clock);
  const route = router(app, tokens, publicUrl);

  route(tokenCall, async (_, { http }) => ({ token: tokens.renew(tokenIn(http)) }));
  app.get('/api/health', async (_, reply) => {
    await shop.catalog();
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  liveRoutes(app, shop);
  storefrontRoutes(app, route, shop);
  schemeRoutes(route, shop);
  hallRoutes(app, shop);
  imageRoutes(app, db);
  cartRoutes(route, shop);
  bookingRoutes(route, shop);
  orderRoutes(route, shop);
  offerRoutes(route, shop);
  discountRoutes(route, shop);
  paymentRoutes(app, route, shop);
  fileRoutes(app, shop);
  returnRoutes(route, shop);
  staffRoutes(route, shop);
  if (webFolder) await pageRoutes(app, shop, webFolder);
  app.setNotFoundHandler(() => {
    throw new Refusal('not-found');
  });

  return { app, shop };
}
