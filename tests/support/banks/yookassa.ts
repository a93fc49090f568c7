import {
  type BankCharge,
  type BankRefund,
  type BankRequest,
  type Operation,
  refundedOf,
  type Reply,
  StandIn,
} from './stand-in.ts';

const SECRETS: Record<string, string> = { '1001': 'test_main', '1002': 'test_youth' };
const MAXIMUM: Record<string, number> = { bank_card: 350_000_00, sbp: 700_000_00 };
const STATUS = {
  open: 'pending',
  verifying: 'waiting_for_capture',
  paid: 'succeeded',
  failed: 'canceled',
};
const CODES: Record<number, string> = {
  400: 'invalid_request',
  401: 'invalid_credentials',
  404: 'not_found',
  429: 'too_many_requests',
};
/** Far below the real limit, so that a few refunds already need a cursor. */
const PAGE_SIZE = 2;

const sum = (kopecks: number, currency = 'RUB') => ({
  value: (kopecks / 100).toFixed(2),
  currency,
});

export class YooKassa extends StandIn {
  get env() {
    return {
      YOOKASSA_API_URL: this.origin,
      YOOKASSA_SHOP_ID: '1001',
      YOOKASSA_SECRET_KEY: SECRETS[1001],
      YOOKASSA_YOUTH_SHOP_ID: '1002',
      YOOKASSA_YOUTH_SECRET_KEY: SECRETS[1002],
      YOOKASSA_WAYS: 'card, sbp',
      YOOKASSA_VAT_CODE: '11',
    };
  }

  callbackFor(charge: BankCharge) {
    const object = { ...this.#payment(charge), status: 'succeeded' };
    return { body: JSON.stringify({ type: 'notification', event: 'payment.succeeded', object }) };
  }

  refundCallbackFor({ id, refunds }: BankCharge) {
    const object = { ...this.#refund(refunds.at(-1)!), payment_id: id };
    return { body: JSON.stringify({ type: 'notification', event: 'refund.succeeded', object }) };
  }

  protected operationOf({ method, url }: BankRequest): Operation {
    if (url.pathname === '/v3/refunds') return method === 'POST' ? 'refund' : 'list';
    return method === 'POST' ? 'create' : 'status';
  }

  protected failure(status: number, description: string): Reply {
    return [status, { type: 'error', id: 'error', code: CODES[status], description }];
  }

  protected answer(operation: Operation, request: BankRequest): Reply {
    const { url, headers } = request;
    const [account, secret] = atob(headers.authorization!.replace(/^Basic /, '')).split(':');
    this.demand(SECRETS[account] === secret, 'Wrong credentials', 401);
    if (operation === 'status') {
      return [
        200,
        this.#payment(this.find(account, /^\/v3\/payments\/(.+)/.exec(url.pathname)?.[1])),
      ];
    }
    if (operation === 'list') {
      const { refunds } = this.find(account, url.searchParams.get('payment_id'));
      const end = Number(url.searchParams.get('cursor')) + PAGE_SIZE;
      const items = refunds.slice(end - PAGE_SIZE, end).map((refund) => this.#refund(refund));
      return [
        200,
        { type: 'list', items, next_cursor: end < refunds.length ? String(end) : undefined },
      ];
    }
    const key = headers['idempotence-key'];
    this.demand(typeof key === 'string' && key.length <= 64, 'Idempotence-Key');
    this.demand(headers['content-type'] === 'application/json', 'Content-Type');
    const sent = JSON.parse(request.body);
    return this.idempotently(key, request, () => [
      200,
      operation === 'create' ? this.#create(account, url, sent) : this.#payBack(account, sent),
    ]);
  }

  #create(account: string, url: URL, sent: any) {
    const { confirmation, description, payment_method_data } = sent;
    const amount = this.#kopecks(sent.amount);
    this.demand(url.pathname === '/v3/payments', 'No such call', 404);
    this.demand(amount >= 1_00 && amount <= MAXIMUM[payment_method_data.type], 'amount');
    this.demand(sent.capture === true, 'The money would only be held');
    this.demand(description.length <= 128, 'description');
    this.demand(
      confirmation.type === 'redirect' && confirmation.return_url.length <= 2048,
      'confirmation',
    );
    this.demand(['ru_RU', 'en_US'].includes(confirmation.locale), 'locale');
    if (sent.receipt) this.#checkReceipt(sent.receipt, amount);
    const charge = this.open({ account, amount, currency: 'RUB', sent });
    const confirmation_url = `${this.origin}/checkout/${charge.id}`;
    return { ...this.#payment(charge), confirmation: { type: 'redirect', confirmation_url } };
  }

  #payBack(account: string, sent: any) {
    const charge = this.find(account, sent.payment_id);
    const amount = this.#kopecks(sent.amount);
    this.demand(amount >= 1_00, 'A refund is at least one rouble');
    this.demand(sent.description.length <= 250, 'description');
    const needsReceipt = Boolean(charge.sent.receipt) && amount < charge.amount;
    this.demand(Boolean(sent.receipt) === needsReceipt, 'Only a partial refund has a receipt');
    if (sent.receipt) this.#checkReceipt(sent.receipt, amount);
    return this.#refund(this.payBack(charge, amount, sent));
  }

  #checkReceipt({ customer, items }: any, total: number) {
    this.demand(customer.email, 'receipt.customer');
    this.demand(items.length <= 80, 'receipt.items');
    let listed = 0;
    for (const { description, quantity, amount, vat_code } of items) {
      this.demand(description.length >= 1 && description.length <= 128, 'item description');
      this.demand(description.isWellFormed(), 'item description');
      this.demand(vat_code >= 1 && vat_code <= 12, 'vat_code');
      this.demand(this.#kopecks(amount) > 0, 'item amount');
      listed += this.#kopecks(amount) * quantity;
    }
    this.demand(listed === total, 'The items do not add up');
  }

  #kopecks({ value, currency }: any) {
    this.demand(
      typeof value === 'string' && /^\d+\.\d\d$/.test(value) && currency === 'RUB',
      'sum',
    );
    return Number(value.replace('.', ''));
  }

  #payment(charge: BankCharge) {
    const { id, state, amount, currency } = charge;
    const paid = state === 'paid';
    const refunded_amount = paid ? sum(refundedOf(charge)) : undefined;
    return {
      id,
      status: STATUS[state],
      amount: sum(amount, currency),
      paid,
      test: true,
      refunded_amount,
    };
  }

  #refund({ id, state, amount, sent }: BankRefund) {
    const status = state === 'failed' ? 'canceled' : state;
    return { id, status, amount: sum(amount), description: sent.description };
  }
}
