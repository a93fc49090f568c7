import { DAY_MS, HOUR_MS, type Instant, MINUTE_MS } from '../clock.ts';
import type { Database } from '../database/tables.ts';
import { awaitsPayment, orderById } from '../orders/order.ts';
import type { Shop } from '../shop.ts';
import { inShortRun } from '../short-run.ts';
import { checkPayment, flagPayment } from './check-payment.ts';
import type { Payment } from './payment.ts';
import { providerById } from './provider.ts';

const FLAG_AFTER_MS = DAY_MS;
/** Enough to keep up with a rush of buyers, and too few to trip a bank's rate limit. */
const CHECKS_AT_ONCE = 4;

/** Every minute while a bank's page may be open, and rarely after that. */
export const nextCheckAt = ({ created_at }: Pick<Payment, 'created_at'>, now: Instant): Instant =>
  now + (now < created_at + HOUR_MS ? MINUTE_MS : 15 * MINUTE_MS);

/** Asks about the payments whose callback never came. Of several servers, one takes each. */
export async function reconcilePayments(shop: Shop): Promise<void> {
  const due = await shop.db
    .selectFrom('payments')
    .selectAll()
    .where('check_at', '<=', shop.clock())
    .orderBy('check_at')
    .limit(200)
    .execute();
  const queue = inShortRun(due, shop.clock);
  const work = async (): Promise<void> => {
    for (const payment of queue) await reconcile(shop, payment);
  };
  await Promise.all(Array.from({ length: CHECKS_AT_ONCE }, work));
}

async function reconcile(shop: Shop, payment: Payment): Promise<void> {
  const now = shop.clock();
  const booked = { ...payment, check_at: nextCheckAt(payment, now) };
  if (!(await moveCheck(shop.db, payment, booked.check_at))) return;

  const state = await checkPayment(shop, payment);
  const isOverdue = now >= payment.created_at + FLAG_AFTER_MS;
  if (state === 'failed' && payment.state === 'failed') {
    await moveCheck(shop.db, booked, null);
  } else if (isOverdue && state !== 'failed') {
    await flagPayment(shop, payment, state ? 'unfinished' : 'no-answer');
  } else if (state === 'pending') {
    await cancelIfUseless(shop, payment).catch((err: unknown) =>
      shop.log.warn({ err, payment: payment.id }, 'A payment could not be cancelled'),
    );
  }
}

/** False if another server moved it first. */
async function moveCheck(db: Database, payment: Payment, to: Instant | null): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('payments')
    .set({ check_at: to })
    .where('id', '=', payment.id)
    .where('check_at', '=', payment.check_at)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** The next check learns whether it worked, as the buyer may just have paid. */
async function cancelIfUseless(shop: Shop, payment: Payment): Promise<void> {
  const provider = providerById(shop.providers, payment.provider_id);
  if (!provider.cancelPayment || !payment.bank_id) return;
  const order = await orderById(shop.db, payment.order_id);
  if (!awaitsPayment(order, shop.clock()) || order.total !== payment.amount) {
    await provider.cancelPayment(payment.bank_id);
  }
}
