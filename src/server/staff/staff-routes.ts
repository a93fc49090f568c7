import type { FastifyInstance } from 'fastify';
import type { Route } from '../http/route.ts';
import type { Shop } from '../shop.ts';

export function staffRoutes(_app: FastifyInstance, _route: Route, _shop: Shop): void {}
