import { is, pattern, string, type } from 'superstruct';
import type { Card } from '../database/columns.ts';
import type { PaymentProvider } from '../payments/provider.ts';
import type { Ledger } from './ledger.ts';

export const SANDBOX_PATH = '/sandbox-bank';
export const SANDBOX_PROVIDER_IDS: Record<Card, number> = { bank: 1, youth: 2 };

const Callback = type({ charge: pattern(string(), /^[\da-f]{32}$/) });

export function sandboxProvider(ledger: Ledger, card: Card): PaymentProvider {
  return {
    id: SANDBOX_PROVIDER_IDS[card],
    protocol: 'sandbox',
    card,
    isSandbox: true,

    async createPayment(request) {
      const { id } = await ledger.openCharge(card, request);
      // The bank's page is served beside the shop's.
      return { bankId: id, bankUrl: new URL(`${SANDBOX_PATH}/${id}`, request.returnUrl).href };
    },

    async paymentStatus(bankId) {
      const charge = await ledger.find(bankId);
      if (charge?.state !== 'paid')
        return { state: charge?.state === 'open' ? 'pending' : 'failed' };
      return { state: 'succeeded', amount: charge.amount, currency: charge.currency };
    },

    bankIdInCallback: (body) => (is(body, Callback) ? body.charge : undefined),

    refund: async (request) => ((await ledger.refund(request)) ? 'succeeded' : 'failed'),

    refundStatus: async ({ idempotencyKey }) =>
      (await ledger.hasRefunded(idempotencyKey)) ? 'succeeded' : undefined,
  };
}
