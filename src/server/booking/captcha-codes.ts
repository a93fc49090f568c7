import { randomInt } from 'node:crypto';
import type { RequestOf } from '../../contract/call.ts';
import type { captchaLetterCall } from '../../contract/captcha.ts';
import { checkEmail } from '../../contract/profile.ts';
import { type Instant, MINUTE_MS } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { messagesIn } from '../language/messages.ts';
import { queueLetter } from '../mail/letter.ts';
import { showsMail } from '../mail/mailbox.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { DIGITS, drawCode } from './captcha-drawing.ts';

const CODE_LENGTH = 6;
const CODE_MINUTES = 15;

async function newCode(db: Database, now: Instant): Promise<{ code: string; sid: string }> {
  const sid = randomKey();
  const code = Array.from({ length: CODE_LENGTH }, () => DIGITS[randomInt(DIGITS.length)]).join('');
  await db
    .insertInto('captchas')
    .values({ sid, code, expires_at: now + CODE_MINUTES * MINUTE_MS })
    .execute();
  return { sid, code };
}

export async function newPicture(shop: Shop): Promise<{ code: string; sid: string }> {
  if (!shop.captcha.enabled) throw new Refusal('not-found');
  const { sid, code } = await newCode(shop.db, shop.clock());
  return { sid, code: drawCode(code) };
}

export const mailsCodes = (shop: Shop): boolean =>
  shop.captcha.enabled && (shop.mailer !== undefined || showsMail(shop));

export async function mailCode(
  shop: Shop,
  { email, lang }: RequestOf<typeof captchaLetterCall>,
): Promise<{ sid: string }> {
  if (!mailsCodes(shop)) throw new Refusal('not-found');
  if (checkEmail(email)) throw new Refusal('invalid-buyer', { field: 'email' });
  const t = messagesIn(lang);
  const now = shop.clock();
  return transact(shop.db, async (trx) => {
    const { sid, code } = await newCode(trx, now);
    const letter = {
      to: email.trim(),
      urgent: true,
      language: lang,
      subject: t('mail.captcha.subject', { code }),
      paragraphs: [t('mail.captcha.text', { code, minutes: CODE_MINUTES })],
    };
    await queueLetter(trx, letter, now);
    return { sid };
  });
}

/** A wrong guess ends the code in the same statement, so guesses sent together gain nothing. */
export async function checkCode(shop: Shop, sid: string, typed: string): Promise<boolean> {
  const code = typed.replaceAll(/\s/g, '');
  const row = await shop.db
    .updateTable('captchas')
    .set((eb) => ({
      expires_at: eb.case().when('code', '=', code).then(eb.ref('expires_at')).else(0).end(),
    }))
    .where('sid', '=', sid)
    .returning('expires_at')
    .executeTakeFirst();
  return (row?.expires_at ?? 0) > shop.clock();
}

export async function forgetOldCodes({ db, clock }: Shop): Promise<void> {
  await db.deleteFrom('captchas').where('expires_at', '<=', clock()).execute();
}
