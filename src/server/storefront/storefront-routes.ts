import type { FastifyInstance } from 'fastify';
import { asSent } from '../../contract/language-suffixes.ts';
import { afishaCall } from '../../contract/poster.ts';
import { setupCall } from '../../contract/setup.ts';
import { accountRoutes } from '../accounts/account-routes.ts';
import type { Route } from '../http/route.ts';
import { mailboxRoutes } from '../mail/mailbox.ts';
import type { Shop } from '../shop.ts';
import { answerAfisha } from './poster-answer.ts';
import { answerSetup } from './setup-answer.ts';

export function storefrontRoutes(app: FastifyInstance, route: Route, shop: Shop): void {
  route(setupCall, (request) => answerSetup(shop, request), { shared: true });
  route(asSent(afishaCall), (request) => answerAfisha(shop, request), { shared: true });
  accountRoutes(route, shop);
  mailboxRoutes(app, route, shop);
}
