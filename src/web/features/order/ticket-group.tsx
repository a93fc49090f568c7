import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ticketCount } from '../../i18n/phrases.ts';
import { AgeBadge } from '../../ui/badge.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useFormats } from '../../ui/use-formats.ts';
import type { TicketGroup as Group } from './order.ts';
import { TicketCard } from './ticket-card.tsx';
import styles from './ticket-group.module.css';

export function TicketGroup({ group, issued }: { group: Group; issued: boolean }): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <section className={styles.group}>
      <div className={styles.title}>
        <h2>{group.title}</h2>
        <AgeBadge age={group.age} />
      </div>
      <p>
        <Icon name="calendar" />
        {formats.day(group.day, 'full')} · {group.time}
      </p>
      <p>
        <Icon name="pin" />
        {[group.venue, group.address].filter(Boolean).join(' · ')}
      </p>
      <details open>
        <summary>
          <b>
            {ticketCount(t, formats, group.tickets.length)} · {formats.money(group.total)}
          </b>
          {group.fee > 0 && (
            <small>{t('scheme.fee-included', { fee: formats.money(group.fee) })}</small>
          )}
          <Icon name="down" />
        </summary>
        <ul>
          {group.tickets.map((ticket) => (
            <TicketCard key={ticket.id} group={group} ticket={ticket} issued={issued} />
          ))}
        </ul>
      </details>
    </section>
  );
}
