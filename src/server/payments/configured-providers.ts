import type { Environment } from '../settings.ts';
import type { PaymentProvider } from './provider.ts';

/** The real banks that the environment has credentials for. */
export const configuredProviders = (_env: Environment): PaymentProvider[] => [];
