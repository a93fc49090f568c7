import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { schemePath } from '../../api/showing.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { useHasPassed } from '../../ui/countdown.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Sum } from '../../ui/sum.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { Order } from './order.ts';
import { PayForm } from './pay-form.tsx';

interface Props {
  readonly order: Order;
  readonly refresh: () => void;
}

export function PaymentPanel({ order, refresh }: Props): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <>
      <Sum
        label={t(order.status === 'unpaid' ? 'cart.total' : 'order.total')}
        total={order.total}
        fee={order.fee}
      />
      {order.refunded > 0 && (
        <Callout tone="caution">{t('order.refunded', { total: money(order.refunded) })}</Callout>
      )}
      <NextStep order={order} refresh={refresh} />
    </>
  );
}

function NextStep({ order, refresh }: Props): ReactNode {
  const { t } = useTranslation();
  const timeIsUp = useHasPassed(order.payBy);

  if (order.status === 'paid') {
    return (
      <>
        <Callout tone="success">{t('order.paid')}</Callout>
        <Button look="plain" onClick={() => print()}>
          <Icon name="print" />
          {t('order.print')}
        </Button>
      </>
    );
  }
  if (order.attempt === 'verifying') {
    return (
      <Callout tone="caution">
        {t(order.byYouthCard ? 'order.verifying-youth' : 'order.verifying')}
      </Callout>
    );
  }
  if (order.status === 'cancelled' || timeIsUp) {
    const [group] = order.groups;
    return (
      <>
        <Callout tone="neutral">{t('order.expired')}</Callout>
        <ButtonLink to={schemePath(group.eventHash, group)}>{t('order.choose-again')}</ButtonLink>
      </>
    );
  }
  if (!order.payable) return <Callout tone="danger">{t('errors.order-not-payable')}</Callout>;
  return <PayForm order={order} refresh={refresh} />;
}
