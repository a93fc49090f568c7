import type { FastifyInstance } from 'fastify';
import { SUCCESS } from '../../contract/errors.ts';
import { payCall } from '../../contract/payment.ts';
import type { Route } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { checkPayment } from './check-payment.ts';
import { startPayment } from './start-payment.ts';

export const callbackPath = (providerId: number | ':bank'): string =>
  `/api/payment/callback/${providerId}`;

export function paymentRoutes(app: FastifyInstance, route: Route, shop: Shop): void {
  route(payCall, async ({ hash, lang }, { http, origin }) => {
    const providerId = Number(http.params.bank);
    const bankUrl = await startPayment(shop, { hash, providerId, language: lang, origin });
    return { errorCode: SUCCESS, errorText: '', bankUrl } as const;
  });

  // Anyone may call this: all it can do is make the shop ask the bank.
  app.post<{ Params: { bank: string } }>(callbackPath(':bank'), async ({ params, body }) => {
    const provider = shop.providers.find(({ id }) => id === Number(params.bank));
    if (!provider) throw new Refusal('unknown-bank');
    const bankId = provider.bankIdInCallback(body);
    if (!bankId) throw new Refusal('bad-request');
    const payment = await shop.db
      .selectFrom('payments')
      .selectAll()
      .where('provider_id', '=', provider.id)
      .where('bank_id', '=', bankId)
      .where('state', '!=', 'succeeded')
      .executeTakeFirst();
    // An error status asks the bank to call again.
    if (payment && !(await checkPayment(shop, payment))) throw new Refusal('payment-error');
    return { errorCode: SUCCESS };
  });
}
