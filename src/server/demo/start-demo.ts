import type { Hall } from '../../../scheme-engine/model/index.ts';
import { applyCatalog } from '../catalog/apply-catalog.ts';
import { answerAfisha } from '../storefront/poster-answer.ts';
import type { ServerOptions } from '../create-server.ts';
import { ownOrigin } from '../http/own-origin.ts';
import { createSandboxServer } from '../sandbox-bank/sandbox-server.ts';
import { startSweeper } from '../sweeper.ts';
import { demoCatalog } from './demo-catalog.ts';
import { DEMO_SHOP } from './demo-texts.ts';

export interface DemoOptions extends Omit<ServerOptions, 'providers'> {
  readonly host: string;
  readonly port: number;
  readonly ownHall?: Hall;
}

export interface RunningDemo {
  readonly origin: string;
  /** Finishes the requests and the background work under way. The database stays open. */
  stop(): Promise<void>;
}

export async function startDemo(options: DemoOptions): Promise<RunningDemo> {
  const { db, clock, host, port } = options;
  const { app, shop } = await createSandboxServer(options);

  // The port comes first: a second demo that cannot have it must not change the first one's catalog.
  let opening: Promise<unknown> | undefined;
  const open = (): Promise<unknown> =>
    (opening ??= applyCatalog(db, demoCatalog(clock(), options.ownHall), clock()).then(() =>
      // Reads every hall and its sales, so that the first buyer does not wait for that.
      answerAfisha(shop, { lang: DEMO_SHOP.languages[0] }),
    ));
  app.addHook('onRequest', async () => {
    await open();
  });
  try {
    await app.listen({ host, port });
    await open();
  } catch (error) {
    await app.close();
    throw error;
  }

  const stopSweeper = startSweeper(shop);
  return {
    origin: ownOrigin(app),
    async stop() {
      await Promise.all([app.close(), stopSweeper()]);
    },
  };
}
