import { type clientInfoCall, NO_PROFILE } from '../../contract/account.ts';
import { type AnswerOf, toFlag } from '../../contract/call.ts';
import { ERROR_CODES, SUCCESS } from '../../contract/errors.ts';
import type { Language } from '../../contract/languages.ts';
import { balanceOf } from '../allowances/allowances.ts';
import { subscriptionsOf } from '../allowances/subscriptions.ts';
import type { ShopEvent } from '../catalog/catalog.ts';
import { fromJson } from '../database/columns.ts';
import { messagesIn } from '../language/messages.ts';
import { inLanguage } from '../language/text.ts';
import type { Shop } from '../shop.ts';
import { signedInCustomer } from './customers.ts';

/** Without `sessionId`, of whichever session the visitor has. */
export async function clientInfo(
  shop: Shop,
  visitor: string,
  lang: Language,
  sessionId?: string,
): Promise<AnswerOf<typeof clientInfoCall>> {
  const { db } = shop;
  const now = shop.clock();
  const catalog = await shop.catalog();
  const customer = await signedInCustomer(db, visitor, now);
  if (!customer || (sessionId !== undefined && sessionId !== customer.session_id)) {
    return {
      errorCode: ERROR_CODES['sign-in-required'],
      errorMsg: messagesIn(lang)('account.session-ended'),
      sessionId: null,
      client: null,
      subscriptions: [],
    };
  }

  const named = (event: ShopEvent) => ({
    hash_id: event.key,
    action: inLanguage(event.title, lang),
    useseatsvg: toFlag(event.seated),
  });
  const subscriptions = await subscriptionsOf(db, catalog, customer.id, now);
  return {
    errorCode: SUCCESS,
    errorMsg: '',
    sessionId: customer.session_id,
    client: {
      id: customer.id,
      hashId: customer.hash_id,
      email: customer.email,
      cardCode: customer.card_code,
      bonuses: Math.max(0, await balanceOf(db, `bonus:${customer.id}`, now)),
      ...(customer.profile ? fromJson(customer.profile) : NO_PROFILE),
    },
    subscriptions: subscriptions.map(({ id, product, visitsLeft }) => ({
      subscrit_id: id,
      ...named(product),
      quant: visitsLeft,
      events: (product.subscription?.events ?? [])
        .flatMap((key) => catalog.events.get(key) ?? [])
        .filter(({ listed }) => listed)
        .map(named),
    })),
  };
}
