import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Struct, validate } from 'superstruct';
import { type Call, TOKEN_HEADER } from '../../contract/call.ts';
import { MINUTE_MS } from '../clock.ts';
import { Refusal } from '../refusal.ts';
import type { Tokens } from '../visitors/tokens.ts';
import type { Visitor } from '../visitors/visitor.ts';
import { networkOf } from './network.ts';
import { sharedAnswers } from './shared-answers.ts';

const MAX_DEPTH = 10;

/** A page's other security headers mean nothing on JSON, and cost more than most calls do. */
const CALL_HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
};

type HttpRequest = FastifyRequest<{ Params: Record<string, string> }>;

/** `visitor` is empty on a GET, which needs no token. */
export interface Caller extends Visitor {
  /** The shop's address as this buyer knows it. */
  readonly origin: string;
  readonly http: HttpRequest;
}

export interface RouteOptions {
  /** The most calls from one network address in ten minutes. */
  readonly rateLimit?: number;
  readonly bodyLimit?: number;
  /** For a GET whose answer is the same for everyone: requests that come together share one. */
  readonly shared?: boolean;
  /** Throws to turn a visitor away before the body is read. */
  readonly admit?: (visitor: string) => Promise<unknown>;
}

/** Serves one call of the contract. The handler sees only requests that fit the call's schema. */
export type Route = <Request, Answer>(
  call: Call<Request, Answer>,
  handle: (request: Request, caller: Caller) => Promise<NoInfer<Answer>>,
  options?: RouteOptions,
) => void;

export const tokenIn = (http: FastifyRequest): unknown => http.headers[TOKEN_HEADER.toLowerCase()];

export function router(app: FastifyInstance, tokens: Tokens, publicUrl?: string): Route {
  return (call, handle, { rateLimit, bodyLimit, admit, shared } = {}) => {
    const isPost = call.method === 'POST';
    function visitorOf(http: FastifyRequest): string {
      const visitor = isPost ? tokens.visitorOf(tokenIn(http)) : '';
      if (visitor === undefined) throw new Refusal('csrf-invalid');
      return visitor;
    }

    function callerOf(http: HttpRequest): Caller {
      const visitor = visitorOf(http);
      const origin = publicUrl ?? `${http.protocol}://${http.host}`;
      if (!publicUrl && !URL.canParse(origin)) throw new Refusal('bad-request');
      return { visitor, address: networkOf(http.ip), origin, http };
    }

    async function answer(http: HttpRequest): Promise<unknown> {
      const caller = callerOf(http);
      return handle(parseRequest(isPost ? http.body : http.query, call.request), caller);
    }

    const share = shared && sharedAnswers(answer);
    app.route<{ Params: Record<string, string> }>({
      method: call.method,
      url: call.path,
      bodyLimit,
      config: { rateLimit: rateLimit ? { max: rateLimit, timeWindow: 10 * MINUTE_MS } : false },
      onRequest: admit ? [async (http) => admit(visitorOf(http))] : [],
      helmet: false,
      ...(shared && { compress: false }),
      async handler(http, reply) {
        reply.headers(CALL_HEADERS);
        return share ? (await share(http)).sendWith(reply) : answer(http);
      },
    });
  };
}

export function parseRequest<Request>(input: unknown, schema: Struct<Request, any>): Request {
  if (!isPlain(input)) throw new Refusal('bad-request');
  const [error, request] = validate(input, schema, { coerce: true });
  if (error) throw new Refusal('bad-request', { field: error.path.join('.') || undefined });
  return request;
}

/**
 * PostgreSQL cannot store a NUL and SQLite can, so neither is ever given one. Deep nesting is
 * refused before anything recursive sees it.
 */
function isPlain(input: unknown, depth = 0): boolean {
  if (typeof input === 'string') return !input.includes('\0');
  if (typeof input !== 'object' || input === null) return true;
  return depth < MAX_DEPTH && Object.values(input).every((inner) => isPlain(inner, depth + 1));
}
