import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyInstance } from 'fastify';
import { PICTURE_HEADERS } from '../http/picture-headers.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { BACKDROP_FILE } from './publish-hall.ts';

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
        .headers(PICTURE_HEADERS)
        .header('vary', 'accept-encoding')
        .send(file[encoding ?? 'identity']);
    },
  );
}
