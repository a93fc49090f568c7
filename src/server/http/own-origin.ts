import { type AddressInfo, isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';

const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const known = new WeakMap<FastifyInstance, string>();

/**
 * Where this machine reaches the listening server. No request has a say in it. It is remembered,
 * since work under way may ask after the server has closed.
 */
export function ownOrigin(app: FastifyInstance): string {
  const origin = known.get(app) ?? listeningAt(app);
  known.set(app, origin);
  return origin;
}

function listeningAt(app: FastifyInstance): string {
  const { address, port } = app.server.address() as AddressInfo;
  const host = LOOPBACK_FOR[address] ?? address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
