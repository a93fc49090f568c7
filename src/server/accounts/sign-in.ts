import { createHash } from 'node:crypto';
import { LINK_MINUTES, type Profile } from '../../contract/account.ts';
import type { Language } from '../../contract/languages.ts';
import { PAGES } from '../../contract/pages.ts';
import { DAY_MS, type Instant, MINUTE_MS } from '../clock.ts';
import { toJson } from '../database/columns.ts';
import type { Database } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { messagesIn } from '../language/messages.ts';
import { queueLetter } from '../mail/letter.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { customerWithEmail, signedInCustomer } from './customers.ts';

export const SESSION_MS = 30 * DAY_MS;
export const MOST_LINKS_IN_A_ROW = 5;

const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

/**
 * Never looks at the customers, so neither the answer nor its timing can say whether the address is
 * known. The letter holds nothing that was typed: it may go to a stranger.
 */
export async function mailLink(
  { db, clock }: Shop,
  email: string,
  language: Language,
  profile?: Profile,
): Promise<void> {
  const now = clock();
  const key = randomKey();
  const link = {
    key_hash: hashOf(key),
    profile: profile ? toJson(profile) : null,
    expires_at: now + LINK_MINUTES * MINUTE_MS,
  };
  const t = messagesIn(language);
  await transact(db, async (trx) => {
    await trx
      .deleteFrom('sign_in_links')
      .where('email', '=', email)
      .where('expires_at', '<=', now)
      .execute();
    const { sent } = await trx
      .insertInto('sign_in_links')
      .values({ email, ...link, sent: 1 })
      .onConflict((conflict) =>
        conflict
          .column('email')
          .doUpdateSet((eb) => ({ ...link, sent: eb('sign_in_links.sent', '+', 1) })),
      )
      .returning('sent')
      .executeTakeFirstOrThrow();
    if (sent > MOST_LINKS_IN_A_ROW) throw new Refusal('too-many-requests');

    const letter = {
      to: email,
      urgent: true,
      language,
      subject: t('mail.account.subject'),
      paragraphs: [t('mail.account.text', { minutes: LINK_MINUTES }), t('mail.account.ignore')],
      link: { label: t('mail.account.link'), path: `${PAGES.enter}#${key}` },
    };
    await queueLetter(trx, letter, now);
  });
}

export async function enterByLink(
  { db, clock }: Shop,
  visitor: string,
  key: string,
): Promise<void> {
  const now = clock();
  const keyHash = hashOf(key);
  await transact(db, async (trx) => {
    const link = await trx
      .deleteFrom('sign_in_links')
      .where('key_hash', '=', keyHash)
      .where('expires_at', '>', now)
      .returning(['email', 'profile'])
      .executeTakeFirst();
    if (!link) {
      if (await hasEnteredBy(trx, visitor, keyHash, now)) return;
      throw new Refusal('link-expired');
    }

    const customer = await customerWithEmail(trx, link.email, now);
    // Anyone can register any address, so details already given are never replaced this way.
    await trx
      .updateTable('customers')
      .set({ profile: customer.profile ?? link.profile })
      .where('id', '=', customer.id)
      .execute();
    const session = {
      session_id: randomKey(),
      customer_id: customer.id,
      key_hash: keyHash,
      expires_at: now + SESSION_MS,
    };
    await trx
      .insertInto('customer_sessions')
      .values({ visitor, ...session })
      .onConflict((conflict) => conflict.column('visitor').doUpdateSet(session))
      .execute();
  });
}

async function hasEnteredBy(
  db: Database,
  visitor: string,
  keyHash: string,
  now: Instant,
): Promise<boolean> {
  const session = await db
    .selectFrom('customer_sessions')
    .select('visitor')
    .where('visitor', '=', visitor)
    .where('key_hash', '=', keyHash)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return session !== undefined;
}

export async function signOut(
  { db, clock }: Shop,
  visitor: string,
  sessionId: string,
): Promise<void> {
  await db
    .deleteFrom('customer_sessions')
    .where('visitor', '=', visitor)
    .where('session_id', '=', sessionId)
    .execute();
  // Nobody may be told that they have left while their token is still signed in.
  if (await signedInCustomer(db, visitor, clock())) throw new Refusal('forbidden');
}

/** An unused link holds a stranger's address and whatever was typed with it. */
export async function forgetLapsedSignIns({ db, clock }: Shop): Promise<void> {
  const now = clock();
  for (const table of ['sign_in_links', 'customer_sessions'] as const) {
    await db.deleteFrom(table).where('expires_at', '<=', now).execute();
  }
}
