import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { orderViewCall } from '../../../contract/order.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage } from '../../ui/placeholder.tsx';
import styles from './order-screen.module.css';
import { type Order, toOrder } from './order.ts';
import { PaymentPanel } from './payment-panel.tsx';
import { TicketGroup } from './ticket-group.tsx';

const TONES: Record<Order['status'], Tone> = {
  unpaid: 'caution',
  paid: 'success',
  cancelled: 'neutral',
};

export default function OrderScreen({ hash }: { hash: string }): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const { data, error, mutate } = useSWR(
    [orderViewCall.path, hash, lang],
    async () => toOrder(await call(orderViewCall, { hash, lang, bank_data: null }), Date.now()),
    {
      keepPreviousData: true,
      focusThrottleInterval: 1000,
      shouldRetryOnError: (failure) => !isMissing(failure),
    },
  );
  const refresh = (): void => void mutate();
  if (isMissing(error)) return <NotFoundPage title={t('order.deleted')} />;
  if (data) return <OrderView order={data} refresh={refresh} />;
  return error ? <ErrorPage error={error} retry={refresh} /> : <Loading />;
}

const isMissing = (error: unknown): boolean => isRefusal(error, 'order-not-found', 'bad-request');

function OrderView({ order, refresh }: { order: Order; refresh: () => void }): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('order.title'));
  return (
    <div className={styles.order}>
      <div className={styles.heading}>
        <h1>{t('order.number', { number: order.number })}</h1>
        <Badge tone={TONES[order.status]}>{t(`order.status.${order.status}`)}</Badge>
      </div>
      <div className={styles.payment}>
        <PaymentPanel order={order} refresh={refresh} />
      </div>
      <div className={styles.tickets}>
        {order.groups.map((group) => (
          <TicketGroup key={group.id} group={group} issued={order.printable} />
        ))}
      </div>
      <section className={styles.buyer}>
        <h2>{t('order.buyer')}</h2>
        <p>{order.buyer.name}</p>
        <small>{order.buyer.email}</small>
        <small>{order.buyer.phone}</small>
      </section>
    </div>
  );
}
