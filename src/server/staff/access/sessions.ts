import { createHash } from 'node:crypto';
import { type Member, SIGN_IN_PATH } from '../../../contract/staff/access.ts';
import { type Role, ROLES } from '../../../contract/staff/staff-call.ts';
import { DAY_MS, type Instant } from '../../clock.ts';
import type { Database, Transaction } from '../../database/tables.ts';
import { transact } from '../../database/transaction.ts';
import { randomKey } from '../../random-key.ts';
import { Refusal } from '../../refusal.ts';
import type { Shop } from '../../shop.ts';
import { type Actor, record } from '../staff-log.ts';

export const SESSION_LIFE_MS = 14 * DAY_MS;

/** A copy of the database opens no session. */
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

/** Returns the link's path, from the shop's root. */
export async function newLink(
  trx: Transaction,
  memberId: number,
  expiresAt: Instant,
): Promise<string> {
  const key = randomKey();
  await trx
    .insertInto('staff_links')
    .values({ key_hash: hashOf(key), member_id: memberId, expires_at: expiresAt })
    .execute();
  return `${SIGN_IN_PATH}#${key}`;
}

/** Spends a link, and ties its member to the visitor's token. */
export function signIn({ db, clock }: Shop, visitor: string, key: string): Promise<Member> {
  return transact(db, async (trx) => {
    const now = clock();
    const link = await trx
      .deleteFrom('staff_links')
      .where('key_hash', '=', hashOf(key))
      .where('expires_at', '>', now)
      .returning('member_id')
      .executeTakeFirst();
    if (!link) throw new Refusal('link-expired');
    const session = { member_id: link.member_id, expires_at: now + SESSION_LIFE_MS };
    await trx
      .insertInto('staff_sessions')
      .values({ visitor, ...session })
      .onConflict((conflict) => conflict.column('visitor').doUpdateSet(session))
      .execute();
    await record(trx, { memberId: link.member_id, now }, 'sign-in');
    return requireRole(trx, visitor, 'door', now);
  });
}

export function signOut(db: Database, actor: Actor, visitor: string): Promise<void> {
  return transact(db, async (trx) => {
    await trx.deleteFrom('staff_sessions').where('visitor', '=', visitor).execute();
    await record(trx, actor, 'sign-out');
  });
}

/** Read anew for every call, so that revoking or a change of role takes effect at once. */
export function signedInMember(
  db: Database,
  visitor: string,
  now: Instant,
): Promise<Member | undefined> {
  return db
    .selectFrom('staff_sessions')
    .innerJoin('staff', 'staff.id', 'member_id')
    .select(['id', 'email', 'name', 'role'])
    .where('visitor', '=', visitor)
    .where('expires_at', '>', now)
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
}

export async function requireRole(
  db: Database,
  visitor: string,
  role: Role,
  now: Instant,
): Promise<Member> {
  const member = await signedInMember(db, visitor, now);
  if (!member) throw new Refusal('sign-in-required');
  if (ROLES.indexOf(member.role) < ROLES.indexOf(role)) throw new Refusal('forbidden');
  return member;
}

/** Ends a member's sessions and spends their links. */
export async function shutOut(trx: Transaction, memberId: number): Promise<void> {
  for (const table of ['staff_links', 'staff_sessions'] as const) {
    await trx.deleteFrom(table).where('member_id', '=', memberId).execute();
  }
}
