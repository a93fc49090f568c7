import type { PageSources } from '../http/page-policy.ts';
import { type Environment, originIn, SettingError } from '../settings.ts';

export interface RecaptchaSettings {
  readonly siteKey: string;
  readonly secret: string;
  /** The addresses of the browser's script and of the server's check. */
  readonly script: string;
  readonly verifyAt: string;
  readonly minScore: number;
}

export interface CaptchaSettings {
  /** Orders need a proof. The picture is always one; with `recaptcha`, it is the fall-back. */
  readonly enabled: boolean;
  readonly recaptcha?: RecaptchaSettings;
  readonly pageSources: PageSources;
}

export function readCaptchaSettings(env: Environment): CaptchaSettings {
  const { CAPTCHA: kind = 'off' } = env;
  if (kind === 'off' || kind === 'picture') return { enabled: kind !== 'off', pageSources: {} };
  if (kind !== 'recaptcha') throw new SettingError('CAPTCHA takes off, picture or recaptcha.');

  const origin = originIn('RECAPTCHA_URL', env.RECAPTCHA_URL ?? 'https://www.google.com');
  const own = `${origin}/recaptcha/`;
  const recaptcha = readRecaptchaSettings(env, own);
  const pageSources = {
    scriptSrc: [own, 'https://www.gstatic.com/recaptcha/', 'https://www.gstatic.cn/recaptcha/'],
    frameSrc: [own, 'https://recaptcha.google.com/recaptcha/'],
    connectSrc: [own],
  };
  return { enabled: true, recaptcha, pageSources };
}

function readRecaptchaSettings(env: Environment, folder: string): RecaptchaSettings {
  const { RECAPTCHA_SITE_KEY: siteKey, RECAPTCHA_SECRET: secret } = env;
  if (!siteKey || !secret) {
    throw new SettingError('CAPTCHA=recaptcha needs RECAPTCHA_SITE_KEY and RECAPTCHA_SECRET.');
  }
  const minScore = Number(env.RECAPTCHA_MIN_SCORE ?? 0.5);
  if (!(minScore >= 0 && minScore <= 1)) {
    throw new SettingError('RECAPTCHA_MIN_SCORE takes a number from 0 to 1.');
  }
  const script = `${folder}api.js?render=${encodeURIComponent(siteKey)}`;
  return { siteKey, secret, script, verifyAt: `${folder}api/siteverify`, minScore };
}
