import { createServer, type Server, type ServerOptions } from '../create-server.ts';
import { Ledger } from './ledger.ts';
import { sandboxProviders } from './sandbox-provider.ts';
import { sandboxRoutes } from './sandbox-routes.ts';

/** A server whose only bank is the sandbox. Nothing else brings the sandbox in. */
export async function createSandboxServer(
  options: Omit<ServerOptions, 'providers'>,
): Promise<Server & { readonly ledger: Ledger }> {
  const ledger = await Ledger.open(options.db, options.clock);
  const server = await createServer({ ...options, providers: sandboxProviders(ledger) });
  await server.app.register(sandboxRoutes, { ledger });
  return { ...server, ledger };
}
