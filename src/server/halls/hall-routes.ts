import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { BACKDROP_FILE } from './publish-hall.ts';

/** A backdrop comes from a venue's file. Opened on its own, it can draw and do nothing else. */
const PICTURE_ONLY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

export const hallFileAddress = (hash: string, name: string): string => `/api/halls/${hash}/${name}`;

export function hallRoutes(app: FastifyInstance, shop: Shop): void {
  app.get<{ Params: { hash: string; name: string } }>(
    hallFileAddress(':hash(^[0-9a-f]+$)', ':name'),
    { compress: false },
    async ({ params, headers }, reply) => {
      const file = (await shop.halls(params.hash)).files.get(params.name);
      if (!file) throw new Refusal('not-found');
      const encoding = negotiate(headers['accept-encoding'] ?? '', ['br', 'gzip'] as const);
      if (encoding) reply.header('content-encoding', encoding);
      return reply
        .type(file.name === BACKDROP_FILE ? 'image/svg+xml' : 'application/octet-stream')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .header('vary', 'accept-encoding')
        .header('content-security-policy', PICTURE_ONLY)
        .send(file[encoding ?? 'identity']);
    },
  );
}
