import type { FastifyBaseLogger } from 'fastify';
import type { CaptchaSettings } from './booking/captcha.ts';
import type { Catalog } from './catalog/catalog.ts';
import type { Clock } from './clock.ts';
import type { Database } from './database/tables.ts';
import type { HallLibrary } from './halls/hall-library.ts';
import type { Mailer } from './mail/mailer.ts';
import type { PaymentProvider } from './payments/provider.ts';

/** What every use case works with. All that must be shared between servers is in `db`. */
export interface Shop {
  readonly db: Database;
  readonly clock: Clock;
  readonly log: FastifyBaseLogger;
  readonly catalog: () => Promise<Catalog>;
  readonly halls: HallLibrary;
  readonly providers: readonly PaymentProvider[];
  readonly mailer: Mailer;
  readonly captcha: CaptchaSettings;
  /** The shop's public address, for links that leave it. */
  readonly origin: () => string;
  /** Its bank moves no money, and its mail is shown on a page. */
  readonly isDemo: boolean;
}

/** A piece of background work. Any number of servers may run it at once. */
export type Chore = (shop: Shop) => Promise<void>;
