import {
  askLinkCall,
  inviteCall,
  logCall,
  membersCall,
  revokeCall,
  sessionCall,
  signInCall,
  signOutCall,
} from '../../../contract/staff/access.ts';
import type { Route } from '../../http/route.ts';
import type { Shop } from '../../shop.ts';
import { readLog } from '../staff-log.ts';
import { invite, listMembers, mailNewLink, revoke } from './members.ts';
import { signedInMember, signIn, signOut } from './sessions.ts';
import type { StaffRoute } from './staff-route.ts';

/** A whole team of ushers may sign in from the foyer's one address. */
export const SIGN_IN_RATE_LIMIT = 60;

export function signInRoutes(route: Route, shop: Shop): void {
  const limited = { rateLimit: SIGN_IN_RATE_LIMIT };
  route(sessionCall, async (_, { visitor }) => ({
    member: (await signedInMember(shop.db, visitor, shop.clock())) ?? null,
  }));
  route(
    signInCall,
    async ({ key }, { visitor }) => ({ member: await signIn(shop, visitor, key) }),
    limited,
  );
  route(askLinkCall, ({ email, lang }) => mailNewLink(shop, email, lang).then(() => ({})), limited);
}

export function accessRoutes(route: StaffRoute, shop: Shop): void {
  route(signOutCall, (_, actor) => signOut(shop.db, actor, actor.visitor));
  route(membersCall, (_, { now }) => listMembers(shop.db, now));
  route(inviteCall, async (request, actor) => ({
    link: actor.origin + (await invite(shop, actor, request)),
  }));
  route(revokeCall, ({ memberId }, actor) => revoke(shop.db, actor, memberId));
  route(logCall, ({ action, before }) => readLog(shop, { action, before }));
}
