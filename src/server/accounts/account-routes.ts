import {
  clientInfoCall,
  enterCall,
  loginCall,
  logoutCall,
  ownOrdersCall,
  type Profile,
  profileCall,
  registerCall,
} from '../../contract/account.ts';
import { SUCCESS } from '../../contract/errors.ts';
import { checkEmail, checkProfile, tidyProfile } from '../../contract/profile.ts';
import { toJson } from '../database/columns.ts';
import type { Route } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { clientInfo } from './client-info.ts';
import { type Customer, signedInCustomer } from './customers.ts';
import { ownOrders } from './own-orders.ts';
import { enterByLink, mailLink, signOut } from './sign-in.ts';

export const SIGN_INS_PER_NETWORK = 60;

const LIMITED = { rateLimit: SIGN_INS_PER_NETWORK };
const DONE = { errorCode: SUCCESS } as const;

export function accountRoutes(route: Route, shop: Shop): void {
  async function requireAccounts(): Promise<void> {
    if ((await shop.catalog()).shop.accounts === false) throw new Refusal('not-found');
  }

  async function validProfile(typed: Profile): Promise<Profile> {
    const [field] = Object.keys(checkProfile(typed, (await shop.catalog()).shop.phoneInput));
    if (field) throw new Refusal('invalid-buyer', { field });
    return tidyProfile(typed);
  }

  async function customerOf(visitor: string): Promise<Customer> {
    const customer = await signedInCustomer(shop.db, visitor, shop.clock());
    if (!customer) throw new Refusal('sign-in-required');
    return customer;
  }

  route(
    loginCall,
    async ({ email, lang }) => {
      await requireAccounts();
      await mailLink(shop, validEmail(email), lang);
      return DONE;
    },
    LIMITED,
  );
  route(
    registerCall,
    async ({ email, lang, ...profile }) => {
      await requireAccounts();
      await mailLink(shop, validEmail(email), lang, await validProfile(profile));
      return DONE;
    },
    LIMITED,
  );
  route(
    enterCall,
    async ({ key, lang }, { visitor }) => {
      await enterByLink(shop, visitor, key);
      return clientInfo(shop, visitor, lang);
    },
    LIMITED,
  );
  route(clientInfoCall, ({ lang, sessionId }, { visitor }) =>
    clientInfo(shop, visitor, lang, sessionId),
  );
  route(profileCall, async ({ lang, ...profile }, { visitor }) => {
    const { id } = await customerOf(visitor);
    await shop.db
      .updateTable('customers')
      .set({ profile: toJson(await validProfile(profile)) })
      .where('id', '=', id)
      .execute();
    return clientInfo(shop, visitor, lang);
  });
  route(ownOrdersCall, async (request, { visitor }) =>
    ownOrders(shop, await customerOf(visitor), request),
  );
  route(logoutCall, async ({ sessionId }, { visitor }) => {
    await signOut(shop, visitor, sessionId);
    return DONE;
  });
}

function validEmail(typed: string): string {
  if (checkEmail(typed)) throw new Refusal('invalid-buyer', { field: 'email' });
  return typed.trim().toLowerCase();
}
