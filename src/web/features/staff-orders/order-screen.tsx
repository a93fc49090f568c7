import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { type OrderFile, orderFileCall, resendCall } from '../../../contract/staff/orders.ts';
import { Form, type Submitted } from '../../staff/form.tsx';
import { LogEntries } from '../../staff/log-entries.tsx';
import page from '../../staff/page.module.css';
import { AwaitingPage, Card, Page } from '../../staff/page.tsx';
import { printTickets } from '../../staff/print-tickets.ts';
import { callStaff, useStaffAnswer } from '../../staff/staff-calls.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import { OrderStatus } from './order-status.tsx';
import { OrderTickets } from './order-tickets.tsx';

/** A bank takes a moment over a refund. */
const refreshInterval = (order?: OrderFile): number =>
  order?.transfers.some(({ state }) => state === 'pending') ? 3000 : 0;

export default function OrderScreen({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const reading = useStaffAnswer(orderFileCall, { orderId: id }, { refreshInterval });
  const order = reading.value;
  if (!order) return <AwaitingPage reading={reading} />;
  return (
    <Page
      title={t('staff.order.number', { number: id })}
      lead={
        <>
          {order.createdAt} · {t(`staff.channel.${order.channel}`)} · {money(order.total)}{' '}
          <OrderStatus order={order} />
        </>
      }
      actions={
        order.status === 'paid' && (
          <Button look="plain" onClick={() => printTickets(order.hash)}>
            {t('staff.order.print')}
          </Button>
        )
      }
    >
      <OrderTickets order={order} />
      <div className={page.columns}>
        <Buyer order={order} />
        {order.transfers.length > 0 && <Transfers order={order} />}
        {order.log.length > 0 && (
          <Card title={t('staff.section.log')}>
            <ul>
              <LogEntries
                entries={order.log.map((entry) => ({ ...entry, orderId: null, showingId: null }))}
              />
            </ul>
          </Card>
        )}
      </div>
    </Page>
  );
}

function Buyer({ order }: { order: OrderFile }): ReactNode {
  const { t } = useTranslation();

  async function resend({ field }: Submitted): Promise<string> {
    const email = field('email');
    await callStaff(resendCall, { orderId: order.id, email });
    return t(order.status === 'paid' ? 'staff.order.resent' : 'staff.order.corrected', { email });
  }

  return (
    <Card title={t('staff.order.buyer')}>
      <p>{[order.name, order.phone, order.tickets[0].car].filter(Boolean).join(' · ') || '—'}</p>
      <Form
        action={t(order.status === 'paid' ? 'staff.order.resend' : 'staff.order.correct')}
        look="plain"
        submit={resend}
      >
        <TextField
          key={order.email}
          label={t('form.email')}
          name="email"
          type="email"
          autoComplete="off"
          defaultValue={order.email}
          required
        />
      </Form>
      <Link to={`/order/${order.hash}`}>{t('staff.order.buyers-page')}</Link>
    </Card>
  );
}

function Transfers({ order }: { order: OrderFile }): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <Card title={t('staff.order.transfers')}>
      <ul>
        {order.transfers.map(({ kind, id, at, state, amount, bankId }) => (
          <li key={kind + id} className={page.item}>
            <span className={page.main}>
              <b>
                {t(`staff.transfer.${kind}`)} · {money(amount)}
              </b>
              <small>{[at, bankId].filter(Boolean).join(' · ')}</small>
            </span>
            <Badge
              tone={state === 'succeeded' ? 'success' : state === 'flagged' ? 'danger' : 'neutral'}
            >
              {t(`staff.transfer.${state}`)}
            </Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}
