import type { FastifyInstance } from 'fastify';
import { afishaCall } from '../../contract/poster.ts';
import { setupCall } from '../../contract/setup.ts';
import { accountRoutes } from '../accounts/account-routes.ts';
import { parseRequest, type Route } from '../http/route.ts';
import { mailboxRoutes } from '../mail/mailbox.ts';
import type { Shop } from '../shop.ts';
import { answerAfisha } from './poster-answer.ts';
import { answerSetup } from './setup-answer.ts';

export function storefrontRoutes(app: FastifyInstance, route: Route, shop: Shop): void {
  route(setupCall, (request) => answerSetup(shop, request));
  app.get(afishaCall.path, { compress: false }, async (http, reply) => {
    const answer = await answerAfisha(shop, parseRequest(http.query, afishaCall.request));
    return answer.send(http, reply);
  });
  accountRoutes(route, shop);
  mailboxRoutes(app, route, shop);
}
