import { randomInt } from 'node:crypto';
import { MINUTE_MS } from '../clock.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { DIGITS, drawCode } from './captcha-drawing.ts';

const CODE_LENGTH = 6;
const PICTURE_LIFE_MS = 15 * MINUTE_MS;

export async function newPicture(shop: Shop): Promise<{ code: string; sid: string }> {
  if (!shop.captcha.enabled) throw new Refusal('not-found');
  const sid = randomKey();
  const code = Array.from({ length: CODE_LENGTH }, () => DIGITS[randomInt(DIGITS.length)]).join('');
  await shop.db
    .insertInto('captchas')
    .values({ sid, code, expires_at: shop.clock() + PICTURE_LIFE_MS })
    .execute();
  return { sid, code: drawCode(code) };
}

/** A wrong guess ends the picture in the same statement, so guesses sent together gain nothing. */
export async function checkPicture(shop: Shop, sid: string, typed: string): Promise<boolean> {
  const code = typed.replaceAll(/\s/g, '');
  const picture = await shop.db
    .updateTable('captchas')
    .set((eb) => ({
      expires_at: eb.case().when('code', '=', code).then(eb.ref('expires_at')).else(0).end(),
    }))
    .where('sid', '=', sid)
    .returning('expires_at')
    .executeTakeFirst();
  return (picture?.expires_at ?? 0) > shop.clock();
}

export async function forgetOldPictures({ db, clock }: Shop): Promise<void> {
  await db.deleteFrom('captchas').where('expires_at', '<=', clock()).execute();
}
