import type { Generated } from 'kysely';
import type { Currency, Money } from '../../../contract/money.ts';
import type { Instant } from '../../clock.ts';

export type PaymentState = 'pending' | 'succeeded' | 'failed';
export type RefundState = 'pending' | 'succeeded' | 'flagged';

export interface PaymentsTables {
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
}
