import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { SECOND_MS } from '../clock.ts';
import { Refusal } from '../refusal.ts';
import { answerError } from './error-exit.ts';
import { pagePolicy, type PageSources } from './page-policy.ts';

/** The largest real request, an order of a hundred places, is about 5 kB. */
export const MAX_BODY_BYTES = 64 * 1024;

export interface LogStream {
  write(line: string): void;
}

export interface AppOptions {
  readonly logTo: LogStream;
  readonly logLevel: 'info' | 'warn';
  /** Only these may say whom a request comes from. */
  readonly trustedProxies: readonly string[];
  readonly pageSources: readonly PageSources[];
}

/** Fastify with the headers, limits, logging and error handling that every route shares. */
export async function createApp({
  logTo,
  logLevel,
  trustedProxies,
  pageSources,
}: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30 * SECOND_MS,
    routerOptions: { ignoreTrailingSlash: true },
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    logController: new LogController({ disableRequestLogging: true }),
    frameworkErrors: answerError,
    logger: {
      level: logLevel,
      stream: logTo,
      // Addresses hold order hashes, and a database error's details can hold whole rows.
      serializers: {
        req: ({ method }) => ({ method }),
        err: ({ name, message, stack }) => ({ type: name, message, stack: stack ?? '' }),
      },
    },
  });
  app.setErrorHandler(answerError);
  // A connection that falls idle after closing began would otherwise be kept for over a minute.
  app.addHook('preClose', async () => {
    const closing = setInterval(() => app.server.closeIdleConnections(), 50).unref();
    app.server.once('close', () => clearInterval(closing));
  });

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: pagePolicy(pageSources) },
    // The policy says who may frame the shop, and this older header cannot name a site.
    xFrameOptions: false,
    // A bank's page that the shop opens in a tab must be able to answer.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    referrerPolicy: { policy: 'no-referrer' },
    // That is for whoever ends TLS to promise.
    strictTransportSecurity: false,
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(rateLimit, {
    global: false,
    errorResponseBuilder: () => new Refusal('too-many-requests'),
  });
  return app;
}
