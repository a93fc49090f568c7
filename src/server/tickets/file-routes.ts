import type { FastifyInstance } from 'fastify';
import { enums, type } from 'superstruct';
import { Hash } from '../../contract/call.ts';
import { Lang } from '../../contract/languages.ts';
import { filePath, FILE_KINDS } from '../../contract/order.ts';
import { MINUTE_MS } from '../clock.ts';
import { parseRequest } from '../http/route.ts';
import { isValid, orderByHash } from '../orders/order.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { contentsOf, contentsOfTicket } from '../orders/order-contents.ts';
import { ticketFile } from './ticket-files.ts';

const FileRequest = type({ hash: Hash, kind: enums(FILE_KINDS), lang: Lang });

/** A PDF takes a processor's time. */
const config = { rateLimit: { max: 100, timeWindow: 10 * MINUTE_MS } };

export function fileRoutes(app: FastifyInstance, shop: Shop): void {
  for (const scope of ['order', 'ticket'] as const) {
    app.get<Record<'Params' | 'Querystring', Record<string, unknown>>>(
      filePath(scope, ':hash', ':kind'),
      { config },
      async ({ params, query }, reply) => {
        const { hash, kind, lang } = parseRequest({ ...query, ...params }, FileRequest);
        const contents =
          scope === 'order'
            ? await contentsOf(shop, await orderByHash(shop.db, hash))
            : await contentsOfTicket(shop, hash);
        if (!contents.tickets.some(isValid)) throw new Refusal('not-found');
        const { filename, contentType, content } = await ticketFile(shop, contents, {
          scope,
          kind,
          lang,
        });
        return reply
          .type(contentType)
          .header('cache-control', 'no-store')
          .header('content-disposition', `attachment; filename="${filename}"`)
          .send(content);
      },
    );
  }
}
