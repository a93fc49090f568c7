import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import { randomUUID } from 'node:crypto';

const SECRET = 'test-secret';

/** Google's script and `siteverify` on loopback, as its documentation describes them. */
export async function startRecaptcha() {
  const app = Fastify({ forceCloseConnections: true });
  const unused = new Set<string>();
  const service = {
    /** What a verdict on a good token says. */
    verdict: { hostname: '127.0.0.1', score: 0.9, action: 'order' },
    down: false,
    checks: [] as Record<string, string>[],
    newToken() {
      const token = randomUUID();
      unused.add(token);
      return token;
    },
    stop: () => app.close(),
  };

  await app.register(formbody);
  app.get('/recaptcha/api.js', (_, reply) =>
    reply.type('text/javascript').send(`{
      const tokens = ${JSON.stringify([1, 2, 3].map(() => service.newToken()))};
      window.grecaptcha = { ready: (run) => run(), execute: async () => tokens.pop() };
    }`),
  );
  app.post<{ Body: Record<string, string> }>('/recaptcha/api/siteverify', ({ body }, reply) => {
    service.checks.push({ ...body });
    if (service.down) return reply.status(502).send('Bad Gateway');
    const failure = (code: string) => ({ success: false, 'error-codes': [code] });
    if (body.secret !== SECRET) return failure('invalid-input-secret');
    if (!unused.delete(body.response)) return failure('timeout-or-duplicate');
    return { success: true, challenge_ts: new Date().toISOString(), ...service.verdict };
  });

  const env = {
    CAPTCHA: 'recaptcha',
    RECAPTCHA_URL: await app.listen({ host: '127.0.0.1', port: 0 }),
    RECAPTCHA_SITE_KEY: 'test-site',
    RECAPTCHA_SECRET: SECRET,
  };
  return Object.assign(service, { env });
}
