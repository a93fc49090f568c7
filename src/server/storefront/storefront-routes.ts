import type { FastifyInstance } from 'fastify';
import { afishaCall } from '../../contract/poster.ts';
import { setupCall } from '../../contract/setup.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { answerAfisha } from './poster-answer.ts';
import { answerSetup } from './setup-answer.ts';

export function storefrontRoutes(_app: FastifyInstance, route: Route, shop: Shop): void {
  route(setupCall, (request) => answerSetup(shop, request));
  route(afishaCall, (request) => answerAfisha(shop, request));
}
