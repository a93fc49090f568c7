import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Brotli's best takes seconds over a large answer, which may live for only one. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, QUICK_BROTLI),
  gzip: (body: Buffer) => promisify(gzip)(body),
};

/** JSON that is written and compressed once, for all who ask. Its route must not compress. */
export class PreparedAnswer {
  readonly #body: Buffer;
  readonly #tag: string;
  readonly #encoded: Partial<Record<keyof typeof ENCODERS, Promise<Buffer>>> = {};

  constructor(answer: object) {
    this.#body = Buffer.from(JSON.stringify(answer));
    this.#tag = `W/"${createHash('sha256').update(this.#body).digest('base64url')}"`;
  }

  async send({ headers }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    reply.headers({ 'cache-control': 'no-cache', etag: this.#tag, vary: 'accept-encoding' });
    if (headers['if-none-match'] === this.#tag) return reply.status(304).send();

    reply.type('application/json; charset=utf-8');
    const encoding = negotiate(headers['accept-encoding'] ?? '', ['br', 'gzip'] as const);
    if (!encoding) return reply.send(this.#body);
    const encoded = await (this.#encoded[encoding] ??= ENCODERS[encoding](this.#body));
    return reply.header('content-encoding', encoding).send(encoded);
  }
}
