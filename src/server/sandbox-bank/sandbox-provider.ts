import { create, string, type } from 'superstruct';
import type {
  Checkout,
  PaymentProvider,
  PaymentRequest,
  PaymentStatus,
} from '../payments/provider.ts';
import type { Charge, Ledger } from './ledger.ts';

export const SANDBOX_PATH = '/sandbox-bank';

const WAYS = [
  { id: 1, card: 'bank', way: 'redirect', label: 'bank-card' },
  { id: 2, card: 'youth', way: 'redirect', label: 'youth-card' },
  { id: 3, card: 'bank', way: 'form', label: 'card-form' },
  { id: 4, card: 'bank', way: 'qr', label: 'sbp' },
  { id: 5, card: 'bank', way: 'wallet', label: 'wallet' },
] as const;

const STATES = { open: 'pending', delayed: 'verifying', declined: 'failed' } as const;

const Callback = type({ charge: string() });

export const wayOf = ({ provider_id }: Charge): Checkout['kind'] =>
  WAYS.find(({ id }) => id === provider_id)!.way;

/** None can cancel a payment, so that the demo can show money that comes late. */
export const sandboxProviders = (ledger: Ledger): PaymentProvider[] =>
  WAYS.map(({ id, card, way, label }) => ({
    id,
    protocol: 'sandbox',
    card,
    way,
    label,
    isSandbox: true,
    accepts: () => true,

    async createPayment(request) {
      const charge = await ledger.openCharge({ provider_id: id, card }, request);
      return { bankId: charge.id, checkout: checkoutOf(charge, request) };
    },
    paymentStatus: async (bankId) => statusOf(await ledger.find(bankId)),
    bankIdInCallback: ({ body }) => create(JSON.parse(body), Callback).charge,

    refund: async (request) => ((await ledger.refund(request)) ? 'succeeded' : 'failed'),
    refundStatus: async ({ idempotencyKey }) =>
      (await ledger.hasRefunded(idempotencyKey)) ? 'succeeded' : undefined,
  }));

function checkoutOf(charge: Charge, { backUrl, successUrl, failUrl }: PaymentRequest): Checkout {
  // The bank's pages are served beside the shop's.
  const bank = new URL(SANDBOX_PATH, backUrl).href;
  const url = `${bank}/${charge.id}`;
  const kind = wayOf(charge);
  if (kind === 'form') return { kind, url: bank, fields: { charge: charge.id } };
  if (kind === 'wallet') return { kind, url, invoiceId: charge.id, backUrl, successUrl, failUrl };
  return { kind, url };
}

function statusOf(charge: Charge | undefined): PaymentStatus {
  if (!charge) return { state: 'failed' };
  const { state, amount, currency } = charge;
  return state === 'paid' ? { state: 'succeeded', amount, currency } : { state: STATES[state] };
}
