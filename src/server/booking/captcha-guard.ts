import { createHash } from 'node:crypto';
import type { CaptchaProof } from '../../contract/captcha.ts';
import type { Caller } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkPicture } from './captcha-pictures.ts';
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
  if (sid && (await checkPicture(shop, sid, captchaText ?? ''))) {
    const digest = createHash('sha256').update(JSON.stringify([caller.visitor, request]));
    return spendPicture(shop, sid, digest.digest('base64url'), work);
  }
  if (recaptchaToken && (await passesRecaptcha(shop, recaptchaToken, caller))) return work();
  throw new Refusal('captcha-invalid');
}

/** A solved picture lets one request through. If that comes again, so does its first answer. */
async function spendPicture(
  { db }: Shop,
  sid: string,
  request: string,
  work: () => Promise<string>,
): Promise<string> {
  const picture = db.updateTable('captchas').where('sid', '=', sid);
  const spent = await picture
    .set({ request })
    .where((eb) => eb.or([eb('request', 'is', null), eb('request', '=', request)]))
    .returning('order_hash')
    .executeTakeFirst();
  if (!spent) throw new Refusal('captcha-invalid');
  if (spent.order_hash) return spent.order_hash;
  try {
    const hash = await work();
    await picture.set({ order_hash: hash }).execute();
    return hash;
  } catch (error) {
    // Or one picture would let a robot ask for a taken seat until it comes free.
    if (error instanceof Refusal) await picture.set({ expires_at: 0 }).execute();
    throw error;
  }
}
