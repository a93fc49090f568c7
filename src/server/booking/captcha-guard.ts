import { createHash } from 'node:crypto';
import type { CaptchaProof } from '../../contract/captcha.ts';
import type { Caller } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkCode } from './captcha-codes.ts';
import { passesRecaptcha } from './recaptcha.ts';

/** Does work that ends in an order's hash, once the request has proved that a person sent it. */
export async function behindCaptcha(
  shop: Shop,
  request: CaptchaProof,
  caller: Caller,
  work: () => Promise<string>,
): Promise<string> {
  const { captchaSid: sid, captchaText, recaptchaToken } = request;
  if (!shop.captcha.enabled) return work();
  if (sid && (await checkCode(shop, sid, captchaText ?? ''))) {
    const digest = createHash('sha256').update(JSON.stringify([caller.visitor, request]));
    return spendCode(shop, sid, digest.digest('base64url'), work);
  }
  if (recaptchaToken && (await passesRecaptcha(shop, recaptchaToken, caller))) return work();
  throw new Refusal('captcha-invalid');
}

/** A solved code lets one request through. If that comes again, so does its first answer. */
async function spendCode(
  { db }: Shop,
  sid: string,
  request: string,
  work: () => Promise<string>,
): Promise<string> {
  const code = db.updateTable('captchas').where('sid', '=', sid);
  const spent = await code
    .set({ request })
    .where((eb) => eb.or([eb('request', 'is', null), eb('request', '=', request)]))
    .returning('order_hash')
    .executeTakeFirst();
  if (!spent) throw new Refusal('captcha-invalid');
  if (spent.order_hash) return spent.order_hash;
  try {
    const hash = await work();
    await code.set({ order_hash: hash }).execute();
    return hash;
  } catch (error) {
    // Or one code would let a robot ask for a taken seat until it comes free.
    if (error instanceof Refusal) await code.set({ expires_at: 0 }).execute();
    throw error;
  }
}
