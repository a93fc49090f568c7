import type { FastifyInstance } from 'fastify';
import type { Database } from '../database/tables.ts';
import { PICTURE_HEADERS } from '../http/picture-headers.ts';
import { Refusal } from '../refusal.ts';

export const imageAddress = (hash: string): string => `/api/images/${hash}`;

export function imageRoutes(app: FastifyInstance, db: Database): void {
  app.get<{ Params: { hash: string } }>(
    imageAddress(':hash(^[0-9a-f]+$)'),
    async ({ params }, reply) => {
      const image = await db
        .selectFrom('images')
        .selectAll()
        .where('hash', '=', params.hash)
        .executeTakeFirst();
      if (!image) throw new Refusal('not-found');
      return reply.type(image.type).headers(PICTURE_HEADERS).send(image.body);
    },
  );
}
