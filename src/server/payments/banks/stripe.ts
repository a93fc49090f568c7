import Stripe from 'stripe';
import { CURRENCIES } from '../../../contract/money.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../clock.ts';
import { messagesIn } from '../../language/messages.ts';
import type { Environment } from '../../settings.ts';
import type { PaymentProvider, PaymentRequest, PaymentStatus, RefundStatus } from '../provider.ts';
import { BANK_TIMEOUT_MS } from './bank-http.ts';
import { apiOriginIn, credentialsIn, waysIn } from './bank-settings.ts';

/** Fifty cents. In other currencies the floor follows the exchange rate, and Stripe has the say. */
const MIN_AMOUNT = 50;
/** Stripe allows 30 minutes to 24 hours. The shop closes the page itself when the hold ends. */
const MIN_LIFE_MS = 31 * MINUTE_MS;
const MAX_LIFE_MS = 23 * HOUR_MS;
const LOCALES = { ru: 'ru', en: 'en', kz: 'auto', ch: 'zh' } as const;

/** The youth card is a Mir card, which Stripe does not take. */
export function stripeProviders(env: Environment): PaymentProvider[] {
  const account = credentialsIn(env, 'STRIPE', ['SECRET_KEY', 'WEBHOOK_SECRET']);
  if (!account) return [];
  const [secretKey, webhookSecret] = account;
  const api = new URL(apiOriginIn(env, 'STRIPE_API_URL', 'https://api.stripe.com'));
  const stripe = new Stripe(secretKey, {
    host: api.hostname,
    port: api.port || undefined,
    protocol: api.protocol === 'http:' ? 'http' : 'https',
    timeout: BANK_TIMEOUT_MS,
    // The shop repeats its requests itself, across restarts too.
    maxNetworkRetries: 0,
    telemetry: false,
  });
  return [provider(stripe, webhookSecret, waysIn(env, 'STRIPE_WAYS', ['card']).has('card'))];
}

function provider(stripe: Stripe, webhookSecret: string, isOffered: boolean): PaymentProvider {
  const { sessions } = stripe.checkout;
  const intentOf = async (id: string): Promise<string> =>
    (await sessions.retrieve(id)).payment_intent as string;
  const sessionOf = async (payment_intent: string): Promise<string | undefined> =>
    (await sessions.list({ payment_intent })).data.at(0)?.id;
  async function* refundsOf(id: string): AsyncGenerator<Stripe.Refund> {
    yield* stripe.refunds.list({ payment_intent: await intentOf(id), limit: 100 });
  }

  return {
    id: 30,
    protocol: 'stripe',
    way: 'redirect',
    card: 'bank',
    label: 'bank-card',
    isSandbox: false,
    accepts: ({ amount }) => isOffered && amount >= MIN_AMOUNT,

    async createPayment(request) {
      const { idempotencyKey } = request;
      const { id, url } = await sessions.create(sessionFor(request), { idempotencyKey });
      if (!url) throw new Error('Stripe gave a session that is no longer open.');
      return { bankId: id, checkout: { kind: 'redirect', url } };
    },

    paymentStatus: async (id) =>
      statusOf(await sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] })),

    async cancelPayment(id) {
      await sessions.expire(id);
    },

    bankIdInCallback({ body, headers }) {
      const signature = headers['stripe-signature'] ?? '';
      const { object } = stripe.webhooks.constructEvent(body, signature, webhookSecret).data;
      if (object.object === 'checkout.session') return object.id;
      const intent =
        (object.object === 'refund' || object.object === 'charge') && object.payment_intent;
      return typeof intent === 'string' ? sessionOf(intent) : undefined;
    },

    async refund({ bankId, amount, idempotencyKey }) {
      const refund = {
        payment_intent: await intentOf(bankId),
        amount,
        metadata: { idempotencyKey },
      };
      return refundStatusOf(await stripe.refunds.create(refund, { idempotencyKey }));
    },

    async refundStatus({ bankId, idempotencyKey }) {
      for await (const refund of refundsOf(bankId)) {
        if (refund.metadata?.idempotencyKey === idempotencyKey) return refundStatusOf(refund);
      }
      return undefined;
    },

    async refundedSum(bankId) {
      let sum = 0;
      for await (const refund of refundsOf(bankId)) {
        if (refundStatusOf(refund) !== 'failed') sum += refund.amount;
      }
      return sum;
    },
  };
}

function sessionFor(request: PaymentRequest): Stripe.Checkout.SessionCreateParams {
  const { orderNumber, language, createdAt, payBy } = request;
  const life = Math.min(Math.max(payBy - createdAt, MIN_LIFE_MS), MAX_LIFE_MS);
  const price = {
    currency: request.currency.toLowerCase(),
    unit_amount: request.amount,
    product_data: { name: messagesIn(language)('bank.order', { number: orderNumber }) },
  };
  return {
    mode: 'payment',
    // Other methods can take days, and seats cannot wait for them.
    allowed_payment_method_types: ['card'],
    line_items: [{ quantity: 1, price_data: price }],
    client_reference_id: String(orderNumber),
    locale: LOCALES[language],
    success_url: request.successUrl,
    cancel_url: request.backUrl,
    expires_at: Math.floor((createdAt + life) / SECOND_MS),
  };
}

function statusOf(session: Stripe.Checkout.Session): PaymentStatus {
  if (session.status === 'expired') return { state: 'failed' };
  // A session is complete when the buyer is done, which may be before the money has come.
  if (session.payment_status === 'unpaid') {
    return { state: session.status === 'complete' ? 'verifying' : 'pending' };
  }
  const intent = session.payment_intent as Stripe.PaymentIntent | null;
  const charge = intent?.latest_charge as Stripe.Charge | null | undefined;
  const currency = CURRENCIES.find((known) => known.toLowerCase() === session.currency);
  if (!currency || !session.amount_total || charge?.amount_refunded !== 0)
    return { state: 'unclear' };
  return { state: 'succeeded', amount: session.amount_total, currency };
}

function refundStatusOf({ status }: Stripe.Refund): RefundStatus {
  if (status === 'succeeded') return status;
  return status === 'failed' || status === 'canceled' ? 'failed' : 'pending';
}
