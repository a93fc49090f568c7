import { expect } from 'vitest';
import { TOKEN_HEADER } from '../../src/contract/call.ts';
import {
  askLinkCall,
  inviteCall,
  logCall,
  membersCall,
  revokeCall,
  sessionCall,
  signInCall,
  signOutCall,
} from '../../src/contract/staff/access.ts';
import { MINUTE_MS } from '../../src/server/clock.ts';
import type { Route } from '../../src/server/http/route.ts';
import { SIGN_IN_RATE_LIMIT } from '../../src/server/staff/access/access-routes.ts';
import { INVITATION_LIFE_MS, managerLink } from '../../src/server/staff/access/members.ts';
import { SESSION_LIFE_MS } from '../../src/server/staff/access/sessions.ts';
import { staffRoutes } from '../../src/server/staff/staff-routes.ts';
import { test } from '../support/smtp-fixtures.ts';
import { keyIn, Member } from '../support/staff.ts';
import { outcomesOf, reasonOf, type Visitor } from '../support/visitor.ts';

const paths = (...names: string[]) => names.map((name) => `/api/staff/${name}`);

/** Stated here, apart from the code: any other route, a new one too, is for managers alone. */
const OPEN = paths('session', 'sign-in', 'ask-link', 'export/file');
const DOOR = paths('sign-out', 'showings', 'door/count', 'door/scan', 'door/find', 'door/admit');

const roleOf = async (visitor: Visitor) => (await visitor.call(sessionCall, {})).member?.role;

test('every staff route turns away whoever lacks its role', async ({ shop }) => {
  const registered: { method: string; path: string }[] = [];
  const note: Route = ({ method, path }) => void registered.push({ method, path });
  staffRoutes(note, shop.servers[0].shop);
  expect(registered.map(({ path }) => path)).toEqual(expect.arrayContaining([...OPEN, ...DOOR]));

  const manager = await Member.manager(shop);
  const usher = await manager.hire('door');
  const sacked = await manager.hire('manager', 'Sacked');
  await manager.call(revokeCall, { memberId: (await sacked.call(sessionCall, {})).member!.id });
  const buyer = await shop.visitor();
  const before = [await shop.books(), await shop.rows('staff_log')];

  for (const { method, path } of registered.filter((route) => !OPEN.includes(route.path))) {
    async function answerTo(token: string) {
      const headers = { [TOKEN_HEADER]: token, 'content-type': 'application/json' };
      const response = await fetch(shop.origin + path, { method, headers, body: '{}' });
      return [path, reasonOf(await response.json())];
    }
    expect(await answerTo('')).toEqual([path, 'csrf-invalid']);
    expect(await answerTo(buyer.token)).toEqual([path, 'sign-in-required']);
    expect(await answerTo(sacked.token)).toEqual([path, 'sign-in-required']);
    if (DOOR.includes(path)) continue;
    expect(await answerTo(usher.token)).toEqual([path, 'forbidden']);
  }
  expect([await shop.books(), await shop.rows('staff_log')]).toEqual(before);
});

test('a link signs one visitor in, once, and is not stored', async ({ shop }) => {
  const link = await managerLink(shop.db, { email: 'Boss@Example.org' }, shop.now);
  expect(JSON.stringify(await shop.rows('staff_links'))).not.toContain(keyIn(link));
  const crowd = await shop.crowd(6);
  expect(await outcomesOf(crowd.map((one) => one.call(signInCall, { key: keyIn(link) })))).toEqual({
    ok: 1,
    'link-expired': 5,
  });
  expect((await Promise.all(crowd.map(roleOf))).filter(Boolean)).toEqual(['manager']);
});

test('links and sessions run out, and signing out ends a session', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const usher = await manager.hire('door');
  await usher.call(signOutCall, {});
  expect(await roleOf(usher)).toBeUndefined();

  const { link } = await manager.call(inviteCall, { email: 'a@b.org', name: 'Al', role: 'door' });
  shop.now += INVITATION_LIFE_MS;
  await expect(Member.follow(shop, link)).rejects.toThrow('link-expired');
  await manager.renewToken();
  expect(await roleOf(manager)).toBe('manager');
  shop.now += SESSION_LIFE_MS - INVITATION_LIFE_MS;
  await manager.renewToken();
  expect(await roleOf(manager)).toBeUndefined();
});

test('an invitation is mailed, and revoking ends sessions and links for good', async ({
  shop,
  smtp,
}) => {
  const manager = await Member.manager(shop);
  const invitee = { email: 'ada@example.org', name: 'Ada', role: 'door', lang: 'en' };
  await manager.call(inviteCall, invitee);
  await shop.sweep();
  const ada = await Member.follow(await shop.addServer(), smtp.to(invitee.email)[0].link!);
  const { link: spare } = await manager.call(inviteCall, invitee);
  const [, listed] = await manager.call(membersCall, {});
  expect(listed).toMatchObject({ name: 'Ada', role: 'door', signedIn: true });

  await manager.call(revokeCall, { memberId: listed.id });
  expect(await roleOf(ada)).toBeUndefined();
  expect(await manager.call(membersCall, {})).toHaveLength(1);
  await manager.call(inviteCall, invitee);
  expect(await roleOf(ada)).toBeUndefined();
  await expect(Member.follow(shop, spare)).rejects.toThrow('link-expired');

  const { entries } = await manager.call(logCall, {});
  expect(entries.toReversed().map(({ member, action }) => `${member} ${action}`)).toEqual([
    'null invite',
    'Boss sign-in',
    'Boss invite',
    'Ada sign-in',
    'Boss invite',
    'Boss revoke',
    'Boss invite',
  ]);
});

test('managers can neither revoke nor demote themselves', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const me = (await manager.call(sessionCall, {})).member!;
  await expect(manager.call(revokeCall, { memberId: me.id })).rejects.toThrow('forbidden');
  await expect(manager.call(inviteCall, { ...me, role: 'door' })).rejects.toThrow('forbidden');
  expect(await roleOf(manager)).toBe('manager');
});

test('only a member is mailed a new link, a few at most, good for half an hour', async ({
  shop,
  smtp,
}) => {
  await Member.manager(shop);
  const visitor = await shop.visitor();
  const ask = (email: string) => visitor.call(askLinkCall, { email });
  expect(await ask('nobody@example.org')).toEqual(await ask('BOSS@example.org'));
  await Promise.all(Array.from({ length: 10 }, () => ask('boss@example.org')));
  await shop.sweep();
  expect(smtp.letters.map(({ recipients }) => recipients.join())).toEqual(
    Array(4).fill('boss@example.org'),
  );

  expect(await roleOf(await Member.follow(shop, smtp.letters[0].link!))).toBe('manager');
  shop.now += 30 * MINUTE_MS;
  await expect(Member.follow(shop, smtp.letters[1].link!)).rejects.toThrow('link-expired');
});

test('signing in and asking for links are limited for each address', async ({ shop }) => {
  shop.env.TRUST_PROXY = '127.0.0.1';
  await shop.restart();
  const { token } = await shop.visitor();
  for (const { path } of [signInCall, askLinkCall]) {
    const statusFrom = async (address: string) => {
      const headers = { [TOKEN_HEADER]: token, 'x-forwarded-for': address };
      const payload = { key: 'wrong', email: 'nobody@example.org' };
      return (await shop.servers[0].app.inject({ method: 'POST', path, headers, payload }))
        .statusCode;
    };
    for (let i = 0; i < SIGN_IN_RATE_LIMIT; i++)
      expect(await statusFrom('192.0.2.1')).not.toBe(429);
    expect(await statusFrom('192.0.2.1')).toBe(429);
    expect(await statusFrom('192.0.2.2')).not.toBe(429);
  }
});

test('the log is read a page at a time, and by action', async ({ shop }) => {
  const manager = await Member.manager(shop);
  const entries = Array.from({ length: 150 }, (_, i) => ({
    at: shop.now,
    action: 'block' as const,
    note: `${i}`,
  }));
  await shop.db.insertInto('staff_log').values(entries).execute();
  const first = await manager.call(logCall, { action: 'block' });
  const second = await manager.call(logCall, { action: 'block', before: first.next });
  expect([...first.entries, ...second.entries].map(({ note }) => note)).toEqual(
    entries.map(({ note }) => note).toReversed(),
  );
  expect([first.entries[0].at, second.next]).toEqual(['2030-03-01 18:00', null]);
});
