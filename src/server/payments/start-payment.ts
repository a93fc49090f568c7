import type { Language } from '../../contract/languages.ts';
import { recordCreation } from '../audit/transitions.ts';
import type { Row } from '../database/tables.ts';
import { transact } from '../database/transaction.ts';
import { awaitsPayment, type Order, orderByHash } from '../orders/order.ts';
import { randomKey } from '../random-key.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { CHECK_INTERVAL_MS, checkPaymentsOfOrder } from './check-payment.ts';
import type { PaymentProvider } from './provider.ts';

export interface PayRequest {
  readonly hash: string;
  readonly providerId: number;
  readonly language: Language;
  /** The shop's address as the buyer knows it. */
  readonly origin: string;
}

/** Returns the address of the bank's page. While an attempt is open, a repeat gives the same one. */
export async function startPayment(shop: Shop, request: PayRequest): Promise<string> {
  const { hash, language } = request;
  // Without the bank's word on earlier attempts, a new one could charge the buyer twice.
  if (!(await checkPaymentsOfOrder(shop, hash))) throw new Refusal('payment-error');
  const order = await orderByHash(shop.db, hash);
  const provider = chooseProvider(shop, order, request.providerId);
  const payment = await openAttempt(shop, order, provider);
  if (payment.bank_url) return payment.bank_url;

  const { bankId, bankUrl } = await provider
    .createPayment({
      idempotencyKey: payment.idempotency_key,
      amount: payment.amount,
      currency: payment.currency,
      orderNumber: order.id,
      language,
      returnUrl: new URL(`/order/${hash}?lang=${language}`, request.origin).href,
    })
    .catch((err: unknown) => {
      shop.log.warn({ err, payment: payment.id }, 'The bank did not open a payment');
      throw new Refusal('payment-error');
    });
  await shop.db
    .updateTable('payments')
    .set({ bank_id: bankId, bank_url: bankUrl })
    .where('id', '=', payment.id)
    .execute();
  return bankUrl;
}

function chooseProvider({ providers }: Shop, order: Order, id: number): PaymentProvider {
  const suitable = providers.filter(({ card }) => card === order.card);
  const provider = suitable.find((candidate) => candidate.id === id);
  if (!provider) throw new Refusal(suitable.length === 0 ? 'no-bank' : 'unknown-bank');
  return provider;
}

/** The attempt and its key are stored before the bank hears of them. */
function openAttempt(
  shop: Shop,
  { id }: Order,
  provider: PaymentProvider,
): Promise<Row<'payments'>> {
  return transact(shop.db, async (trx) => {
    // This write changes nothing but locks the order, against repeats and against being paid.
    const order = await trx
      .updateTable('orders')
      .set((eb) => ({ state: eb.ref('state') }))
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    const now = shop.clock();
    if (!awaitsPayment(order, now)) throw new Refusal('order-not-payable');
    if (order.awaits_names) throw new Refusal('names-required');

    const attempt = {
      order_id: id,
      state: 'pending',
      provider_id: provider.id,
      amount: order.total,
    } as const;
    const open = await trx
      .selectFrom('payments')
      .selectAll()
      .where((eb) => eb.and(attempt))
      .executeTakeFirst();
    if (open) return open;

    const payment = await trx
      .insertInto('payments')
      .values({
        ...attempt,
        currency: order.currency,
        idempotency_key: randomKey(),
        created_at: now,
        check_at: now + CHECK_INTERVAL_MS,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordCreation(trx, 'payments', payment);
    return payment;
  });
}
