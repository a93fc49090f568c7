import { mapCall, schemeCall, sessionsCall } from '../../contract/scheme.ts';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';
import { answerMap, answerScheme, answerSessions } from './scheme-answers.ts';

const SHARED = { shared: true };

export function schemeRoutes(route: Route, shop: Shop): void {
  route(schemeCall, (request) => answerScheme(shop, request), SHARED);
  route(sessionsCall, (request) => answerSessions(shop, request), SHARED);
  route(mapCall, (request) => answerMap(shop, request), SHARED);
}
