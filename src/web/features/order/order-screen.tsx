import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { useSearch } from 'wouter';
import { orderViewCall } from '../../../contract/order.ts';
import { isRefusal } from '../../api/call-error.ts';
import { call } from '../../api/call.ts';
import { isReturned } from '../../api/ticket-facts.ts';
import { useLanguage } from '../../i18n/language.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { useHasPassed } from '../../ui/countdown.tsx';
import { OrderLayout } from '../../ui/order-layout.tsx';
import { usePageTitle } from '../../ui/page-title.ts';
import { ErrorPage, Loading, NotFoundPage } from '../../ui/placeholder.tsx';
import { CodeDialog } from './code-dialog.tsx';
import { ExtrasBlock } from './extras-block.tsx';
import { LoyaltyBlock } from './loyalty-block.tsx';
import { useOffers } from './offers-reminder.tsx';
import { OrderPanel } from './order-panel.tsx';
import { type Order, type OrderProps, toOrder } from './order.ts';
import { TicketGroup } from './ticket-group.tsx';
import type { Ticket } from './ticket.ts';

const TONES: Record<Order['status'] | 'returned', Tone> = {
  unpaid: 'caution',
  paid: 'success',
  cancelled: 'neutral',
  returned: 'neutral',
};

export default function OrderScreen({ hash }: { hash: string }): ReactNode {
  const { t } = useTranslation();
  const lang = useLanguage();
  const { data, error, mutate } = useSWR(
    [orderViewCall.path, hash, lang],
    async () => toOrder(await call(orderViewCall, { hash, lang, bank_data: null }), Date.now()),
    {
      keepPreviousData: true,
      // The buyer may come straight back from changing the order on another page.
      dedupingInterval: 0,
      focusThrottleInterval: 1000,
      shouldRetryOnError: (failure) => !isMissing(failure),
    },
  );
  if (isMissing(error)) return <NotFoundPage title={t('order.deleted')} />;
  if (data) return <OrderView order={data} refresh={() => mutate()} />;
  return error ? <ErrorPage error={error} retry={() => mutate()} /> : <Loading />;
}

const isMissing = (error: unknown): boolean => isRefusal(error, 'order-not-found', 'bad-request');

function OrderView({ order, refresh }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { payment, buyer } = order;
  const [shown, setShown] = useState<Ticket>();
  const offers = useOffers({ order, refresh });
  const timeIsUp = useHasPassed(payment.payBy);
  const changeable = order.status === 'unpaid' && !timeIsUp && payment.attempt !== 'verifying';
  const status = order.tickets.every(isReturned) ? 'returned' : order.status;
  usePageTitle(t('order.title'));
  usePrintOnRequest(order.printable);

  return (
    <OrderLayout
      heading={
        <>
          <h1>{t('order.number', { number: order.number })}</h1>
          <Badge tone={TONES[status]}>{t(`order.status.${status}`)}</Badge>
        </>
      }
      panel={<OrderPanel order={order} refresh={refresh} beforePaying={offers.remind} />}
      panelFirst={!changeable || order.awaitsNames || payment.attempt !== undefined}
      buyer={{ name: buyer.name, details: [buyer.email, buyer.phone] }}
    >
      {order.groups.map((group) => (
        <TicketGroup key={group.occasion.id} group={group} car={order.car} onShowCode={setShown} />
      ))}
      <ExtrasBlock order={order} refresh={refresh} onAdd={offers.open} changeable={changeable} />
      {changeable && <LoyaltyBlock order={order} refresh={refresh} />}
      {changeable && offers.dialog}
      {shown && (
        <CodeDialog tickets={order.tickets} first={shown} onClose={() => setShown(undefined)} />
      )}
    </OrderLayout>
  );
}

/** `?print` opens the print dialog as soon as the tickets are drawn, as a box office wants. */
function usePrintOnRequest(printable: boolean): void {
  const due = new URLSearchParams(useSearch()).has('print') && printable;
  useEffect(() => {
    if (!due) return undefined;
    let wanted = true;
    const pictures = Array.from(document.images, (picture) => picture.decode());
    void Promise.allSettled([document.fonts.ready, ...pictures]).then(() => wanted && print());
    return () => void (wanted = false);
  }, [due]);
}
