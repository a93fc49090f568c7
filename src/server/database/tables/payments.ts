import type { Generated } from 'kysely';
import type { Currency, Money } from '../../../contract/money.ts';
import type { Flagged } from '../../../contract/staff/orders.ts';
import type { Instant } from '../../clock.ts';
import type { Json } from '../columns.ts';

/** `succeeded` money bought the order. `surplus` money came late or twice, and goes back whole. */
export type PaymentState =
  'pending' | 'verifying' | 'succeeded' | 'surplus' | 'failed' | 'flagged' | 'closed';
export type RefundState = 'pending' | 'succeeded' | 'flagged';

/** Why a payment or a refund needs a person. */
export type Problem = Flagged['problem'];

export interface PaymentsTables {
  payments: {
    id: Generated<number>;
    order_id: number;
    state: PaymentState;
    provider_id: number;
    idempotency_key: string;
    /** What was asked for and then, from `taken_at`, what the bank took. */
    amount: Money;
    currency: Currency;
    /** The sum of the shop's own refunds of it, sent or not. */
    refunded: Generated<Money>;
    /** The bank's name for the payment, and how the buyer pays it. Null until the bank answers. */
    bank_id: string | null;
    checkout: Json | null;
    problem: Problem | null;
    created_at: Instant;
    taken_at: Instant | null;
    /** When to ask the bank next. Null once there is nothing left to learn. */
    check_at: Instant | null;
  };
  refunds: {
    id: Generated<number>;
    order_id: number;
    payment_id: number;
    state: RefundState;
    reason: string;
    amount: Money;
    currency: Currency;
    /** Replaced only after the bank has said that the refund with this key failed. */
    idempotency_key: string;
    /** Null when the whole payment goes back, which needs no receipt. */
    receipt: Json | null;
    problem: Problem | null;
    created_at: Instant;
  };
}
