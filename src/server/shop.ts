import type { FastifyBaseLogger } from 'fastify';
import type { Catalog } from './catalog/catalog.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/tables.ts';
import type { HallLibrary } from './halls/hall-library.ts';
import type { PaymentProvider } from './payments/provider.ts';

/** What every use case works with. All that must be shared between servers is in `db`. */
export interface Shop {
  readonly db: Database;
  readonly clock: Clock;
  readonly log: FastifyBaseLogger;
  readonly catalog: () => Promise<Catalog>;
  readonly halls: HallLibrary;
  readonly providers: readonly PaymentProvider[];
}
