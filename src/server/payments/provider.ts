import type { Language } from '../../contract/languages.ts';
import type { Currency, Money } from '../../contract/money.ts';
import type { Card } from '../database/columns.ts';
import type { PageSources } from '../http/page-policy.ts';

export interface Sum {
  readonly amount: Money;
  readonly currency: Currency;
}

export interface PaymentRequest extends Sum {
  /** The same key always gives the same payment. */
  readonly idempotencyKey: string;
  readonly orderNumber: number;
  readonly language: Language;
  /** Where the bank sends the buyer afterwards, whatever the outcome. */
  readonly returnUrl: string;
}

export type PaymentStatus =
  { readonly state: 'pending' | 'failed' } | ({ readonly state: 'succeeded' } & Sum);

export interface RefundRequest extends Sum {
  readonly idempotencyKey: string;
  readonly bankId: string;
}

export type RefundStatus = 'pending' | 'succeeded' | 'failed';

/** One way to pay at one bank. A method that throws has an unknown outcome. */
export interface PaymentProvider {
  /** Stored with payments, so it never changes. */
  readonly id: number;
  readonly protocol: string;
  readonly card: Card;
  readonly isSandbox: boolean;
  /** Other sites that the shop's pages must be allowed to frame or post to. */
  readonly pageSources?: PageSources;
  createPayment(request: PaymentRequest): Promise<{ bankId: string; bankUrl: string }>;
  paymentStatus(bankId: string): Promise<PaymentStatus>;
  /** Which payment a callback is about. Nothing else in a callback is believed. */
  bankIdInCallback(body: unknown): string | undefined;
  refund(request: RefundRequest): Promise<RefundStatus>;
  /** Undefined if the request never reached the bank. */
  refundStatus(request: RefundRequest): Promise<RefundStatus | undefined>;
}

export function providerById(providers: readonly PaymentProvider[], id: number): PaymentProvider {
  const provider = providers.find((candidate) => candidate.id === id);
  if (!provider) throw new Error(`Payment provider ${id} is not set up.`);
  return provider;
}
