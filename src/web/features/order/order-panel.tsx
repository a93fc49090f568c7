import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { BONUS } from '../../../contract/discount.ts';
import { sumOf } from '../../../contract/money.ts';
import { eventPath } from '../../../contract/pages.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Countdown, useHasPassed } from '../../ui/countdown.tsx';
import { Sum } from '../../ui/sum.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import styles from './order-panel.module.css';
import type { Order, OrderProps } from './order.ts';
import { PaymentStep } from './payment-step.tsx';
import { TicketFiles } from './ticket-files.tsx';
import { isCalledOff } from './ticket.ts';

export function OrderPanel({
  order,
  refresh,
  beforePaying,
}: OrderProps & { beforePaying: () => Promise<boolean> }): ReactNode {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const { earned } = order.loyalty;
  const hasValid = order.tickets.some(({ code }) => code);
  // A cash order keeps its codes after a cancellation, until the box office refunds it.
  const admits = order.tickets.some((ticket) => ticket.code && !isCalledOff(ticket));
  return (
    <>
      <Breakdown order={order} />
      <Sum
        label={t(order.status === 'unpaid' ? 'cart.total' : 'order.total')}
        total={order.total}
        fee={order.fee}
      />
      {earned > 0 && (
        <p className={styles.earned}>
          {t(order.printable ? 'discount.earned' : 'discount.will-earn', {
            number: number(earned / BONUS),
          })}
        </p>
      )}
      <PaymentStep
        payment={order.payment}
        refresh={() => void refresh()}
        beforePaying={beforePaying}
        whenOver={<NotPayable order={order} />}
      />
      {order.refunded > 0 && (
        <Callout tone="neutral">{t('order.returned', { total: money(order.refunded) })}</Callout>
      )}
      {hasValid && (
        <>
          {admits && <Callout tone="success">{t('order.paid')}</Callout>}
          <TicketFiles scope="order" hash={order.hash} />
        </>
      )}
      {order.returnable && (
        <Link className={styles.return} to={`/order/return/${order.hash}`}>
          {t(hasValid ? 'order.return' : 'order.see-return')}
        </Link>
      )}
    </>
  );
}

/** How the tickets' price became the total, when they differ. */
function Breakdown({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { promoCode, discount, spent } = order.loyalty;
  const changes = [
    { label: t('order.extras'), sign: '', amount: sumOf(order.extras.map(({ price }) => price)) },
    { label: t('discount.promo-named', { code: promoCode }), sign: '−', amount: discount },
    { label: t('discount.bonuses'), sign: '−', amount: spent },
  ].filter(({ amount }) => amount > 0);
  if (changes.length === 0) return null;
  const tickets = {
    label: t('order.tickets'),
    sign: '',
    amount: sumOf(order.tickets.map(({ total }) => total)),
  };
  return (
    <dl className={styles.breakdown}>
      {[tickets, ...changes].map(({ label, sign, amount }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{sign + money(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

function NotPayable({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation();
  const { payBy } = order.payment;
  const timeIsUp = useHasPassed(payBy);
  const { occasion } = order.groups[0];
  if (order.awaitsNames && !timeIsUp) {
    return (
      <>
        <Callout tone="caution">{t('order.names-needed')}</Callout>
        <ButtonLink to={`/nominal-tickets/${order.hash}`}>{t('order.enter-names')}</ButtonLink>
        <Countdown deadline={payBy} label={t('pay.time-left')} />
      </>
    );
  }
  return (
    <>
      {!order.tickets.some(isCalledOff) && <Callout tone="neutral">{t('order.expired')}</Callout>}
      <ButtonLink to={eventPath({ hash: occasion.eventHash, seated: occasion.seated }, occasion)}>
        {t('order.choose-again')}
      </ButtonLink>
    </>
  );
}
