import { afishaCall, mapCall, schemeCall, sessionsCall } from '../../contract/scheme.ts';
import { setupCall } from '../../contract/setup.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import {
  answerAfisha,
  answerMap,
  answerScheme,
  answerSessions,
  answerSetup,
} from './catalog-answers.ts';

export function catalogRoutes(route: Route, shop: Shop): void {
  route(setupCall, (request) => answerSetup(shop, request));
  route(afishaCall, (request) => answerAfisha(shop, request));
  route(schemeCall, (request) => answerScheme(shop, request));
  route(sessionsCall, (request) => answerSessions(shop, request));
  route(mapCall, (request) => answerMap(shop, request));
}
