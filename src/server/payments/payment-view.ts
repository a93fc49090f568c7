import type { Language } from '../../contract/languages.ts';
import { BANK_CODE, payCall, type PaymentView } from '../../contract/payment.ts';
import type { Database } from '../database/tables.ts';
import { messagesIn } from '../language/messages.ts';
import { isPayable, type Order } from '../orders/order.ts';
import type { Shop } from '../shop.ts';
import type { PaymentProvider } from './provider.ts';

/** The part of the order view that is about paying. */
export async function paymentViewOf(
  shop: Shop,
  order: Order,
  lang: Language,
): Promise<PaymentView> {
  const payable = isPayable(order, shop.clock());
  const providers = payable ? shop.providers.filter(({ card }) => card === order.card) : [];
  return {
    bank_code: await bankCodeOf(shop.db, order),
    paymentAllowed: payable,
    payments: providers.map((provider) => paymentType(provider, lang)),
    creditCompanyId: providers[0]?.id ?? null,
    urnPay: Object.fromEntries(
      providers.map(({ id }) => [id, payCall.path.replace(':bank', String(id))]),
    ),
  };
}

function paymentType(provider: PaymentProvider, lang: Language): PaymentView['payments'][number] {
  const t = messagesIn(lang);
  return {
    creditcompany_id: provider.id,
    protocol_type: provider.protocol,
    protocol_kind: 'REDIRECT',
    name: t(`bank.${provider.card}-card`),
    descript: provider.isSandbox ? t('bank.about') : '',
  };
}

async function bankCodeOf(db: Database, order: Order): Promise<PaymentView['bank_code']> {
  if (order.state === 'paid') return BANK_CODE.success;
  const latest = await db
    .selectFrom('payments')
    .select('state')
    .where('order_id', '=', order.id)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return latest?.state === 'failed' ? BANK_CODE.failed : null;
}
