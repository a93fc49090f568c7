import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sumOf } from '../../../contract/money.ts';
import { type OrderFile, type OrderTicket, refundCall } from '../../../contract/staff/orders.ts';
import { placeName, ticketCount } from '../../i18n/phrases.ts';
import { FormDialog, ReasonField, type Submitted } from '../../staff/form.tsx';
import page from '../../staff/page.module.css';
import { Card } from '../../staff/page.tsx';
import { ShowingBadge, whenOf } from '../../staff/showing-phrases.tsx';
import { callStaff } from '../../staff/staff-calls.ts';
import { TicketStatus } from '../../staff/ticket-status.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Checkbox } from '../../ui/field.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { useFormats } from '../../ui/use-formats.ts';

const isRefundable = ({ status }: OrderTicket): boolean => status === 'valid' || status === 'used';

export function OrderTickets({ order }: { order: OrderFile }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const refundable = order.tickets.filter(isRefundable);
  const chosen = refundable.filter(({ id }) => ticked.includes(id));
  const tick = (id: number, on: boolean): void =>
    setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id));

  return (
    <Card title={t('staff.order.tickets')}>
      <ul>
        {order.tickets.map((ticket) => (
          <li key={ticket.id}>
            <label className={page.item}>
              {refundable.length > 0 && (
                <input
                  type="checkbox"
                  disabled={!isRefundable(ticket)}
                  checked={chosen.includes(ticket)}
                  onChange={({ target }) => tick(ticket.id, target.checked)}
                />
              )}
              <span className={page.long}>
                <b>{[placeName(t, ticket), ticket.kind].filter(Boolean).join(' · ')}</b>
                <small>
                  {ticket.showing.title} · {whenOf(formats, ticket.showing)}
                  {ticket.visitor !== order.name && ` · ${ticket.visitor}`}
                  {ticket.papers.map((paper) => ` · ${paper}`)}
                </small>
              </span>
              <span>
                {formats.money(ticket.paid)}
                {ticket.refunded > 0 && <small> − {formats.money(ticket.refunded)}</small>}
              </span>
              {ticket.status !== 'refunded' && <ShowingBadge showing={ticket.showing} />}
              <TicketStatus ticket={ticket} />
            </label>
          </li>
        ))}
      </ul>
      {refundable.length > 0 && (
        <div className={page.row}>
          <Refund
            order={order}
            tickets={chosen.length > 0 ? chosen : refundable}
            opener={t(chosen.length > 0 ? 'staff.refund.chosen' : 'staff.refund.all')}
          />
        </div>
      )}
    </Card>
  );
}

interface RefundProps {
  readonly order: OrderFile;
  readonly tickets: readonly OrderTicket[];
  readonly opener: string;
}

function Refund({ order, tickets, opener }: RefundProps): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const inFull = sumOf(tickets.map((ticket) => ticket.paid));
  const byScale = sumOf(tickets.map((ticket) => ticket.byScale));

  async function refund({ field }: Submitted): Promise<void> {
    const isFull = field('share') === 'full';
    await callStaff(refundCall, {
      orderId: order.id,
      ticketIds: tickets.map(({ id }) => id),
      inFull: isFull,
      amountSeen: isFull ? inFull : byScale,
      reason: field('reason'),
    });
  }

  return (
    <FormDialog
      opener={opener}
      title={t('staff.refund.title', { tickets: ticketCount(t, formats, tickets.length) })}
      action={t('staff.refund.action')}
      submit={refund}
    >
      <SelectField label={t('staff.refund.amount')} name="share">
        {byScale > 0 && byScale < inFull && (
          <option value="scale">
            {t('staff.refund.by-scale', { total: formats.money(byScale) })}
          </option>
        )}
        <option value="full">
          {t(byScale < inFull ? 'staff.refund.beyond-scale' : 'staff.refund.in-full', {
            total: formats.money(inFull),
          })}
        </option>
      </SelectField>
      <ReasonField />
      {tickets.some(({ status }) => status === 'used') && (
        <Checkbox label={t('staff.refund.used')} required />
      )}
      <Callout tone={order.channel === 'cash' ? 'caution' : 'neutral'}>
        {t(`staff.refund.${order.channel}`)}
      </Callout>
    </FormDialog>
  );
}
