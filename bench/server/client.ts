import { Pool } from 'undici';
import { TOKEN_HEADER } from '../../src/contract/call.ts';

export interface Reply {
  readonly status: number;
  readonly body: Buffer;
}

/** Each visitor has an address of their own, so the limit on hoarding is checked as in real use. */
const addressOf = (token: string): string =>
  ['10', ...Buffer.from(token.padEnd(6, '0').slice(0, 6), 'hex')].join('.');

/** Keep-alive connections to one loopback server. */
export class Client {
  readonly #pool: Pool;

  constructor(origin: string) {
    this.#pool = new Pool(origin, { headersTimeout: 60_000 });
  }

  /** The body is left as it came, compressed or not. */
  get(path: string, encoding = 'identity'): Promise<Reply> {
    return this.#send('GET', path, { 'accept-encoding': encoding });
  }

  post(path: string, body: object, token = ''): Promise<Reply> {
    const headers = {
      'content-type': 'application/json',
      [TOKEN_HEADER]: token,
      'x-forwarded-for': addressOf(token),
    };
    return this.#send('POST', path, headers, JSON.stringify(body));
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #send(
    method: 'GET' | 'POST',
    path: string,
    headers: Record<string, string>,
    body?: string,
  ): Promise<Reply> {
    const answer = await this.#pool.request({ method, path, headers, body });
    return { status: answer.statusCode, body: Buffer.from(await answer.body.arrayBuffer()) };
  }
}

/** A refused request must never count as a fast one. */
export function succeeded(reply: Reply): Reply {
  if (reply.status >= 400) throw new Error(`HTTP ${reply.status}: ${reply.body.toString()}`);
  return reply;
}

export const jsonOf = <Answer>(reply: Reply): Answer =>
  JSON.parse(succeeded(reply).body.toString());

export interface Load {
  readonly perSecond: number;
  /** Of each request, in ms. */
  readonly times: readonly number[];
}

/** Keeps `width` requests in flight until `next` has no more. */
export async function runLoad(
  width: number,
  next: (index: number) => Promise<Reply> | undefined,
): Promise<Load> {
  const times: number[] = [];
  let index = 0;
  async function work(): Promise<void> {
    for (;;) {
      const sent = performance.now();
      const reply = await next(index++);
      if (!reply) return;
      succeeded(reply);
      times.push(performance.now() - sent);
    }
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: width }, work));
  return { perSecond: (1000 * times.length) / (performance.now() - start), times };
}
