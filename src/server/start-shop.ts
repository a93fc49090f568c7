import { createServer, type ServerOptions } from './create-server.ts';
import { claimDatabase } from './database/purpose.ts';
import { configuredProviders } from './payments/configured-providers.ts';
import { keepRunning, type RunningShop } from './running-shop.ts';
import { SettingError } from './settings.ts';

export interface StartOptions extends Omit<ServerOptions, 'providers'> {
  readonly host: string;
  readonly port: number;
}

const ADVICE = {
  SMTP_URL: 'SMTP_URL is not set, so letters wait unsent',
  TRUST_PROXY: 'TRUST_PROXY is not set, so all buyers behind a proxy count as one address',
};

/** A real shop. Its banks come from the environment, and the sandbox is never among them. */
export async function startShop(options: StartOptions): Promise<RunningShop> {
  const { db, env, host, port } = options;
  await claimDatabase(db, 'shop');
  const { details } = await db.selectFrom('shop').select('details').executeTakeFirstOrThrow();
  if (details === null) {
    throw new SettingError(
      'This database has no catalog. Run `parterre catalog apply FILE` first.',
    );
  }
  const providers = configuredProviders(env);
  const server = await createServer({ ...options, providers, logLevel: 'info' });
  const { log } = server.app;
  if (providers.length === 0) log.warn('No bank is set up, so only free tickets can be had online');
  for (const [name, advice] of Object.entries(ADVICE)) if (!env[name]) log.warn(advice);
  await server.app.listen({ host, port });
  return keepRunning(server);
}
