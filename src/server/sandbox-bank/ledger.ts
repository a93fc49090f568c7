import { type Kysely, type Migration, sql } from 'kysely';
import type { Language } from '../../contract/languages.ts';
import type { Currency, Money } from '../../contract/money.ts';
import { type Clock, HOUR_MS, type Instant, MINUTE_MS } from '../clock.ts';
import { migrate } from '../database/open-database.ts';
import type { Database } from '../database/tables.ts';
import type { Card } from '../database/columns.ts';
import { transact } from '../database/transaction.ts';
import type { PaymentRequest, RefundRequest } from '../payments/provider.ts';
import { randomKey } from '../random-key.ts';

/** A `delayed` charge becomes paid by itself, a minute on. */
export type Decision = 'paid' | 'declined' | 'delayed';

export interface Charge {
  id: string;
  idempotency_key: string;
  state: 'open' | Decision;
  provider_id: number;
  card: Card;
  amount: Money;
  refunded: Money;
  currency: Currency;
  order_number: number;
  language: Language;
  back_path: string;
  success_path: string;
  fail_path: string;
  /** When an open charge lapses, or a delayed one is paid. */
  ends_at: Instant;
}

type SandboxTables = {
  sandbox_charges: Charge;
  sandbox_refunds: { idempotency_key: string };
};

/** As at a real bank, the page outlives the shop's hold, so money can come late. */
const CHARGE_LIFE_MS = HOUR_MS;
const DELAY_MS = MINUTE_MS;

function pathOf(address: string): string {
  const { pathname, search } = new URL(address);
  return pathname + search;
}

const firstTables: Migration = {
  async up(db) {
    await sql`create table sandbox_charges (
      id text not null primary key,
      idempotency_key text not null unique,
      state text not null,
      provider_id integer not null,
      card text not null,
      amount bigint not null,
      refunded bigint not null,
      currency text not null,
      order_number integer not null,
      language text not null,
      back_path text not null,
      success_path text not null,
      fail_path text not null,
      ends_at bigint not null
    )`.execute(db);
    await sql`create table sandbox_refunds (idempotency_key text not null primary key)`.execute(db);
  },
};

/** The sandbox bank's own books. They share the shop's database, but the shop never reads them. */
export class Ledger {
  readonly #db: Kysely<SandboxTables>;
  readonly #clock: Clock;

  private constructor(db: Database, clock: Clock) {
    this.#db = db as Kysely<any>;
    this.#clock = clock;
  }

  static async open(db: Database, clock: Clock): Promise<Ledger> {
    await migrate(db, 'sandbox_migrations', { '0001-first-tables': firstTables });
    return new Ledger(db, clock);
  }

  openCharge(way: Pick<Charge, 'provider_id' | 'card'>, request: PaymentRequest): Promise<Charge> {
    const page = {
      language: request.language,
      back_path: pathOf(request.backUrl),
      success_path: pathOf(request.successUrl),
      fail_path: pathOf(request.failUrl),
    };
    return this.#db
      .insertInto('sandbox_charges')
      .values({
        id: randomKey(),
        idempotency_key: request.idempotencyKey,
        state: 'open',
        ...way,
        amount: request.amount,
        refunded: 0,
        currency: request.currency,
        order_number: request.orderNumber,
        ends_at: this.#clock() + CHARGE_LIFE_MS,
        ...page,
      })
      .onConflict((conflict) => conflict.column('idempotency_key').doUpdateSet(page))
      .returningAll()
      .executeTakeFirstOrThrow();
  }

  async find(id: string): Promise<Charge | undefined> {
    const charge = await this.#db
      .selectFrom('sandbox_charges')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!charge || this.#clock() < charge.ends_at) return charge;
    if (charge.state === 'open') return { ...charge, state: 'declined' };
    return charge.state === 'delayed' ? { ...charge, state: 'paid' } : charge;
  }

  /** The first decision stands. */
  async decide(id: string, decision: Decision): Promise<void> {
    await this.#db
      .updateTable('sandbox_charges')
      .set({ state: decision, ends_at: this.#clock() + DELAY_MS })
      .where('id', '=', id)
      .where('state', '=', 'open')
      .where('ends_at', '>', this.#clock())
      .execute();
  }

  /** False if the charge does not hold that much. */
  refund({ idempotencyKey, bankId, amount }: RefundRequest): Promise<boolean> {
    return transact(this.#db, async (trx) => {
      const isNew = await trx
        .insertInto('sandbox_refunds')
        .values({ idempotency_key: idempotencyKey })
        .onConflict((conflict) => conflict.doNothing())
        .returningAll()
        .executeTakeFirst();
      if (!isNew) return true;
      const { numUpdatedRows } = await trx
        .updateTable('sandbox_charges')
        .set((eb) => ({ refunded: eb('refunded', '+', amount) }))
        .where('id', '=', bankId)
        .where('state', 'in', ['paid', 'delayed'])
        .where((eb) => eb(eb('refunded', '+', amount), '<=', eb.ref('amount')))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0n) return true;
      await trx
        .deleteFrom('sandbox_refunds')
        .where('idempotency_key', '=', idempotencyKey)
        .execute();
      return false;
    });
  }

  async hasRefunded(idempotencyKey: string): Promise<boolean> {
    const refund = await this.#db
      .selectFrom('sandbox_refunds')
      .selectAll()
      .where('idempotency_key', '=', idempotencyKey)
      .executeTakeFirst();
    return refund !== undefined;
  }
}
