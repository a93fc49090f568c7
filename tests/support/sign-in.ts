import { enterCall, loginCall } from '../../src/contract/account.ts';
import { PAGES } from '../../src/contract/pages.ts';
import type { TestShop } from './test-shop.ts';
import { BUYER, type Visitor } from './visitor.ts';

/** The key in the latest link that waits in the outbox. */
export async function queuedKey(shop: TestShop) {
  const { body } = await shop.db
    .selectFrom('outbox')
    .select('body')
    .where('body', 'like', `%${PAGES.enter}#%`)
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  return JSON.parse(body).link.path.split('#')[1] as string;
}

/** Signs in by the link, and returns the client info. Its letter stays in the outbox. */
export async function signIn(shop: TestShop, visitor: Visitor, email = BUYER.email) {
  await visitor.call(loginCall, { email });
  return visitor.call(enterCall, { key: await queuedKey(shop), lang: 'en' });
}
