import type { AnswerOf, RequestOf } from '../../../contract/call.ts';
import type { Language } from '../../../contract/languages.ts';
import type { inviteCall, membersCall } from '../../../contract/staff/access.ts';
import type { Role } from '../../../contract/staff/staff-call.ts';
import { DAY_MS, type Instant, MINUTE_MS } from '../../clock.ts';
import type { Database, Transaction } from '../../database/tables.ts';
import { transact } from '../../database/transaction.ts';
import { messagesIn } from '../../language/messages.ts';
import { inLanguage } from '../../language/text.ts';
import { queueLetter } from '../../mail/letter.ts';
import { Refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record } from '../staff-log.ts';
import { validEmail } from '../valid-email.ts';
import { newLink, shutOut } from './sessions.ts';

/** The letters name both. */
export const INVITATION_LIFE_MS = 3 * DAY_MS;
export const ASKED_LINK_LIFE_MS = 30 * MINUTE_MS;

/** More unused links than this are not mailed, so that no one can flood a member's mailbox. */
const MAX_LIVE_LINKS = 4;

interface Invitee {
  readonly email: string;
  /** A present member keeps their name when none is given. */
  readonly name?: string;
  readonly role: Role;
}

/** For the command line: makes this address a manager's, and returns a link's path for it. */
export function managerLink(
  db: Database,
  invitee: Omit<Invitee, 'role'>,
  now: Instant,
): Promise<string> {
  return transact(db, (trx) =>
    enrol(trx, { memberId: null, now }, { ...invitee, role: 'manager' }),
  );
}

export async function invite(
  shop: Shop,
  actor: Actor,
  { lang, ...invitee }: RequestOf<typeof inviteCall>,
): Promise<string> {
  const catalog = await shop.catalog();
  return transact(shop.db, async (trx) => {
    const path = await enrol(trx, actor, invitee);
    const shopName = inLanguage(catalog.shop.name, lang);
    await mailLink(
      trx,
      'invited',
      { to: invitee.email, language: lang, shopName, path },
      actor.now,
    );
    return path;
  });
}

async function enrol(trx: Transaction, actor: Actor, invitee: Invitee): Promise<string> {
  const { name, role } = invitee;
  const email = validEmail(invitee.email).toLowerCase();
  const { id } = await trx
    .insertInto('staff')
    .values({ email, name: name ?? email, role })
    .onConflict((conflict) =>
      conflict.column('email').doUpdateSet({ name, role, revoked_at: null }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  // A shop must not lose its last manager to a slip.
  if (id === actor.memberId && role !== 'manager') throw new Refusal('forbidden');
  await record(trx, actor, 'invite', { note: `${email} (${role})` });
  return newLink(trx, id, actor.now + INVITATION_LIFE_MS);
}

export async function mailNewLink(shop: Shop, typed: string, language: Language): Promise<void> {
  const email = validEmail(typed).toLowerCase();
  const shopName = inLanguage((await shop.catalog()).shop.name, language);
  await transact(shop.db, async (trx) => {
    const now = shop.clock();
    const member = await trx
      .updateTable('staff')
      .set({ email })
      .where('email', '=', email)
      .where('revoked_at', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!member) return;
    await trx.deleteFrom('staff_links').where('expires_at', '<=', now).execute();
    const live = await trx
      .selectFrom('staff_links')
      .select('key_hash')
      .where('member_id', '=', member.id)
      .where('expires_at', '<=', now + ASKED_LINK_LIFE_MS)
      .execute();
    if (live.length >= MAX_LIVE_LINKS) return;
    const path = await newLink(trx, member.id, now + ASKED_LINK_LIFE_MS);
    await mailLink(trx, 'asked', { to: email, language, shopName, path }, now);
  });
}

function mailLink(
  trx: Transaction,
  why: 'invited' | 'asked',
  link: { to: string; language: Language; shopName: string; path: string },
  now: Instant,
): Promise<void> {
  const { to, language, shopName: shop, path } = link;
  const t = messagesIn(language);
  const letter = {
    to,
    language,
    urgent: true,
    subject: t('mail.staff.sign-in-subject', { shop }),
    paragraphs: [t(`mail.staff.${why}`, { shop })],
    link: { label: t('mail.staff.sign-in'), path },
  };
  return queueLetter(trx, letter, now);
}

export async function revoke(db: Database, actor: Actor, memberId: number): Promise<void> {
  if (memberId === actor.memberId) throw new Refusal('forbidden');
  await transact(db, async (trx) => {
    const revoked = await trx
      .updateTable('staff')
      .set({ revoked_at: actor.now })
      .where('id', '=', memberId)
      .where('revoked_at', 'is', null)
      .returning('email')
      .executeTakeFirst();
    if (!revoked) return;
    await shutOut(trx, memberId);
    await record(trx, actor, 'revoke', { note: revoked.email });
  });
}

export async function listMembers(
  db: Database,
  now: Instant,
): Promise<AnswerOf<typeof membersCall>> {
  const members = await db
    .selectFrom('staff')
    .select(['id', 'email', 'name', 'role'])
    .where('revoked_at', 'is', null)
    .orderBy('id')
    .execute();
  const sessions = await db
    .selectFrom('staff_sessions')
    .select('member_id')
    .where('expires_at', '>', now)
    .execute();
  const signedIn = new Set(sessions.map(({ member_id }) => member_id));
  return members.map((member) => ({ ...member, signedIn: signedIn.has(member.id) }));
}
