import {
  type BankCharge,
  type BankRequest,
  type Operation,
  refundedOf,
  type Reply,
  StandIn,
} from './stand-in.ts';

const PASSWORDS: Record<string, string> = { main: 'secret-main', youth: 'secret-youth' };
const OPERATIONS: Record<string, Operation> = {
  register: 'create',
  getOrderStatusExtended: 'status',
  decline: 'cancel',
  refund: 'refund',
};
const STATUS = { open: 0, verifying: 1, paid: 2, failed: 6 };
const CURRENCY_CODES: Record<string, string> = { RUB: '643', EUR: '978' };

export class Sber extends StandIn {
  /** Replaces every order's status. */
  orderStatus?: number;

  get env() {
    return {
      SBER_API_URL: this.origin,
      SBER_USER_NAME: 'main',
      SBER_PASSWORD: PASSWORDS.main,
      SBER_YOUTH_USER_NAME: 'youth',
      SBER_YOUTH_PASSWORD: PASSWORDS.youth,
      SBER_WAYS: 'card sbp sberpay',
      SBER_WIDGET_URL: `${this.origin}/widget`,
    };
  }

  callbackFor({ id, sent }: BankCharge) {
    const { orderNumber } = sent;
    return {
      body: JSON.stringify({ mdOrder: id, orderNumber, operation: 'deposited', status: 1 }),
    };
  }

  refundCallbackFor({ id, sent: { orderNumber } }: BankCharge) {
    return { body: JSON.stringify({ mdOrder: id, orderNumber, operation: 'refunded', status: 1 }) };
  }

  protected operationOf({ url }: BankRequest): Operation {
    return OPERATIONS[/^\/ecomm\/gw\/partner\/api\/v1\/(\w+)\.do$/.exec(url.pathname)?.[1] ?? ''];
  }

  /** Failures come with HTTP 200. */
  protected failure(status: number, errorMessage: string): Reply {
    return [200, { errorCode: status === 404 ? '6' : status === 429 ? '7' : '5', errorMessage }];
  }

  protected answer(operation: Operation, { method, headers, body }: BankRequest): Reply {
    this.demand(operation && method === 'POST', 'No such call');
    this.demand(headers['content-type'] === 'application/json', 'Content-Type');
    const { userName: account, password, ...sent } = JSON.parse(body);
    this.demand(password && PASSWORDS[account] === password, 'Access denied');
    if (operation === 'create') return [200, { errorCode: '0', ...this.#register(account, sent) }];

    const charge = this.find(account, sent.orderId);
    if (operation === 'status') return [200, { errorCode: '0', ...this.#status(charge) }];
    if (operation === 'cancel') {
      this.demand(charge.state === 'open', 'The buyer has begun to pay');
      charge.state = 'failed';
    } else {
      // Without this key, a repeat is a new refund.
      const key = sent.jsonParams?.externalRefundId;
      this.demand(!key || key.length <= 36, 'externalRefundId');
      if (this.newRefundsAre === 'failed') return this.failure(429, 'The refund failed');
      const isRepeat =
        key && charge.refunds.some((r) => r.sent.jsonParams?.externalRefundId === key);
      if (!isRepeat) this.payBack(charge, sent.amount, sent);
    }
    return [200, { errorCode: '0' }];
  }

  #register(account: string, sent: any) {
    const { orderNumber, amount, jsonParams = {} } = sent;
    this.demand(typeof orderNumber === 'string' && orderNumber.length <= 36, 'orderNumber');
    this.demand(
      !this.charges.some((c) => c.sent.orderNumber === orderNumber),
      'The number is used',
    );
    this.demand(Number.isInteger(amount) && amount > 0 && sent.currency === '643', 'amount');
    this.demand(URL.canParse(sent.returnUrl), 'returnUrl');
    this.demand(
      Number.isInteger(sent.sessionTimeoutSecs) && sent.sessionTimeoutSecs > 0,
      'timeout',
    );
    this.demand(typeof jsonParams === 'object', 'jsonParams');
    const backUrl = jsonParams['sberpay.backurl'];
    this.demand(!backUrl || /^[ -~]{1,255}$/.test(backUrl), 'sberpay.backurl');

    const { id } = this.open({ account, amount, currency: 'RUB', sent });
    const isSbp = jsonParams.qrType === 'DYNAMIC_QR_SBP' && jsonParams['sbp.scenario'] === 'C2B';
    const externalParams = {
      sbpPayload: isSbp ? `${this.origin}/sbp/${id}` : undefined,
      sbolBankInvoiceId: backUrl && id.replaceAll('-', ''),
    };
    return { orderId: id, formUrl: `${this.origin}/form/${id}`, externalParams };
  }

  #status(charge: BankCharge) {
    const { state, amount, currency } = charge;
    const refundedAmount = refundedOf(charge);
    const depositedAmount = state === 'paid' ? amount - refundedAmount : 0;
    return {
      orderStatus: this.orderStatus ?? (refundedAmount > 0 ? 4 : STATUS[state]),
      amount,
      currency: CURRENCY_CODES[currency],
      paymentAmountInfo: { depositedAmount, refundedAmount },
    };
  }
}
