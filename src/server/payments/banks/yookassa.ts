import {
  array,
  create,
  enums,
  type Infer,
  is,
  optional,
  pattern,
  string,
  type Struct,
  type,
} from 'superstruct';
import { CURRENCIES, type Money } from '../../../contract/money.ts';
import { messagesIn } from '../../language/messages.ts';
import { type Environment, SettingError } from '../../settings.ts';
import type { PaymentProvider, PaymentStatus, RefundRequest, RefundStatus } from '../provider.ts';
import { callBank, WebAddress } from './bank-http.ts';
import { accountsIn, apiOriginIn, codeIn, type Credentials, waysIn } from './bank-settings.ts';
import { fiscalReceipt, roubles, type Taxes } from './yookassa-receipt.ts';

const MIN_AMOUNT = 1_00;
const WAYS = [
  { id: 10, card: 'bank', name: 'card', label: 'bank-card', method: 'bank_card', max: 350_000_00 },
  { id: 11, card: 'bank', name: 'sbp', label: 'sbp', method: 'sbp', max: 700_000_00 },
  {
    id: 12,
    card: 'youth',
    name: 'card',
    label: 'youth-card',
    method: 'bank_card',
    max: 350_000_00,
  },
] as const;

const Amount = type({ value: pattern(string(), /^\d+(\.\d{1,2})?$/), currency: string() });
const Created = type({ id: string(), confirmation: type({ confirmation_url: WebAddress }) });
const Payment = type({
  status: enums(['pending', 'waiting_for_capture', 'succeeded', 'canceled'] as const),
  amount: Amount,
  refunded_amount: optional(Amount),
});
const Refund = type({
  status: enums(['pending', 'succeeded', 'canceled'] as const),
  description: optional(string()),
});
const Refunds = type({ items: array(Refund), next_cursor: optional(string()) });
const Notification = type({
  event: string(),
  object: type({ id: string(), payment_id: optional(string()) }),
});
const Failure = type({ code: string(), description: optional(string()) });

// Payments are captured at once, so one that waits for capture is only passing through.
const STATES = {
  pending: 'pending',
  waiting_for_capture: 'verifying',
  canceled: 'failed',
} as const;

type Api = <Answer>(
  path: string,
  answer: Struct<Answer, any>,
  post?: { key: string; body: object },
) => Promise<Answer>;

export function yooKassaProviders(env: Environment): PaymentProvider[] {
  const accounts = accountsIn(env, 'YOOKASSA', ['SHOP_ID', 'SECRET_KEY']);
  const origin = apiOriginIn(env, 'YOOKASSA_API_URL', 'https://api.yookassa.ru');
  const offered = waysIn(env, 'YOOKASSA_WAYS', ['card', 'sbp']);
  const taxes = taxesIn(env);
  return WAYS.flatMap((way) => {
    const account = accounts[way.card];
    const isOffered = way.card === 'youth' || offered.has(way.name);
    return account ? provider(way, apiOf(origin, account), isOffered, taxes) : [];
  });
}

function taxesIn(env: Environment): Taxes | undefined {
  const vatCode = codeIn(env, 'YOOKASSA_VAT_CODE', 12);
  const taxSystemCode = codeIn(env, 'YOOKASSA_TAX_SYSTEM_CODE', 6);
  if (vatCode) return { vatCode, taxSystemCode };
  if (taxSystemCode) throw new SettingError('YOOKASSA_TAX_SYSTEM_CODE needs YOOKASSA_VAT_CODE.');
  return undefined;
}

function provider(
  { id, card, label, method, max }: (typeof WAYS)[number],
  api: Api,
  isOffered: boolean,
  taxes: Taxes | undefined,
): PaymentProvider {
  return {
    id,
    protocol: 'yookassa',
    // For SBP too: YooKassa's own page shows the QR code, or the list of banks on a phone.
    way: 'redirect',
    card,
    label,
    isSandbox: false,
    accepts: ({ amount, currency }) =>
      isOffered && currency === 'RUB' && amount >= MIN_AMOUNT && amount <= max,

    async createPayment({ idempotencyKey: key, amount, orderNumber, language, ...request }) {
      const body = {
        amount: roubles(amount),
        capture: true,
        description: messagesIn(language)('bank.order', { number: orderNumber }),
        metadata: { order: String(orderNumber) },
        payment_method_data: { type: method },
        confirmation: {
          type: 'redirect',
          return_url: request.successUrl,
          locale: language === 'ru' || language === 'kz' ? 'ru_RU' : 'en_US',
        },
        receipt: taxes && fiscalReceipt(request.receipt, taxes),
      };
      const { id: bankId, confirmation } = await api('payments', Created, { key, body });
      return { bankId, checkout: { kind: 'redirect', url: confirmation.confirmation_url } };
    },

    paymentStatus: async (bankId) => statusOf(await api(`payments/${bankId}`, Payment)),

    bankIdInCallback({ body }) {
      const { event, object } = create(JSON.parse(body), Notification);
      return event.startsWith('payment.') ? object.id : object.payment_id;
    },

    async refund(request) {
      const { idempotencyKey: key, bankId, amount, receipt } = request;
      const body = {
        payment_id: bankId,
        amount: roubles(amount),
        description: descriptionOf(request),
        receipt: taxes && receipt && fiscalReceipt(receipt, taxes),
      };
      return refundStatusOf(await api('refunds', Refund, { key, body }));
    },

    refundStatus: (request) => findRefund(api, request),

    async refundedSum(bankId) {
      const { refunded_amount } = await api(`payments/${bankId}`, Payment);
      return refunded_amount ? kopecks(refunded_amount) : 0;
    },
  };
}

function statusOf({ status, amount, refunded_amount }: Infer<typeof Payment>): PaymentStatus {
  if (status !== 'succeeded') return { state: STATES[status] };
  const currency = CURRENCIES.find((known) => known === amount.currency);
  if (!currency || (refunded_amount && kopecks(refunded_amount) > 0)) return { state: 'unclear' };
  return { state: 'succeeded', amount: kopecks(amount), currency };
}

const kopecks = ({ value }: Infer<typeof Amount>): Money => Math.round(Number(value) * 100);

const refundStatusOf = ({ status }: Infer<typeof Refund>): RefundStatus =>
  status === 'canceled' ? 'failed' : status;

/** It carries the key, by which the refund can be found after a lost answer, however much later. */
const descriptionOf = ({ idempotencyKey }: RefundRequest): string => `Возврат ${idempotencyKey}`;

async function findRefund(api: Api, request: RefundRequest): Promise<RefundStatus | undefined> {
  const query = new URLSearchParams({ payment_id: request.bankId, limit: '100' });
  for (;;) {
    const { items, next_cursor } = await api(`refunds?${query.toString()}`, Refunds);
    const refund = items.find(({ description }) => description === descriptionOf(request));
    if (refund) return refundStatusOf(refund);
    if (!next_cursor) return undefined;
    query.set('cursor', next_cursor);
  }
}

function apiOf(origin: string, account: Credentials): Api {
  const authorization = `Basic ${Buffer.from(account.join(':')).toString('base64')}`;
  return async (path, shape, post) => {
    const { status, answer } = await callBank(`${origin}/v3/${path}`, {
      headers: { authorization, ...(post && { 'Idempotence-Key': post.key }) },
      body: post?.body,
    });
    if (status === 200) return create(answer, shape);
    const why = is(answer, Failure) ? `${answer.code} ${answer.description ?? ''}` : '';
    throw new Error(`YooKassa answered ${status} ${why}`);
  };
}
