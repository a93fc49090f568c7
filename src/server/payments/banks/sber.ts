import { readFileSync } from 'node:fs';
import { create, type Infer, integer, optional, string, type Struct, type } from 'superstruct';
import { Agent } from 'undici';
import type { Currency } from '../../../contract/money.ts';
import { secondsUntil } from '../../clock.ts';
import type { Card } from '../../database/columns.ts';
import { messagesIn } from '../../language/messages.ts';
import { randomKey } from '../../random-key.ts';
import { type Environment, SettingError } from '../../settings.ts';
import type { Checkout, PaymentProvider, PaymentRequest, PaymentStatus } from '../provider.ts';
import { callBank, WebAddress } from './bank-http.ts';
import {
  accountsIn,
  apiOriginIn,
  checkEncrypted,
  type Credentials,
  waysIn,
} from './bank-settings.ts';

const WAYS = [
  { id: 20, card: 'bank', name: 'card', label: 'bank-card', way: 'redirect' },
  { id: 21, card: 'bank', name: 'sbp', label: 'sbp', way: 'qr' },
  { id: 22, card: 'bank', name: 'sberpay', label: 'sberpay', way: 'wallet' },
  { id: 23, card: 'youth', name: 'card', label: 'youth-card', way: 'redirect' },
] as const;

const ROUBLE = '643';
const CURRENCY_OF: Partial<Record<string, Currency>> = { [ROUBLE]: 'RUB' };

/** Sber's own scale, which has nothing to do with the shop's bank codes. */
const STATUS = { registered: 0, held: 1, paid: 2, reversed: 3, authenticating: 5, declined: 6 };

const Outcome = type({ errorCode: string(), errorMessage: optional(string()) });
const Registered = type({
  orderId: string(),
  formUrl: WebAddress,
  externalParams: optional(type({})),
});
const ForSbp = type({ sbpPayload: WebAddress });
const ForWallet = type({ sbolBankInvoiceId: string() });
const Status = type({
  orderStatus: integer(),
  amount: integer(),
  currency: optional(string()),
  paymentAmountInfo: optional(
    type({ depositedAmount: optional(integer()), refundedAmount: optional(integer()) }),
  ),
});
const Notification = type({ mdOrder: string() });

type Api = <Answer>(method: string, body: object, answer: Struct<Answer, any>) => Promise<Answer>;

export function sberProviders(env: Environment): PaymentProvider[] {
  const accounts = accountsIn(env, 'SBER', ['USER_NAME', 'PASSWORD']);
  const origin = apiOriginIn(env, 'SBER_API_URL', 'https://ecommerce.sberbank.ru');
  const offered = waysIn(env, 'SBER_WAYS', ['card', 'sbp', 'sberpay']);
  const { SBER_WIDGET_URL: widgetUrl = '', SBER_CA_FILE: caFile } = env;
  if (widgetUrl || offered.has('sberpay')) checkEncrypted('SBER_WIDGET_URL', widgetUrl);
  // Sber's certificate has a root that systems lack. It is trusted for these calls alone.
  const agent = new Agent({ connect: { ca: caFile && readCertificate(caFile) } });

  return WAYS.flatMap((way) => {
    const account = accounts[way.card];
    const isOffered = way.card === 'youth' || offered.has(way.name);
    return account ? provider(way, apiOf(origin, account, agent), isOffered, widgetUrl) : [];
  });
}

function readCertificate(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new SettingError(`SBER_CA_FILE names ${file}, which cannot be read.`, { cause });
  }
}

function provider(
  { id, card, label, way }: (typeof WAYS)[number],
  api: Api,
  isOffered: boolean,
  widgetUrl: string,
): PaymentProvider {
  return {
    id,
    protocol: 'sber',
    way,
    card,
    label,
    isSandbox: false,
    pageSources: way === 'wallet' && isOffered ? { frameSrc: [new URL(widgetUrl).origin] } : {},
    accepts: ({ currency }) => isOffered && currency === 'RUB',

    async createPayment(request) {
      const registered = await api('register', registration(way, request), Registered);
      return {
        bankId: registered.orderId,
        checkout: checkoutOf(way, registered, request, widgetUrl),
      };
    },

    paymentStatus: async (orderId) =>
      statusOf(await api('getOrderStatusExtended', { orderId }, Status), card),

    async cancelPayment(orderId) {
      await api('decline', { orderId }, Outcome);
    },

    bankIdInCallback: ({ body }) => create(JSON.parse(body), Notification).mdOrder,

    // No error proves that nothing was paid, so none counts as a failure. The key never lapses.
    async refund({ bankId: orderId, amount, idempotencyKey: externalRefundId }) {
      await api('refund', { orderId, amount, jsonParams: { externalRefundId } }, Outcome);
      return 'succeeded';
    },

    async refundedSum(orderId) {
      const { paymentAmountInfo } = await api('getOrderStatusExtended', { orderId }, Status);
      return paymentAmountInfo?.refundedAmount ?? 0;
    },
  };
}

type Way = (typeof WAYS)[number]['way'];

function registration(way: Way, request: PaymentRequest): object {
  const { orderNumber, language } = request;
  const jsonParams = {
    redirect: undefined,
    qr: { qrType: 'DYNAMIC_QR_SBP', 'sbp.scenario': 'C2B' },
    wallet: { 'sberpay.backurl': request.backUrl },
  };
  return {
    // A number that Sber has seen is refused, not replayed, so every request has its own.
    orderNumber: `${orderNumber}-${randomKey().slice(0, 16)}`,
    amount: request.amount,
    currency: ROUBLE,
    description: messagesIn(language)('bank.order', { number: orderNumber }),
    language: language === 'ru' || language === 'kz' ? 'ru' : 'en',
    returnUrl: request.successUrl,
    failUrl: request.failUrl,
    sessionTimeoutSecs: secondsUntil(request.payBy, request.createdAt),
    jsonParams: jsonParams[way],
  };
}

function checkoutOf(
  kind: Way,
  { formUrl, externalParams }: Infer<typeof Registered>,
  { backUrl }: PaymentRequest,
  widgetUrl: string,
): Checkout {
  if (kind === 'redirect') return { kind, url: formUrl };
  if (kind === 'qr') return { kind, url: create(externalParams, ForSbp).sbpPayload };
  const invoiceId = create(externalParams, ForWallet).sbolBankInvoiceId;
  // On a phone the page opens by itself, with no shop beside it to ask.
  const url = new URL(widgetUrl);
  url.searchParams.set('bankInvoiceId', invoiceId);
  url.searchParams.set('backUrl', backUrl);
  return { kind, url: url.href, invoiceId, backUrl };
}

function statusOf(answer: Infer<typeof Status>, card: Card): PaymentStatus {
  const { depositedAmount = answer.amount, refundedAmount } = answer.paymentAmountInfo ?? {};
  const currency = CURRENCY_OF[answer.currency ?? ROUBLE];
  switch (answer.orderStatus) {
    case STATUS.registered:
      return { state: 'pending' };
    // A buyer who gives up at their bank's code must be free to pay another way. The youth card
    // has no other way, and its check of the holder can outlast the hold.
    case STATUS.authenticating:
      return { state: card === 'youth' ? 'verifying' : 'pending' };
    case STATUS.held:
      return { state: 'verifying' };
    case STATUS.reversed:
    case STATUS.declined:
      return { state: 'failed' };
    case STATUS.paid:
      return currency && !refundedAmount
        ? { state: 'succeeded', amount: depositedAmount, currency }
        : { state: 'unclear' };
    default:
      return { state: 'unclear' };
  }
}

function apiOf(origin: string, [userName, password]: Credentials, dispatcher: Agent): Api {
  return async (method, body, shape) => {
    const url = `${origin}/ecomm/gw/partner/api/v1/${method}.do`;
    const { status, answer } = await callBank(url, {
      body: { userName, password, ...body },
      dispatcher,
    });
    if (status !== 200) throw new Error(`Sber answered ${method} with ${status}`);
    // Failures come with 200 too.
    const { errorCode, errorMessage = '' } = create(answer, Outcome);
    if (errorCode !== '0') throw new Error(`Sber refused ${method}: ${errorCode} ${errorMessage}`);
    return create(answer, shape);
  };
}
