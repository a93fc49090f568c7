import { expect } from 'vitest';
import {
  clientInfoCall,
  enterCall,
  LINK_MINUTES,
  loginCall,
  logoutCall,
  ownOrdersCall,
  profileCall,
  registerCall,
} from '../../src/contract/account.ts';
import { SIGN_INS_PER_NETWORK } from '../../src/server/accounts/account-routes.ts';
import { ORDERS_PER_PAGE } from '../../src/server/accounts/own-orders.ts';
import { MOST_LINKS_IN_A_ROW, SESSION_MS } from '../../src/server/accounts/sign-in.ts';
import { grant } from '../../src/server/allowances/allowances.ts';
import { transact } from '../../src/server/database/transaction.ts';
import { queuedKey, signIn } from '../support/sign-in.ts';
import { test } from '../support/smtp-fixtures.ts';
import { testCatalog } from '../support/test-catalog.ts';
import { BUYER, outcomesOf, type Visitor } from '../support/visitor.ts';

const email = 'aliya@example.com';
const PROFILE = {
  lastname: '王',
  firstname: ' Әлия ',
  middlename: null,
  phone: '8 (916) 123-45-67',
};

const clientOf = async (visitor: Visitor) => (await visitor.clientInfo()).client;

test('a customer registers, enters by the mailed link and signs out', async ({ shop, smtp }) => {
  const [phone, laptop] = [await shop.visitor(), await shop.visitor()];
  await phone.call(registerCall, { email: ' Aliya@Example.com', lang: 'kz', ...PROFILE });
  expect(await shop.rows('customers')).toEqual([]);
  await shop.sweep();
  const [{ subject, link }] = smtp.to(email);
  expect(subject).toBe('Жеке кабинетке кіру');

  const key = new URL(link!).hash.slice(1);
  const stored = await Promise.all([shop.rows('sign_in_links'), shop.rows('outbox')]);
  expect(JSON.stringify(stored)).not.toContain(key);
  await laptop.call(enterCall, { key });
  expect(await clientOf(laptop)).toMatchObject({
    email,
    lastname: '王',
    firstname: 'Әлия',
    phone: '+79161234567',
  });
  // Whoever asked for the link gains nothing when the address's owner uses it.
  expect(await clientOf(phone)).toBeNull();

  await laptop.renewToken();
  expect(await clientOf(laptop)).not.toBeNull();
  await laptop.call(logoutCall, { sessionId: laptop.sessionId });
  expect(await clientOf(laptop)).toBeNull();
  await expect(laptop.call(enterCall, { key })).rejects.toThrow('link-expired');
});

test('a session id serves only the visitor who opened it, and only until the next', async ({
  shop,
}) => {
  const [owner, stranger, neighbour] = await shop.crowd(3);
  const { sessionId: earlier } = await signIn(shop, owner, email);
  const { sessionId } = await signIn(shop, owner, email);
  await signIn(shop, neighbour, 'other@example.com');
  const ended = {
    errorCode: '-2020',
    errorMsg: expect.stringContaining('Sign in again'),
    sessionId: null,
    client: null,
    subscriptions: [],
  };
  expect(await stranger.clientInfo(sessionId!)).toEqual(ended);
  expect(await neighbour.clientInfo(sessionId!)).toEqual(ended);
  expect(await owner.clientInfo(earlier!)).toEqual(ended);
  expect(await owner.clientInfo('')).toEqual(ended);

  await stranger.call(logoutCall, { sessionId });
  await expect(neighbour.call(logoutCall, { sessionId })).rejects.toThrow('forbidden');
  await expect(owner.call(logoutCall, { sessionId: earlier })).rejects.toThrow('forbidden');
  expect(await owner.clientInfo()).toMatchObject({
    errorCode: '0',
    errorMsg: '',
    client: { email },
  });

  await owner.call(logoutCall, { sessionId });
  await owner.call(logoutCall, { sessionId });
  expect(await owner.clientInfo()).toEqual(ended);
});

test('client info gives the text of a refusal as errorMsg', async ({ shop }) => {
  const refusal = await (await shop.visitor()).call(clientInfoCall, {}).catch((error) => error);
  expect(refusal).toMatchObject({ field: 'sessionId', errorMsg: refusal.errorText });
});

test('an order joins an account only if it names no other customer', async ({ shop }) => {
  const [owner, stranger] = await shop.crowd(2, 'gala');
  const { id, hashId, cardCode } = (await signIn(shop, owner, email)).client!;
  const own = { CRMFAN_ID: id, CRMFAN_HASH_ID: hashId, CRMFAN_CARD_CODE: cardCode };
  const cases = [
    [owner, own, id],
    [owner, { CRMFAN_ID: '', CRMFAN_HASH_ID: null }, id],
    [owner, { ...own, CRMFAN_ID: id + 1 }, null],
    [owner, { ...own, CRMFAN_HASH_ID: 'another' }, null],
    [owner, { ...own, CRMFAN_CARD_CODE: '1' }, null],
    [stranger, own, null],
  ] as const;
  for (const [seat, [visitor, crmClient, customer_id]] of cases.entries()) {
    const { hash } = await visitor.buy([seat], { crmClient });
    expect(await shop.rows('orders')).toContainEqual(
      expect.objectContaining({ hash, customer_id }),
    );
  }
  expect((await signIn(shop, stranger, email)).client!.hashId).toBe(hashId);
});

test('a shop that asks for no name takes the account’s', async ({ shop }) => {
  const catalog = testCatalog();
  const visitor = await shop.visitor();
  const unnamed = { fio: '', crmClient: { CRMFAN_FIO: '王 Әлия' } };
  await expect(visitor.order([1], unnamed)).rejects.toThrow('invalid-buyer');
  await shop.apply({ ...catalog, shop: { ...catalog.shop, asksName: false } });
  expect((await visitor.buy([1], unnamed)).name).toBe('王 Әлия');
});

test('a link lets one visitor in, who may repeat the request', async ({ shop }) => {
  const crowd = await shop.crowd(10);
  await crowd[0].call(loginCall, { email });
  const key = await queuedKey(shop);
  const enterAll = () => outcomesOf(crowd.map((visitor) => visitor.call(enterCall, { key })));
  expect(await enterAll()).toEqual({ ok: 1, 'link-expired': 9 });
  expect(await enterAll()).toEqual({ ok: 1, 'link-expired': 9 });
  expect(await shop.rows('customer_sessions')).toHaveLength(1);
});

test('links and sessions lapse, and are then forgotten', async ({ shop }) => {
  const visitor = await shop.visitor();
  await signIn(shop, visitor);
  await visitor.call(loginCall, { email });
  const key = await queuedKey(shop);
  shop.wait(LINK_MINUTES);
  await expect(visitor.call(enterCall, { key })).rejects.toThrow('link-expired');

  shop.now += SESSION_MS / 2;
  await visitor.renewToken();
  expect(await clientOf(visitor)).not.toBeNull();
  shop.now += SESSION_MS / 2;
  await visitor.renewToken();
  expect(await clientOf(visitor)).toBeNull();
  await shop.sweep();
  expect([await shop.rows('sign_in_links'), await shop.rows('customer_sessions')]).toEqual([
    [],
    [],
  ]);
});

test('a known address and an unknown one are treated alike', async ({ shop }) => {
  const visitor = await shop.visitor();
  await signIn(shop, await shop.visitor(), email);
  async function flood(address: string) {
    const asking = Array.from({ length: 8 }, (_, i) =>
      visitor.call(i % 2 ? loginCall : registerCall, { email: address, ...PROFILE }),
    );
    const outcomes = await outcomesOf(asking);
    const { body } = (await shop.rows('outbox')).findLast((job) => job.body.includes(address));
    return { outcomes, letter: body.replace(address, '').replace(/#\w+/, '') };
  }
  const known = await flood(email);
  expect(known.outcomes).toEqual({ ok: MOST_LINKS_IN_A_ROW, 'too-many-requests': 3 });
  expect(await flood('nobody@example.com')).toEqual(known);

  // The flood leaves the owner a link that works.
  await visitor.call(enterCall, { key: await queuedKey(shop) });
  shop.wait(LINK_MINUTES);
  await visitor.call(loginCall, { email });
});

test('one network cannot have any number of addresses mailed', async ({ shop }) => {
  const visitor = await shop.visitor();
  const asking = Array.from({ length: SIGN_INS_PER_NETWORK + 2 }, (_, i) =>
    visitor.call(loginCall, { email: `guest${i}@example.com` }),
  );
  expect(await outcomesOf(asking)).toEqual({ ok: SIGN_INS_PER_NETWORK, 'too-many-requests': 2 });
});

test('details are checked, and only their owner can change them', async ({ shop }) => {
  const visitor = await shop.visitor();
  for (const [field, value] of Object.entries({
    email: 'a@b',
    lastname: ' ',
    firstname: 'я'.repeat(51),
    middlename: '',
    phone: '12',
  })) {
    await expect(
      visitor.call(registerCall, { email, ...PROFILE, [field]: value }),
    ).rejects.toMatchObject({ message: 'invalid-buyer', field });
  }
  await expect(visitor.call(profileCall, PROFILE)).rejects.toThrow('sign-in-required');
  await signIn(shop, visitor, email);
  await visitor.call(profileCall, PROFILE);

  await (await shop.visitor()).call(registerCall, { email, ...PROFILE, lastname: 'Other' });
  const { client } = await visitor.call(enterCall, { key: await queuedKey(shop) });
  expect(client?.lastname).toBe('王');
});

test('the account has what was bought with its address before it existed', async ({ shop }) => {
  await shop.apply(testCatalog({ subscription: { visits: 3, events: ['gala'] } }));
  const visitor = await shop.visitor();
  const { hash } = await visitor.buy([0], { email: BUYER.email.toUpperCase() });
  await (await shop.visitor('gala')).buy([1], { email: 'other@example.com' });
  await expect(visitor.call(ownOrdersCall, { before: null })).rejects.toThrow('sign-in-required');

  const { client, subscriptions } = await signIn(shop, visitor);
  expect(subscriptions).toMatchObject([
    { action: 'A Play', quant: 3, events: [{ hash_id: 'gala' }] },
  ]);
  await transact(shop.db, (trx) => grant(trx, `bonus:${client!.id}`, 250));
  expect((await clientOf(visitor))?.bonuses).toBe(250);
  expect((await visitor.call(ownOrdersCall, { before: null, lang: 'ru' })).orders).toMatchObject([
    { hash, state: 'paid', showings: [{ action: 'Пьеса', day: '10.03.2030', quant: 1 }] },
  ]);
});

test('own orders come a page at a time, without those that lapsed', async ({ shop }) => {
  const visitor = await shop.visitor('gala');
  await signIn(shop, visitor, email);
  await visitor.order([99]);
  shop.wait(60);
  const hashes = [];
  for (let seat = 0; seat <= ORDERS_PER_PAGE; seat++) hashes.unshift(await visitor.order([seat]));

  const first = await visitor.call(ownOrdersCall, { before: null });
  const second = await visitor.call(ownOrdersCall, { before: first.next });
  expect([...first.orders, ...second.orders].map(({ hash }) => hash)).toEqual(hashes);
  expect(second).toMatchObject({ next: null, orders: [{ state: 'unpaid' }] });
});

test('a shop without accounts mails no links', async ({ shop }) => {
  const catalog = testCatalog();
  await shop.apply({ ...catalog, shop: { ...catalog.shop, accounts: false } });
  await expect((await shop.visitor()).call(loginCall, { email })).rejects.toThrow('not-found');
});
