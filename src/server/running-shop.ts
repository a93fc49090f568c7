import type { Server } from './create-server.ts';
import { ownOrigin } from './http/own-origin.ts';
import type { Shop } from './shop.ts';
import { startSweeper } from './sweeper.ts';

export interface RunningShop {
  readonly shop: Shop;
  readonly origin: string;
  /** Finishes the requests and the background work under way. The database stays open. */
  stop(): Promise<void>;
}

/** Starts the background work of a server that is listening. */
export function keepRunning({ app, shop }: Server): RunningShop {
  const stopSweeper = startSweeper(shop);
  return {
    shop,
    origin: ownOrigin(app),
    async stop() {
      await Promise.all([app.close(), stopSweeper()]);
      // Only now, since the sweeper finishes the letters that it has begun.
      shop.mailer?.close();
    },
  };
}
