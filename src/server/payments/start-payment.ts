import type { Language } from '../../contract/languages.ts';
import { RETURN_STATE } from '../../contract/payment.ts';
import { recordCreation, transition } from '../audit/transitions.ts';
import { fromJson, toJson } from '../database/columns.ts';
import { transact } from '../database/transaction.ts';
import { lockOrder } from '../orders/locked-order.ts';
import { awaitsPayment, type Order, orderByHash } from '../orders/order.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkPaymentsOfOrder } from './check-payment.ts';
import { isOpen, type Payment, paymentById, paymentsOf } from './payment.ts';
import {
  type Checkout,
  type PaymentProvider,
  providersFor,
  type Receipt,
  type ReturnAddresses,
} from './provider.ts';
import { orderReceipt } from './receipt.ts';
import { nextCheckAt } from './reconcile.ts';

export interface PayRequest {
  readonly hash: string;
  readonly providerId: number;
  readonly language: Language;
  /** The shop's address as the buyer knows it. */
  readonly origin: string;
}

interface Attempt {
  readonly order: Order;
  readonly provider: PaymentProvider;
  readonly payment: Payment;
  readonly receipt: Receipt;
}

/** While an attempt is open, a repeat gives the same checkout. */
export async function startPayment(shop: Shop, request: PayRequest): Promise<Checkout> {
  // Without the bank's word on earlier attempts, a new one could charge the buyer twice.
  if (!(await checkPaymentsOfOrder(shop, request.hash))) throw new Refusal('payment-error');
  const attempt = await openAttempt(shop, request);
  const { checkout } = attempt.payment.checkout
    ? attempt.payment
    : await register(shop, attempt, request);
  if (!checkout) throw new Refusal('payment-error');
  return fromJson<Checkout>(checkout);
}

/** The attempt and its key are stored before the bank hears of them. */
async function openAttempt(shop: Shop, { hash, providerId }: PayRequest): Promise<Attempt> {
  const { id } = await orderByHash(shop.db, hash);
  const catalog = await shop.catalog();
  return transact(shop.db, async (trx) => {
    const order = await lockOrder(trx, id);
    const now = shop.clock();
    const open = (await paymentsOf(trx, id)).filter(isOpen);
    if (!awaitsPayment(order, now) || open.some(({ state }) => state === 'verifying')) {
      throw new Refusal('order-not-payable');
    }
    if (order.awaits_names) throw new Refusal('names-required');
    const provider = chooseProvider(shop, order, providerId);
    const receipt = await orderReceipt(trx, catalog, order);

    const same = open.find((p) => p.provider_id === provider.id && p.amount === order.total);
    if (same) return { order, provider, receipt, payment: same };
    const payment = await trx
      .insertInto('payments')
      .values({
        order_id: id,
        state: 'pending',
        provider_id: provider.id,
        amount: order.total,
        currency: order.currency,
        idempotency_key: randomKey(),
        created_at: now,
        check_at: nextCheckAt({ created_at: now }, now),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordCreation(trx, 'payments', payment);
    return { order, provider, receipt, payment };
  });
}

function chooseProvider({ providers }: Shop, order: Order, id: number): PaymentProvider {
  const suitable = providersFor(providers, order);
  const provider = suitable.find((candidate) => candidate.id === id);
  if (!provider) throw new Refusal(suitable.length === 0 ? 'no-bank' : 'unknown-bank');
  return provider;
}

/**
 * Of several requests at once, the first to hear from the bank decides. If that is a failure, the
 * attempt is given up: nobody has seen its page, so it cannot be paid, and the next has a fresh key.
 */
async function register(shop: Shop, attempt: Attempt, request: PayRequest): Promise<Payment> {
  const { order, provider, payment, receipt } = attempt;
  const opened = await provider
    .createPayment({
      idempotencyKey: payment.idempotency_key,
      amount: payment.amount,
      currency: payment.currency,
      orderNumber: order.id,
      language: request.language,
      receipt,
      createdAt: payment.created_at,
      payBy: order.expires_at,
      ...returnAddresses(request),
    })
    .catch((err: unknown) =>
      shop.log.warn({ err, payment: payment.id }, 'The bank did not open a payment'),
    );

  return transact(shop.db, async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable('payments')
      .set(
        opened ? { bank_id: opened.bankId, checkout: toJson(opened.checkout) } : { check_at: null },
      )
      .where('id', '=', payment.id)
      .where('state', '=', 'pending')
      .where('bank_id', 'is', null)
      .executeTakeFirstOrThrow();
    if (!opened && numUpdatedRows > 0n) {
      await transition(trx, 'payments', payment.id, 'fail', shop.clock());
    }
    return paymentById(trx, payment.id);
  });
}

function returnAddresses({ origin, hash, language }: PayRequest): ReturnAddresses {
  const backUrl = new URL(`/order/${hash}?lang=${language}`, origin).href;
  return {
    backUrl,
    successUrl: `${backUrl}&state=${RETURN_STATE.success}`,
    failUrl: new URL(`/order/declined/${hash}?lang=${language}`, origin).href,
  };
}
