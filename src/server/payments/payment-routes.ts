import type { FastifyInstance } from 'fastify';
import type { AnswerOf } from '../../contract/call.ts';
import { SUCCESS } from '../../contract/errors.ts';
import { payCall, statusChangeCall } from '../../contract/payment.ts';
import type { Route } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { Shop } from '../shop.ts';
import { qrCodeAddress } from '../tickets/ticket-code.ts';
import { awaitsQrPayment } from './payment-view.ts';
import type { Checkout } from './provider.ts';
import { startPayment } from './start-payment.ts';
import { takeCallback } from './take-callback.ts';

export const callbackPath = (providerId: number | ':bank'): string =>
  `/api/payment/callback/${providerId}`;

export function paymentRoutes(app: FastifyInstance, route: Route, shop: Shop): void {
  route(payCall, async ({ hash, lang }, { http, origin }) => {
    const providerId = Number(http.params.bank);
    const checkout = await startPayment(shop, { hash, providerId, language: lang, origin });
    return { errorCode: SUCCESS, errorText: '', ...checkoutToWire(checkout) } as const;
  });

  route(statusChangeCall, async ({ hash, lang }) =>
    (await awaitsQrPayment(shop, hash, lang)) ? 0 : 1,
  );

  // In a scope of its own, which leaves bodies unparsed.
  void app.register(async (callbacks) => {
    callbacks.removeAllContentTypeParsers();
    callbacks.addContentTypeParser('*', { parseAs: 'string' }, (_, body, done) => done(null, body));
    callbacks.post<{ Params: { bank: string }; Body: string | undefined }>(
      callbackPath(':bank'),
      async ({ params, body = '', headers }) => {
        const provider = shop.providers.find(({ id }) => id === Number(params.bank));
        if (!provider) throw new Refusal('unknown-bank');
        await takeCallback(shop, provider, { body, headers });
        return { errorCode: SUCCESS };
      },
    );
  });
}

type Unwrapped<Answer> = Answer extends unknown ? Omit<Answer, 'errorCode' | 'errorText'> : never;

function checkoutToWire(checkout: Checkout): Unwrapped<AnswerOf<typeof payCall>> {
  switch (checkout.kind) {
    case 'redirect':
      return { bankUrl: checkout.url };
    case 'form':
      return { form_action: checkout.url, form_bank: checkout.fields };
    case 'qr':
      return { form_qr_url: checkout.url, form_qr_code: qrCodeAddress(checkout.url) };
    case 'wallet': {
      const { url, invoiceId, backUrl, successUrl, failUrl } = checkout;
      return { widgetUrl: url, bankInvoiceId: invoiceId, backUrl, successUrl, failUrl };
    }
  }
}
