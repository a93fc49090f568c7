import { randomInt } from 'node:crypto';
import type { Instant } from '../clock.ts';
import type { Database, Row, Transaction } from '../database/tables.ts';

export type Customer = Row<'customers'>;

/** Signing in ties a customer to the visitor's token. Nothing in a request's body can. */
export async function signedInCustomers(
  db: Database,
  visitors: readonly string[],
  now: Instant,
): Promise<Map<string, Customer>> {
  const rows = await db
    .selectFrom('customer_sessions')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .selectAll('customers')
    .select('visitor')
    .where('visitor', 'in', visitors)
    .where('expires_at', '>', now)
    .execute();
  return new Map(rows.map(({ visitor, ...customer }) => [visitor, customer]));
}

export const signedInCustomer = async (
  db: Database,
  visitor: string,
  now: Instant,
): Promise<Customer | undefined> => (await signedInCustomers(db, [visitor], now)).get(visitor);

/** An account exists as soon as something is credited to it. Its e-mail is the way in. */
export function customerWithEmail(
  trx: Transaction,
  typed: string,
  now: Instant,
): Promise<Customer> {
  const email = typed.toLowerCase();
  return trx
    .insertInto('customers')
    .values({ email, card_code: String(randomInt(1e13, 1e14)), created_at: now })
    .onConflict((conflict) => conflict.column('email').doUpdateSet({ email }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
