import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { whenOf } from '../../checkout/when.ts';
import { ticketCount } from '../../i18n/phrases.ts';
import { AgeBadge } from '../../ui/badge.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { TicketGroup as Group } from './order.ts';
import { TicketCard } from './ticket-card.tsx';
import styles from './ticket-group.module.css';
import type { Occasion, Ticket } from './ticket.ts';

interface Props {
  readonly group: Group;
  readonly car: string | null;
  readonly onShowCode: (ticket: Ticket) => void;
}

export function TicketGroup({ group, car, onShowCode }: Props): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <section className={styles.group}>
      <OccasionHeading occasion={group.occasion} />
      <details open>
        <summary>
          <b>
            {ticketCount(t, formats, group.tickets.length)} · {formats.money(group.total)}
          </b>
          {group.fee > 0 && <small>{t('order.with-fee', { fee: formats.money(group.fee) })}</small>}
          <Icon name="down" />
        </summary>
        <ul>
          {group.tickets.map((ticket) => (
            <TicketCard key={ticket.id} ticket={ticket} car={car} onShowCode={onShowCode} hasLink />
          ))}
        </ul>
      </details>
    </section>
  );
}

export function OccasionHeading({ occasion }: { occasion: Occasion }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { change, composition } = occasion;
  const dates = composition.length > 0 && !change ? composition : [{ ...occasion, title: '' }];
  return (
    <div className={styles.occasion}>
      <div className={styles.title}>
        <h2>{occasion.title}</h2>
        <AgeBadge age={occasion.age} />
      </div>
      {dates.map((date) => (
        <p key={date.day + date.time}>
          <Icon name="calendar" />
          {[date.title, whenOf(formats, date, 'full')].filter(Boolean).join(' · ')}
        </p>
      ))}
      <p>
        <Icon name="pin" />
        {[occasion.venue, occasion.address].filter(Boolean).join(' · ')}
      </p>
      {change && <Callout tone="caution">{t(`order.showing.${change}`)}</Callout>}
    </div>
  );
}
