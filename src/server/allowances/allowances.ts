import type { Instant } from '../clock.ts';
import type { Database, Transaction } from '../database/tables.ts';
import { RELEASED } from '../inventory/stock.ts';

/**
 * Anything limited that an order uses, apart from places. As with places, an unpaid order holds its
 * share until its deadline, and a paid one until `SOLD`.
 */
export type AllowanceKey = `${'promo' | 'bonus' | 'subscription' | 'youth-card'}:${string}`;

export const subscriptionAllowance = (id: number): AllowanceKey => `subscription:${id}`;

export interface Use {
  readonly key: AllowanceKey;
  readonly orderId: number;
  readonly amount: number;
  readonly until: Instant;
  /** Replaces the amount granted, for a limit that the catalog sets. */
  readonly limit?: number;
}

/** Sets how much the order uses. False, with nothing used, if too little is left. */
export async function drawOn(trx: Transaction, use: Use, now: Instant): Promise<boolean> {
  const { key, orderId, amount, until, limit } = use;
  const granted = await lock(trx, key, limit);
  if ((await usedOf(trx, key, now, orderId)) + amount > granted) return false;
  const held = { amount, held_until: until };
  await trx
    .insertInto('allowance_uses')
    .values({ key, order_id: orderId, ...held })
    .onConflict((conflict) => conflict.columns(['key', 'order_id']).doUpdateSet(held))
    .execute();
  return true;
}

/** Takes again all that the order used, as others may have had it since. On false, roll back. */
export async function retakeAllowances(
  trx: Transaction,
  orderId: number,
  until: Instant,
  now: Instant,
): Promise<boolean> {
  const uses = await trx
    .selectFrom('allowance_uses')
    .select(['key', 'amount'])
    .where('order_id', '=', orderId)
    .where('amount', '>', 0)
    .orderBy('key')
    .execute();
  for (const { key, amount } of uses) {
    const use = { key: key as AllowanceKey, orderId, amount, until };
    if (!(await drawOn(trx, use, now))) return false;
  }
  return true;
}

/** The rows stay, since late money may yet retake them. */
export async function releaseAllowances(trx: Transaction, orderId: number): Promise<void> {
  await trx
    .updateTable('allowance_uses')
    .set({ held_until: RELEASED })
    .where('order_id', '=', orderId)
    .execute();
}

/** Returns part of what an order used of one kind of allowance, or all of it. */
export async function giveBack(
  trx: Transaction,
  orderId: number,
  kind: AllowanceKey extends `${infer Kind}:${string}` ? Kind : never,
  amount?: number,
): Promise<void> {
  await trx
    .updateTable('allowance_uses')
    .set((eb) => ({ amount: amount === undefined ? 0 : eb('amount', '-', amount) }))
    .where('order_id', '=', orderId)
    .where('key', 'like', `${kind}:%`)
    .execute();
}

export async function grant(trx: Transaction, key: AllowanceKey, amount: number): Promise<void> {
  await lock(trx, key, (await lock(trx, key)) + amount);
}

/** Takes back up to `amount` of what has not been used, and returns how much that was. */
export async function withdraw(
  trx: Transaction,
  key: AllowanceKey,
  amount: number,
  now: Instant,
): Promise<number> {
  const granted = await lock(trx, key);
  const taken = Math.max(0, Math.min(amount, granted - (await usedOf(trx, key, now))));
  await lock(trx, key, granted - taken);
  return taken;
}

export async function balanceOf(db: Database, key: AllowanceKey, now: Instant): Promise<number> {
  const allowance = await db
    .selectFrom('allowances')
    .select('granted')
    .where('key', '=', key)
    .executeTakeFirst();
  return allowance ? allowance.granted - (await usedOf(db, key, now)) : 0;
}

/** Returns the amount granted, after setting it if one is given. */
async function lock(trx: Transaction, key: AllowanceKey, granted?: number): Promise<number> {
  const row = await trx
    .insertInto('allowances')
    .values({ key, granted: granted ?? 0 })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet((eb) => ({ granted: granted ?? eb.ref('allowances.granted') })),
    )
    .returning('granted')
    .executeTakeFirstOrThrow();
  return row.granted;
}

async function usedOf(db: Database, key: string, now: Instant, exceptOrder = 0): Promise<number> {
  const { used } = await db
    .selectFrom('allowance_uses')
    .select(({ fn }) => fn.sum<number | null>('amount').as('used'))
    .where('key', '=', key)
    .where('held_until', '>', now)
    .where('order_id', '!=', exceptOrder)
    .executeTakeFirstOrThrow();
  return used ?? 0;
}
