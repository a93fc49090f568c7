import { type AddressInfo, isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';

const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Where this machine reaches the listening server. No request has a say in it. */
export function ownOrigin(app: FastifyInstance): string {
  const { address, port } = app.server.address() as AddressInfo;
  const host = LOOPBACK_FOR[address] ?? address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
