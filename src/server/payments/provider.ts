import type { IncomingHttpHeaders } from 'node:http';
import type { Language } from '../../contract/languages.ts';
import type { Currency, Money } from '../../contract/money.ts';
import type { Instant } from '../clock.ts';
import type { Card } from '../database/columns.ts';
import type { PageSources } from '../http/page-policy.ts';

export interface Sum {
  readonly amount: Money;
  readonly currency: Currency;
}

/** Its lines add up to the payment or the refund that it goes with. */
export interface Receipt {
  readonly email: string;
  readonly lines: readonly ReceiptLine[];
}

export interface ReceiptLine {
  readonly name: string;
  /** Of one. Never zero. */
  readonly price: Money;
  readonly quantity: number;
}

/** Where a bank sends the buyer afterwards. Arriving at one proves nothing. */
export interface ReturnAddresses {
  /** For a buyer who turns back. */
  readonly backUrl: string;
  /** Also for a bank that takes one address whatever the outcome. */
  readonly successUrl: string;
  readonly failUrl: string;
}

export interface PaymentRequest extends Sum, ReturnAddresses {
  readonly idempotencyKey: string;
  readonly orderNumber: number;
  readonly language: Language;
  readonly receipt: Receipt;
  readonly createdAt: Instant;
  /** When the order's hold ends. */
  readonly payBy: Instant;
}

/** What the browser must do for the buyer to pay. */
export type Checkout =
  | { readonly kind: 'redirect'; readonly url: string }
  | { readonly kind: 'form'; readonly url: string; readonly fields: Record<string, string> }
  | { readonly kind: 'qr'; readonly url: string }
  | ({
      readonly kind: 'wallet';
      readonly url: string;
      readonly invoiceId: string;
      readonly backUrl: string;
    } & Partial<ReturnAddresses>);

/** `verifying`: the buyer has done their part. `unclear`: money has moved that the shop did not move. */
export type PaymentStatus =
  | { readonly state: 'pending' | 'verifying' | 'failed' | 'unclear' }
  | ({ readonly state: 'succeeded' } & Sum);

export interface RefundRequest extends Sum {
  /** The same key never pays out twice. */
  readonly idempotencyKey: string;
  readonly bankId: string;
  /** Absent when the whole payment goes back. */
  readonly receipt?: Receipt;
}

/** `failed` only when the bank has it on record that this key's refund will never be paid. */
export type RefundStatus = 'pending' | 'succeeded' | 'failed';

export interface Callback {
  /** Exactly as it was sent, since a signature covers the bytes. */
  readonly body: string;
  readonly headers: IncomingHttpHeaders;
}

/** One way to pay at one bank. A method that throws has an unknown outcome. */
export interface PaymentProvider {
  /** Stored with payments, so it never changes. */
  readonly id: number;
  /** The bank. All its ways to pay can share one address for callbacks. */
  readonly protocol: 'sandbox' | 'yookassa' | 'sber' | 'stripe';
  readonly way: Checkout['kind'];
  readonly card: Card;
  /** What buyers know it as. */
  readonly label: 'bank-card' | 'youth-card' | 'card-form' | 'sbp' | 'wallet' | 'sberpay';
  readonly isSandbox: boolean;
  /** Other sites that the shop's pages must be allowed to frame or post to. */
  readonly pageSources?: PageSources;
  accepts(sum: Sum): boolean;
  /** May be repeated. Of several answers the buyer is given only one, so the rest stay unpaid. */
  createPayment(request: PaymentRequest): Promise<{ bankId: string; checkout: Checkout }>;
  paymentStatus(bankId: string): Promise<PaymentStatus>;
  /** Closes the payment's page, so that money cannot come late. */
  cancelPayment?(bankId: string): Promise<void>;
  /**
   * Which payment a callback is about, if any. Nothing else in it is believed. Throws at once if it is
   * malformed or forged, and gives a promise if the bank has to be asked.
   */
  bankIdInCallback(callback: Callback): string | undefined | Promise<string | undefined>;
  refund(request: RefundRequest): Promise<RefundStatus>;
  /** Undefined if the bank has no such refund. Only a bank whose keys never lapse may go without. */
  refundStatus?(request: RefundRequest): Promise<RefundStatus | undefined>;
  /** All that has gone back of a payment, also from the bank's own dashboard if it has one. */
  refundedSum?(bankId: string): Promise<Money>;
}

export function providerById(providers: readonly PaymentProvider[], id: number): PaymentProvider {
  const provider = providers.find((candidate) => candidate.id === id);
  if (!provider) throw new Error(`Payment provider ${id} is not set up.`);
  return provider;
}

/** Each card has providers of its own, so the youth card never mixes with a bank card. */
export function providersFor(
  providers: readonly PaymentProvider[],
  { card, total, currency }: { card: Card; total: Money; currency: Currency },
): PaymentProvider[] {
  return providers.filter((p) => p.card === card && p.accepts({ amount: total, currency }));
}
