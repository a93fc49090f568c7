import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DoorTicket } from '../../../contract/staff/door.ts';
import { MAX_FOUND } from '../../../contract/staff/orders.ts';
import page from '../../staff/page.module.css';
import { Awaiting } from '../../staff/page.tsx';
import type { StaffReading } from '../../staff/staff-calls.ts';
import { TicketStatus } from '../../staff/ticket-status.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { TicketFacts } from './verdict-panel.tsx';

interface Props {
  readonly reading: StaffReading<DoorTicket[]>;
  readonly admit: (ticketId: number) => void;
}

export function FoundTickets({ reading, admit }: Props): ReactNode {
  const { t } = useTranslation();
  if (!reading.value) return <Awaiting reading={reading} />;
  if (reading.value.length === 0) return <Callout tone="neutral">{t('door.none-found')}</Callout>;
  const orderCount = new Set(reading.value.map(({ orderId }) => orderId)).size;
  return (
    <>
      <ul className={page.list}>
        {reading.value.map((ticket) => (
          <li key={ticket.id} className={page.item}>
            <span className={page.main}>
              <TicketFacts ticket={ticket} />
            </span>
            {ticket.status === 'valid' ? (
              <Button onClick={() => admit(ticket.id)}>{t('door.admit')}</Button>
            ) : (
              <TicketStatus ticket={ticket} />
            )}
          </li>
        ))}
      </ul>
      {orderCount === MAX_FOUND && <p className={page.soft}>{t('staff.orders.more')}</p>}
    </>
  );
}
