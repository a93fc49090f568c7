import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

/** Less than this fits one packet either way. */
const LEAST_TO_COMPRESS = 1024;

/** An answer may change many times a second during a sale, so speed counts for more than size. */
const COMPRESS = {
  br: (bytes: Buffer) =>
    brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } }),
  gzip: (bytes: Buffer) => gzipSync(bytes, { level: 1 }),
  identity: (bytes: Buffer) => bytes,
};
type Encoding = keyof typeof COMPRESS;

/** An answer as bytes, compressed once for everyone who is sent it. */
export class PackedAnswer {
  readonly #answer: unknown;
  readonly #json: string;
  readonly #bytes: Partial<Record<Encoding, Buffer>> = {};

  private constructor(answer: unknown, json: string) {
    this.#answer = answer;
    this.#json = json;
  }

  /** Gives `earlier` back if the answer has not changed. */
  static of(answer: unknown, earlier?: PackedAnswer): PackedAnswer {
    if (earlier && earlier.#answer === answer) return earlier;
    const json = JSON.stringify(answer);
    return earlier && earlier.#json === json ? earlier : new PackedAnswer(answer, json);
  }

  /** Roughly, in bytes, with what any entry costs. */
  get size(): number {
    return this.#json.length + 1000;
  }

  sendWith(reply: FastifyReply): Buffer {
    const accepted =
      this.#json.length < LEAST_TO_COMPRESS ? '' : reply.request.headers['accept-encoding'];
    const encoding = (accepted && negotiate(accepted, ['br', 'gzip'] as const)) || 'identity';
    if (encoding !== 'identity') reply.header('content-encoding', encoding);
    reply.header('content-type', 'application/json; charset=utf-8');
    return (this.#bytes[encoding] ??= COMPRESS[encoding](Buffer.from(this.#json)));
  }
}
