import { createHmac } from 'node:crypto';
import { DAY_MS, MINUTE_MS } from '../../../src/server/clock.ts';
import { randomKey } from '../../../src/server/random-key.ts';
import {
  type BankCharge,
  type BankRefund,
  type BankRequest,
  type Operation,
  refundedOf,
  type Reply,
  StandIn,
} from './stand-in.ts';

const KEY = 'sk_test_stand_in';
const WEBHOOK_SECRET = 'whsec_stand_in';
const ACCOUNT = 'main';
const STATUS = { open: 'open', verifying: 'complete', paid: 'complete', failed: 'expired' };
const PAGE_SIZE = 2;

export function signedEvent(event: object, { secret = WEBHOOK_SECRET, ageSeconds = 0 } = {}) {
  // Laid out unlike `JSON.stringify`'s default, so that only the raw body verifies.
  const body = JSON.stringify({ id: 'evt_1', object: 'event', ...event }, null, 2);
  const t = Math.floor(Date.now() / 1000) - ageSeconds;
  const v1 = createHmac('sha256', secret).update(`${t}.${body}`).digest('hex');
  return { body, headers: { 'stripe-signature': `t=${t},v1=${v1}` } };
}

export class Stripe extends StandIn {
  /** New requests fail with a 500, which their key then replays. */
  isBroken = false;

  get env() {
    return {
      STRIPE_API_URL: this.origin,
      STRIPE_SECRET_KEY: KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    };
  }

  callbackFor(charge: BankCharge, signing = {}) {
    const object = { ...this.#session(charge), payment_status: 'paid' };
    return signedEvent({ type: 'checkout.session.completed', data: { object } }, signing);
  }

  refundCallbackFor({ id, refunds }: BankCharge) {
    const refund = this.#refund(refunds.at(-1)!);
    const object = { ...refund, payment_intent: id.replace('cs_', 'pi_') };
    return signedEvent({
      type: refund.status === 'failed' ? 'refund.failed' : 'refund.created',
      data: { object },
    });
  }

  protected operationOf({ method, url: { pathname } }: BankRequest): Operation {
    if (pathname === '/v1/refunds') return method === 'POST' ? 'refund' : 'list';
    if (pathname.endsWith('/expire')) return 'cancel';
    return method === 'POST' ? 'create' : 'status';
  }

  protected failure(status: number, message: string): Reply {
    return [
      status,
      { error: { type: status === 500 ? 'api_error' : 'invalid_request_error', message } },
    ];
  }

  protected answer(operation: Operation, request: BankRequest): Reply {
    const { url, headers } = request;
    this.demand(headers.authorization === `Bearer ${KEY}`, 'Invalid API key', 401);
    const id = /^\/v1\/checkout\/sessions\/(\w+)/.exec(url.pathname)?.[1];
    if (operation === 'status' && !id) {
      const data = [this.#session(this.#paidBy(url.searchParams.get('payment_intent')))];
      return [200, { object: 'list', data, has_more: false }];
    }
    if (operation === 'status') {
      const expands = url.searchParams.get('expand[0]') === 'payment_intent.latest_charge';
      return [200, this.#session(this.find(ACCOUNT, id), expands)];
    }
    if (operation === 'list') return [200, this.#refunds(url.searchParams)];
    if (operation === 'cancel') {
      const charge = this.find(ACCOUNT, id);
      this.demand(charge.state === 'open', 'Only an open session can be expired');
      charge.state = 'failed';
      return [200, this.#session(charge)];
    }
    const key = headers['idempotency-key'];
    this.demand(typeof key === 'string' && key.length <= 255, 'Idempotency-Key');
    const sent = Object.fromEntries(new URLSearchParams(request.body));
    return this.idempotently(key, request, () => {
      if (this.isBroken) return this.failure(500, 'Something went wrong');
      if (operation === 'create') return [200, this.#create(sent)];
      const charge = this.#paidBy(sent.payment_intent);
      return [200, this.#refund(this.payBack(charge, Number(sent.amount), sent))];
    });
  }

  #create(sent: Record<string, string>) {
    const price = (field: string) => sent[`line_items[0][price_data]${field}`];
    const amount = Number(price('[unit_amount]')) * Number(sent['line_items[0][quantity]']);
    const life = Number(sent.expires_at) * 1000 - this.clock();
    this.demand(sent.mode === 'payment' && sent.success_url, 'mode');
    this.demand(!('payment_method_types[0]' in sent), 'payment_method_types is gone');
    this.demand(Number.isInteger(amount) && amount >= 50, 'unit_amount');
    this.demand(
      /^[a-z]{3}$/.test(price('[currency]')) && price('[product_data][name]'),
      'price_data',
    );
    this.demand(life >= 30 * MINUTE_MS && life <= DAY_MS, 'expires_at');
    this.demand(['auto', 'ru', 'en', 'zh'].includes(sent.locale), 'locale');
    const currency = price('[currency]').toUpperCase();
    return this.#session(
      this.open({ account: ACCOUNT, amount, currency, sent }, `cs_${randomKey()}`),
    );
  }

  #paidBy(intent: string | null) {
    this.demand(intent?.startsWith('pi_'), 'payment_intent');
    return this.find(ACCOUNT, intent!.replace('pi_', 'cs_'));
  }

  #session(charge: BankCharge, expands = false) {
    const { id, state, amount, currency } = charge;
    const intent = id.replace('cs_', 'pi_');
    const expanded = { id: intent, latest_charge: { amount_refunded: refundedOf(charge) } };
    return {
      id,
      object: 'checkout.session',
      status: STATUS[state],
      payment_status: state === 'paid' ? 'paid' : 'unpaid',
      amount_total: amount,
      currency: currency.toLowerCase(),
      url: state === 'open' ? `${this.origin}/pay/${id}` : null,
      payment_intent: STATUS[state] === 'complete' ? (expands ? expanded : intent) : null,
    };
  }

  #refunds(query: URLSearchParams) {
    const { refunds } = this.#paidBy(query.get('payment_intent'));
    const start = refunds.findIndex(({ id }) => id === query.get('starting_after')) + 1;
    const data = refunds.slice(start, start + PAGE_SIZE).map((refund) => this.#refund(refund));
    return { object: 'list', data, has_more: start + PAGE_SIZE < refunds.length };
  }

  #refund({ id, amount, state: status, sent }: BankRefund) {
    const metadata = { idempotencyKey: sent['metadata[idempotencyKey]'] };
    return { id, object: 'refund', amount, status, metadata };
  }
}
