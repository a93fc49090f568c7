import { toFlag } from '../../contract/call.ts';
import type { BankNotice } from '../../contract/discount.ts';
import type { Language } from '../../contract/languages.ts';
import { BANK_CODE, payCall, type PaymentView, PROTOCOL_KIND } from '../../contract/payment.ts';
import { messagesIn } from '../language/messages.ts';
import { isPayable, type Order, orderByHash } from '../orders/order.ts';
import type { Shop } from '../shop.ts';
import { checkPaymentsOfOrder } from './check-payment.ts';
import { type Payment, paymentsOf } from './payment.ts';
import { type PaymentProvider, providersFor } from './provider.ts';
import { amountOf } from './receipt.ts';

/** The part of the order view that is about paying. */
export async function paymentViewOf(
  shop: Shop,
  order: Order,
  lang: Language,
): Promise<PaymentView> {
  // An attempt that the bank never opened is nothing to the buyer.
  const attempts = (await paymentsOf(shop.db, order.id)).filter(({ bank_id }) => bank_id);
  const bankCode = bankCodeOf(order, attempts);
  const payable = isPayable(order, shop.clock()) && bankCode !== BANK_CODE.verifying;
  const providers = payable ? providersFor(shop.providers, order) : [];
  const pending = attempts.find(({ state }) => state === 'pending');
  const inUse = providers.find(({ id }) => id === pending?.provider_id);
  return {
    bank_code: bankCode,
    paymentAllowed: payable,
    payments: providers.map((provider) => paymentType(provider, lang)),
    creditCompanyId: (inUse ?? providers.at(0))?.id ?? null,
    urnPay: Object.fromEntries(
      providers.map(({ id }) => [id, payCall.path.replace(':bank', String(id))]),
    ),
    payment_open: toFlag(pending && order.state !== 'paid'),
    payment_qr: toFlag(inUse?.way === 'qr'),
    surplus: amountOf(attempts.filter(({ state }) => state === 'surplus')),
  };
}

export function bankNoticeOf(order: Order, { bank_code }: PaymentView, lang: Language): BankNotice {
  const verifying = order.card === 'youth' ? 'pay.verifying-youth' : 'pay.verifying';
  const notice =
    bank_code === BANK_CODE.verifying
      ? verifying
      : bank_code === BANK_CODE.failed
        ? 'pay.declined.title'
        : null;
  return { pochtaBankCode: bank_code, pochtaBankText: notice && messagesIn(lang)(notice) };
}

/** Asks the bank, and says whether the order still waits for a QR code to be paid. */
export async function awaitsQrPayment(shop: Shop, hash: string, lang: Language): Promise<boolean> {
  await checkPaymentsOfOrder(shop, hash);
  const order = await orderByHash(shop.db, hash);
  return (await paymentViewOf(shop, order, lang)).payment_qr === 1;
}

function paymentType(provider: PaymentProvider, lang: Language): PaymentView['payments'][number] {
  const t = messagesIn(lang);
  return {
    creditcompany_id: provider.id,
    protocol_type: provider.protocol,
    protocol_kind: PROTOCOL_KIND[provider.way],
    name: t(`bank.${provider.label}`),
    descript: t(`bank.via.${provider.protocol}`),
  };
}

function bankCodeOf(order: Order, attempts: readonly Payment[]): PaymentView['bank_code'] {
  if (order.state === 'paid') return BANK_CODE.success;
  if (attempts.some(({ state }) => state === 'verifying')) return BANK_CODE.verifying;
  return attempts.at(0)?.state === 'failed' ? BANK_CODE.failed : null;
}
