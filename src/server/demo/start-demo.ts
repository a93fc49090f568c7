import type { Hall } from '../../../scheme-engine/model/index.ts';
import { applyCatalog } from '../catalog/apply-catalog.ts';
import { answerAfisha } from '../storefront/poster-answer.ts';
import { claimDatabase } from '../database/purpose.ts';
import { createSandboxServer } from '../sandbox-bank/sandbox-server.ts';
import { keepRunning, type RunningShop } from '../running-shop.ts';
import type { StartOptions } from '../start-shop.ts';
import { demoCatalog } from './demo-catalog.ts';
import { DEMO_SHOP } from './demo-texts.ts';

export interface DemoOptions extends StartOptions {
  readonly ownHall?: Hall;
}

export async function startDemo(options: DemoOptions): Promise<RunningShop> {
  const { db, clock, host, port } = options;
  await claimDatabase(db, 'demo');
  const server = await createSandboxServer(options);
  const { app, shop } = server;

  // The port comes first: a second demo that cannot have it must not change the first one's catalog.
  let opening: Promise<unknown> | undefined;
  const open = (): Promise<unknown> =>
    (opening ??= applyCatalog(db, demoCatalog(clock(), options.ownHall), clock(), {
      unlistSold: true,
    }).then(() =>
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

  return keepRunning(server);
}
