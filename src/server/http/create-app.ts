import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance } from 'fastify';
import { SECOND_MS } from '../clock.ts';
import { answerError } from './error-exit.ts';

/** The largest real request, an order of a hundred places, is about 5 kB. */
export const MAX_BODY_BYTES = 64 * 1024;

export interface LogStream {
  write(line: string): void;
}

/** Fastify with the headers, limits, logging and error handling that every route shares. */
export async function createApp(logTo: LogStream): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 30 * SECOND_MS,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: answerError,
    logger: {
      level: 'warn',
      stream: logTo,
      // Addresses hold order hashes, and a database error's details can hold whole rows.
      serializers: {
        req: ({ method }) => ({ method }),
        err: ({ name, message, stack }) => ({ type: name, message, stack: stack ?? '' }),
      },
    },
  });
  app.setErrorHandler(answerError);

  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // QR codes are data addresses, and the seat map draws its backdrop from a blob.
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    referrerPolicy: { policy: 'no-referrer' },
    // That is for whoever ends TLS to promise.
    strictTransportSecurity: false,
  });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  return app;
}
