import type { PageSources } from '../http/page-policy.ts';
import type { Environment } from '../settings.ts';

export interface CaptchaSettings {
  readonly pageSources: PageSources;
}

export const readCaptchaSettings = (_env: Environment): CaptchaSettings => ({ pageSources: {} });
