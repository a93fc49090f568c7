import { randomInt } from 'node:crypto';
import type { Instant } from '../clock.ts';
import type { Database, Row, Transaction } from '../database/tables.ts';
import { randomKey } from '../random-key.ts';

export type Customer = Row<'customers'>;
export type SignedInCustomer = Customer & Pick<Row<'customer_sessions'>, 'session_id'>;

/** Whom a request says it is for. Each part that it gives is only compared. */
export type CustomerClaim = Partial<Pick<Customer, 'hash_id' | 'card_code'> & { id: string }>;

/** Signing in ties a customer to the visitor's token. Nothing in a request's body can. */
export async function signedInCustomers(
  db: Database,
  visitors: readonly string[],
  now: Instant,
): Promise<Map<string, SignedInCustomer>> {
  const rows = await db
    .selectFrom('customer_sessions')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .selectAll('customers')
    .select(['visitor', 'session_id'])
    .where('visitor', 'in', visitors)
    .where('expires_at', '>', now)
    .execute();
  return new Map(rows.map(({ visitor, ...customer }) => [visitor, customer]));
}

export const signedInCustomer = async (
  db: Database,
  visitor: string,
  now: Instant,
): Promise<SignedInCustomer | undefined> =>
  (await signedInCustomers(db, [visitor], now)).get(visitor);

/** A form filled in for one customer must not land in the account of whoever signed in since. */
export function ifClaimed(
  customer: Customer | undefined,
  { id, hash_id, card_code }: CustomerClaim = {},
): Customer | undefined {
  const comparisons = [
    [id, String(customer?.id)],
    [hash_id, customer?.hash_id],
    [card_code, customer?.card_code],
  ];
  return comparisons.every(([said, real]) => !said || said === real) ? customer : undefined;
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
    .values({
      email,
      hash_id: randomKey(),
      card_code: String(randomInt(1e13, 1e14)),
      created_at: now,
    })
    .onConflict((conflict) => conflict.column('email').doUpdateSet({ email }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
