import type { FastifyInstance, FastifyRequest } from 'fastify';
import { validate } from 'superstruct';
import { type Call, TOKEN_HEADER } from '../../contract/call.ts';
import { Refusal } from '../refusal.ts';
import type { Tokens } from '../visitors/tokens.ts';

const MAX_DEPTH = 10;

type HttpRequest = FastifyRequest<{ Params: Record<string, string> }>;

interface Caller {
  /** Whom the token stands for. Empty on a GET, which needs no token. */
  readonly visitor: string;
  readonly http: HttpRequest;
}

/** Serves one call of the contract. The handler sees only requests that fit the call's schema. */
export type Route = <Request, Answer>(
  call: Call<Request, Answer>,
  handle: (request: Request, caller: Caller) => Promise<NoInfer<Answer>>,
) => void;

export const tokenIn = (http: FastifyRequest): unknown => http.headers[TOKEN_HEADER.toLowerCase()];

export function router(app: FastifyInstance, tokens: Tokens): Route {
  return (call, handle) => {
    app.route<{ Params: Record<string, string> }>({
      method: call.method,
      url: call.path,
      async handler(http, reply) {
        const isPost = call.method === 'POST';
        const visitor = isPost ? tokens.visitorOf(tokenIn(http)) : '';
        if (visitor === undefined) throw new Refusal('csrf-invalid');

        const input = isPost ? http.body : http.query;
        if (!isPlain(input)) throw new Refusal('bad-request');
        const [error, request] = validate(input, call.request, { coerce: true });
        if (error) throw new Refusal('bad-request', { field: error.path.join('.') || undefined });

        reply.header('cache-control', 'no-store');
        return handle(request, { visitor, http });
      },
    });
  };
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
