import type { Environment } from '../settings.ts';
import { sberProviders } from './banks/sber.ts';
import { stripeProviders } from './banks/stripe.ts';
import { yooKassaProviders } from './banks/yookassa.ts';
import type { PaymentProvider } from './provider.ts';

/** The real banks that the environment has credentials for, in the order that buyers see. */
export const configuredProviders = (env: Environment): PaymentProvider[] =>
  [yooKassaProviders, sberProviders, stripeProviders].flatMap((providersOf) => providersOf(env));
