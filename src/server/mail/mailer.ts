import type { Environment } from '../settings.ts';

export interface Mailer {
  readonly url: string | undefined;
}

export const openMailer = (env: Environment): Mailer => ({ url: env.SMTP_URL });
