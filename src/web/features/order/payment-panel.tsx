import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { schemePath } from '../../api/showing.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Sum } from '../../ui/sum.tsx';
import type { Order } from './order.ts';
import { PaymentStep } from './payment-step.tsx';

export function PaymentPanel({ order, refresh }: { order: Order; refresh: () => void }): ReactNode {
  const { t } = useTranslation();
  const [group] = order.groups;
  return (
    <>
      <Sum
        label={t(order.status === 'unpaid' ? 'cart.total' : 'order.total')}
        total={order.total}
        fee={order.fee}
      />
      <PaymentStep
        payment={order.payment}
        refresh={refresh}
        whenOver={
          <>
            <Callout tone="neutral">{t('order.expired')}</Callout>
            <ButtonLink to={schemePath(group.eventHash, group)}>
              {t('order.choose-again')}
            </ButtonLink>
          </>
        }
      />
      {order.status === 'paid' && (
        <>
          <Callout tone="success">{t('order.paid')}</Callout>
          <Button look="plain" onClick={() => print()}>
            <Icon name="print" />
            {t('order.print')}
          </Button>
        </>
      )}
    </>
  );
}
