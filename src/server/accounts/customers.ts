import { randomInt } from 'node:crypto';
import type { Instant } from '../clock.ts';
import type { Database, Row, Transaction } from '../database/tables.ts';

export type Customer = Row<'customers'>;

/** Signing in ties a customer to the visitor's token. Nothing in a request's body can. */
export function signedInCustomer(
  db: Database,
  visitor: string,
  now: Instant,
): Promise<Customer | undefined> {
  return db
    .selectFrom('customer_sessions')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .selectAll('customers')
    .where('visitor', '=', visitor)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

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
