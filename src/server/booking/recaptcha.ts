import { array, boolean, create, number, optional, string, type } from 'superstruct';
import { RECAPTCHA_ACTION } from '../../contract/captcha.ts';
import { SECOND_MS } from '../clock.ts';
import type { Caller } from '../http/route.ts';
import type { Shop } from '../shop.ts';

const TIMEOUT_MS = 5 * SECOND_MS;

const Verdict = type({
  success: boolean(),
  hostname: optional(string()),
  score: optional(number()),
  action: optional(string()),
  'error-codes': optional(array(string())),
});

/** Google verifies a token once. When it cannot be asked, the buyer gets the picture instead. */
export async function passesRecaptcha(
  { captcha: { recaptcha }, log }: Shop,
  token: string,
  { http, origin }: Caller,
): Promise<boolean> {
  if (!recaptcha) return false;
  try {
    const response = await fetch(recaptcha.verifyAt, {
      method: 'POST',
      body: new URLSearchParams({ secret: recaptcha.secret, response: token, remoteip: http.ip }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const verdict = create(await response.json(), Verdict);
    const { success, hostname, score = 1, action = RECAPTCHA_ACTION } = verdict;
    if (verdict['error-codes']?.includes('invalid-input-secret')) {
      log.error('reCAPTCHA does not accept RECAPTCHA_SECRET');
    }
    const isForUs = hostname === new URL(origin).hostname && action === RECAPTCHA_ACTION;
    return success && isForUs && score >= recaptcha.minScore;
  } catch (error) {
    log.warn({ err: error }, 'reCAPTCHA gave no verdict');
    return false;
  }
}
