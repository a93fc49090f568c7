import type { Generated, Kysely, Selectable, Transaction as KyselyTransaction } from 'kysely';
import type { Language } from '../../contract/languages.ts';
import type { Currency, Money } from '../../contract/money.ts';
import type { Instant } from '../clock.ts';

export type Database = Kysely<Tables>;
export type Transaction = KyselyTransaction<Tables>;
export type Row<Name extends keyof Tables> = Selectable<Tables[Name]>;

/** SQLite has no booleans. */
type Bit = 0 | 1;

/** JSON text that remembers what it holds. Queries never look inside it. */
export type Json<Value = any> = string & { readonly holds?: Value };
export const toJson = <Value>(value: Value): Json<Value> => JSON.stringify(value);
export const fromJson = <Value>(json: Json<Value>): Value => JSON.parse(json);

export type Card = 'bank' | 'youth';
export type OrderState = 'unpaid' | 'paid' | 'expired' | 'replaced';
export type PaymentState = 'pending' | 'succeeded' | 'failed';
export type RefundState = 'pending' | 'succeeded' | 'flagged';

interface Claim {
  showing_id: number;
  seat_id: number;
  visitor: string;
  /** Null while the place is in a cart. */
  order_id: number | null;
  held_until: Instant;
}

export interface Tables {
  /** One row. */
  shop: { token_secret: string; catalog_version: number; details: Json | null };
  halls: { hash: string; layout: Json };
  hall_files: { hall_hash: string; name: string; identity: Buffer; br: Buffer; gzip: Buffer };
  venues: { key: string; details: Json };
  events: {
    id: Generated<number>;
    key: string;
    venue_key: string;
    listed: Bit;
    position: number;
    details: Json;
  };
  showings: {
    id: Generated<number>;
    event_id: number;
    key: string;
    hall_hash: string;
    starts_at: Instant;
    listed: Bit;
    prices: Json;
  };
  stocks: { showing_id: number; version: number };
  seat_claims: Claim & { version: number };
  counters: { showing_id: number; seat_id: number; capacity: number; used: number };
  counter_claims: Claim & { quantity: number };
  orders: {
    id: Generated<number>;
    hash: string;
    state: OrderState;
    visitor: string;
    /** Equal for requests that ask for the same thing. */
    fingerprint: string;
    language: Language;
    buyer_name: string;
    buyer_phone: string;
    buyer_email: string;
    consents: Json<number[]>;
    card: Card;
    total: Money;
    currency: Currency;
    created_at: Instant;
    expires_at: Instant;
  };
  tickets: {
    id: Generated<number>;
    order_id: number;
    showing_id: number;
    seat_id: number;
    labels: Json;
    price: Money;
    fee: Money;
    /** What the door scans, and what the ticket's own link holds. Null until paid for. */
    code: string | null;
    hash: string | null;
  };
  payments: {
    id: Generated<number>;
    order_id: number;
    state: PaymentState;
    provider_id: number;
    idempotency_key: string;
    amount: Money;
    currency: Currency;
    /** The bank's name for the payment and its page. Null until the bank has answered. */
    bank_id: string | null;
    bank_url: string | null;
    created_at: Instant;
    check_at: Instant;
  };
  refunds: {
    id: Generated<number>;
    order_id: number;
    payment_id: number;
    state: RefundState;
    reason: string;
    amount: Money;
    currency: Currency;
    created_at: Instant;
  };
  audit: {
    id: Generated<number>;
    at: Instant;
    subject: string;
    subject_id: number;
    move: string;
    state: string;
  };
  outbox: {
    id: Generated<number>;
    kind: string;
    idempotency_key: string;
    body: Json;
    attempts: number;
    created_at: Instant;
    /** Null once the job is closed. */
    run_at: Instant | null;
  };
}
