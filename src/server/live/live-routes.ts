import type { FastifyInstance } from 'fastify';
import { LIVE_PATH, LiveQuery } from '../../contract/live.ts';
import { knownShowing } from '../catalog/catalog.ts';
import { networkOf } from '../http/network.ts';
import { parseRequest } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { Hub } from './hub.ts';

/** A mobile network may put this many viewers behind one address. */
const MAX_STREAMS_PER_ADDRESS = 2000;

const HEADERS = {
  'content-type': 'text/event-stream',
  // Neither a proxy's compression nor nginx's buffer may hold an event back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

export function liveRoutes(app: FastifyInstance, shop: Shop): void {
  const hub = new Hub(shop);
  const streamsAt = new Map<string, number>();

  function count(address: string, change: number): number {
    const streams = (streamsAt.get(address) ?? 0) + change;
    if (streams === 0) streamsAt.delete(address);
    else streamsAt.set(address, streams);
    return streams;
  }

  app.get(LIVE_PATH, { exposeHeadRoute: false }, async (request, reply) => {
    // A browser that reconnects by itself repeats the address, and says how far it got.
    const resumed = request.headers['last-event-id'];
    const query = { ...(request.query as object), ...(resumed && { version: resumed }) };
    const { calendar_id, version, revision } = parseRequest(query, LiveQuery);
    knownShowing(await shop.catalog(), calendar_id);

    const stream = reply.raw;
    if (stream.destroyed) return reply.hijack();
    const address = networkOf(request.ip);
    if (address) {
      stream.on('close', () => count(address, -1));
      if (count(address, 1) > MAX_STREAMS_PER_ADDRESS) throw new Refusal('too-many-requests');
    }
    stream.writeHead(200, HEADERS).write('retry: 1000\n\n');
    hub.join(calendar_id, { stream, version, revision });
    return reply.hijack();
  });

  app.addHook('onResponse', (request, _reply, done) => {
    if (request.method === 'POST') hub.nudge();
    done();
  });
  app.addHook('preClose', () => hub.close());
}
