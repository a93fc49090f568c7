import type { AnswerOf, RequestOf } from '../../contract/call.ts';
import { BONUS } from '../../contract/discount.ts';
import {
  customerCall,
  loadBonusesCall,
  loadSubscriptionCall,
} from '../../contract/staff/office.ts';
import { customerWithEmail } from '../accounts/customers.ts';
import { balanceOf, grant } from '../allowances/allowances.ts';
import { addSubscription, subscriptionsOf } from '../allowances/subscriptions.ts';
import { transact } from '../database/transaction.ts';
import { bonusAllowance } from '../discounts/bonuses.ts';
import { inLanguage } from '../language/text.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import type { StaffRoute } from './access/staff-route.ts';
import { type Actor, record } from './staff-log.ts';
import { validEmail } from './valid-email.ts';

export function customerRoutes(route: StaffRoute, shop: Shop): void {
  route(customerCall, (request) => describeCustomer(shop, request));
  route(loadBonusesCall, (request, actor) => loadBonuses(shop, actor, request));
  route(loadSubscriptionCall, (request, actor) => loadSubscription(shop, actor, request));
}

async function describeCustomer(
  { db, clock, catalog: readCatalog }: Shop,
  { email, lang }: RequestOf<typeof customerCall>,
): Promise<AnswerOf<typeof customerCall>> {
  const catalog = await readCatalog();
  const customer = await db
    .selectFrom('customers')
    .select('id')
    .where('email', '=', validEmail(email).toLowerCase())
    .executeTakeFirst();
  const owned = customer ? await subscriptionsOf(db, catalog, customer.id, clock()) : [];
  return {
    exists: customer !== undefined,
    bonuses: customer ? await balanceOf(db, bonusAllowance(customer.id), clock()) : 0,
    subscriptions: owned.map(({ id, product, visitsLeft }) => {
      return { id, title: inLanguage(product.title, lang), visitsLeft };
    }),
    products: [...catalog.events.values()].flatMap(({ id, title, subscription }) =>
      subscription ? { id, title: inLanguage(title, lang), visits: subscription.visits } : [],
    ),
  };
}

function loadBonuses(
  { db }: Shop,
  actor: Actor,
  { key, email, count, reason }: RequestOf<typeof loadBonusesCall>,
): Promise<void> {
  const amount = count * BONUS;
  const details = { request_key: key, amount, note: `${validEmail(email)}: ${reason}` };
  return transact(db, async (trx) => {
    if (!(await record(trx, actor, 'load-bonuses', details))) return;
    const { id } = await customerWithEmail(trx, email, actor.now);
    await grant(trx, bonusAllowance(id), amount);
  });
}

async function loadSubscription(
  shop: Shop,
  actor: Actor,
  { key, email, productId, reason }: RequestOf<typeof loadSubscriptionCall>,
): Promise<void> {
  const product = [...(await shop.catalog()).events.values()].find(({ id }) => id === productId);
  if (!product?.subscription) throw new Refusal('not-found');
  const details = { request_key: key, note: `${validEmail(email)}, ${product.key}: ${reason}` };
  await transact(shop.db, async (trx) => {
    if (!(await record(trx, actor, 'load-subscription', details))) return;
    const { id } = await customerWithEmail(trx, email, actor.now);
    await addSubscription(trx, { customerId: id }, product, actor.now);
  });
}
