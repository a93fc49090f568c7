import type { Action } from '../../../contract/staff/access.ts';
import {
  askBankCall,
  flaggedCall,
  retryRefundCall,
  settleCall,
} from '../../../contract/staff/orders.ts';
import type { Transaction } from '../../database/tables.ts';
import { transact } from '../../database/transaction.ts';
import {
  askBankAgain,
  type FlaggedRef,
  listFlagged,
  retryRefund,
  settleOutside,
} from '../../payments/flagged.ts';
import type { Shop } from '../../shop.ts';
import type { StaffRoute } from '../access/staff-route.ts';
import { shopTimeOf } from '../shop-time.ts';
import { type Actor, record } from '../staff-log.ts';

export function flaggedRoutes(route: StaffRoute, shop: Shop): void {
  route(flaggedCall, async () => {
    const catalog = await shop.catalog();
    return (await listFlagged(shop.db)).map((one) => ({
      ...one,
      at: shopTimeOf(catalog, one.createdAt),
    }));
  });
  route(askBankCall, async (flagged, actor) => {
    const settled = await askBankAgain(shop, flagged);
    await transact(shop.db, (trx) => recordOn(trx, actor, 'ask-bank', flagged));
    return { settled };
  });
  route(retryRefundCall, ({ id }, actor) =>
    transact(shop.db, async (trx) => {
      if (!(await retryRefund(trx, id, actor.now))) return;
      await recordOn(trx, actor, 'retry-refund', { subject: 'refunds', id });
    }),
  );
  route(settleCall, (flagged, actor) =>
    transact(shop.db, async (trx) => {
      if (!(await settleOutside(trx, flagged, actor.now))) return;
      await recordOn(trx, actor, 'settle', flagged, flagged.reason);
    }),
  );
}

async function recordOn(
  trx: Transaction,
  actor: Actor,
  action: Action,
  { subject, id }: FlaggedRef,
  note = '',
): Promise<void> {
  const money = await trx
    .selectFrom(subject)
    .select(['order_id', 'amount'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await record(trx, actor, action, { ...money, note });
}
